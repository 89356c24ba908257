// Random ids, the clipboard, sharing, downloads and the wake lock. Browsers withhold most of these
// on a plain-HTTP LAN, so each has a fallback.

import { t } from "../i18n/translate.js";
import { askText } from "./ui/dialog.js";
import { h } from "./dom.js";
import { toast } from "./ui/notices.js";

/** 32 random hexadecimal digits. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "unseen", readonly: true, value: text });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies a link and says so, or else shows it to be copied by hand. @param {string} url */
export async function copyLink(url) {
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(url).then(() => true, () => copyBySelecting(url))
    : copyBySelecting(url);
  if (copied) toast(t("Link copied."));
  else void askText(t("Copy link"), t("Link"), { value: url, limit: url.length });
}

/** Offers a link to the phone's other apps, or else copies it. @param {string} url */
export async function shareLink(url) {
  if (!navigator.share) return copyLink(url);
  const failure = await navigator.share({ url }).catch((error) => error);
  if (failure && failure.name !== "AbortError") await copyLink(url);
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const files = [new File([content], name, { type: content.type })];
  // An app on an iPhone's home screen has no downloads, but its share sheet saves to Files.
  const isAppleApp = "standalone" in navigator && navigator.standalone;
  if (!isAppleApp || !navigator.canShare?.({ files })) return saveByLink(name, content);
  navigator.share({ files }).catch((error) => error.name === "AbortError" || saveByLink(name, content));
}

/** @param {string} name @param {Blob} content */
function saveByLink(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Keeps the screen on where the browser can, and returns how to stop. */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | null>} */
  let lock = Promise.resolve(null);
  const ask = () => (document.hidden ? null : (navigator.wakeLock?.request("screen").catch(() => null) ?? null));
  const request = () => {
    lock = lock.then((held) => (held && !held.released ? held : ask()));
  };
  request();
  // The lock is dropped whenever the page is hidden, and Safari grants the first only after a tap.
  const chances = ["visibilitychange", "click"];
  for (const chance of chances) document.addEventListener(chance, request);
  return () => {
    for (const chance of chances) document.removeEventListener(chance, request);
    void lock.then((held) => held?.release());
  };
}

/** Whether the page runs as an app, from the home screen or the like. */
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
