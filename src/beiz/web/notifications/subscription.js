// This device's subscription to Web Push, kept alike in the browser and on the server.

import { load, save } from "../base/storage.js";
import { language } from "../i18n/translate.js";
import { asPlayer, stored } from "../players/identity.js";
import { registerWorker } from "./registration.js";

const PATH = "/api/me/push";
/** Holds the id of the device that has asked for notifications in this browser. */
const CONSENT_KEY = "push.1";
const LANGUAGE_KEY = "push-language.1";

/** @typedef {{key: string | null, endpoint: string | null}} Known What the server has. */

/** @returns {Promise<Known>} */
export const fetchKnown = () => asPlayer("GET", PATH, undefined, { retries: 1 });

const ownDevice = () => stored().player?.token.split("-")[1];

/** Another player in this browser must agree for themselves. */
const hasConsent = () => window.Notification?.permission === "granted" && load(CONSENT_KEY, "") === ownDevice();

/** @param {Known} known */
export const isSubscribed = ({ endpoint }) => hasConsent() && endpoint !== null;

/** @param {string} key */
const bytesOf = (key) => Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** Call it once the browser's permission is granted. @param {Known} known */
export async function subscribe({ key, endpoint }) {
  const { pushManager } = await registerWorker();
  let subscription = await pushManager.getSubscription();
  if (subscription?.endpoint === endpoint && load(LANGUAGE_KEY, "") === language() && hasConsent()) return;
  const applicationServerKey = bytesOf(key ?? "");
  const hasKey = String(new Uint8Array(subscription?.options.applicationServerKey ?? new ArrayBuffer(0))) === String(applicationServerKey);
  // One that the server does not know may be one that its push service has ended.
  if (!subscription || subscription.endpoint !== endpoint || !hasKey) {
    await subscription?.unsubscribe();
    subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  }
  await asPlayer("PUT", PATH, { ...subscription.toJSON(), language: language() }, { retries: 2 });
  save(CONSENT_KEY, ownDevice());
  save(LANGUAGE_KEY, language());
}

export async function unsubscribe() {
  await asPlayer("DELETE", PATH, undefined, { retries: 2 });
  save(CONSENT_KEY, "");
  const registration = await navigator.serviceWorker.getRegistration("/");
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Follows a new language, a subscription that the browser has renewed, and a permission that was taken away. */
export async function refresh() {
  await registerWorker();
  if (load(CONSENT_KEY, "") !== ownDevice()) return;
  const known = await fetchKnown();
  if (!hasConsent()) await unsubscribe();
  else if (known.key) await subscribe(known);
}
