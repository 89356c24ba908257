// Talk at the table. A quick phrase travels as its id, so each reader sees their own language.

import { button, iconButton } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { toast } from "../base/ui/notices.js";
import { t, tn } from "../i18n/translate.js";

/** @typedef {import("./client/table.js").Line} Line */
/** @typedef {import("./context.js").Visit} Visit */

const TOAST_LENGTH = 90;

/** @param {string} id */
function phraseText(id) {
  /** @type {Record<string, string>} */
  const phrases = {
    hello: t("Hello!"),
    "good-luck": t("Good luck!"),
    "well-played": t("Well played!"),
    thanks: t("Thanks!"),
    oops: t("Oops!"),
    "your-turn": t("Your turn!"),
    "one-moment": t("One moment."),
    "good-game": t("Good game!"),
  };
  return phrases[id] ?? id;
}

/** @param {Line} line @param {number} [longest] */
function spoken({ name, text, phrase }, longest = Infinity) {
  const letters = [...(phrase ? phraseText(phrase) : (text ?? ""))];
  const said = letters.slice(0, longest).join("") + (letters.length > longest ? "…" : "");
  return [h("bdi", { class: "chat-name" }, name), " ", h("bdi", null, said)];
}

/** @param {Visit} visit @param {() => void} close */
function composer({ table, offer }, close) {
  const label = t("Message");
  const limit = offer.limits.chat_length;
  const box = h("input", { class: "grow", maxlength: limit, dir: "auto", enterkeyhint: "send", placeholder: label, "aria-label": label });
  const send = h("button", { class: "button primary round", "aria-label": t("Send") }, icon("send"));
  const form = h("form", { class: "cluster" }, box, send);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = box.value.trim();
    box.value = "";
    if (text && !(await table.ask("POST", "/chat", { text }))) box.value ||= text;
  });
  /** @param {string} phrase */
  function sayPhrase(phrase) {
    close();
    return table.ask("POST", "/chat", { phrase });
  }
  const phrases = offer.phrases.map((id) => button(phraseText(id), () => sayPhrase(id), { kind: "small" }));
  return h("div", { class: "stack" }, h("div", { class: "cluster chat-phrases" }, phrases), form);
}

/** @param {Visit} visit @returns {import("./context.js").Piece} */
export function chat(visit) {
  const { table } = visit;
  const badge = h("span", { class: "tag loud", "aria-hidden": true });
  const element = iconButton("chat", t("Chat"), open, { class: "button quiet round chat-button" });
  element.append(badge);
  /** @type {HTMLElement | null} */
  let log = null;
  let [heard, unread] = [table.lines.length, 0];

  /** @param {Line[]} lines */
  function write(lines) {
    const mine = (/** @type {Line} */ line) => line.seat === table.state.seat;
    log?.append(...lines.map((line) => h("p", { class: mine(line) && "chat-mine" }, spoken(line))));
    log?.lastElementChild?.scrollIntoView({ block: "end" });
  }

  function open() {
    log = h("div", { class: "chat-log", role: "log" });
    const actions = table.isSeated ? composer(visit, () => sheet.close()) : h("small", null, t("Only the players can write."));
    const sheet = openSheet(t("Chat"), log, { actions, onClose: () => (log = null) });
    write(table.lines);
    unread = 0;
    update();
  }

  function update() {
    const fresh = table.lines.slice(heard);
    heard = table.lines.length;
    if (fresh.length && log) write(fresh);
    else if (fresh.length) {
      unread += fresh.filter((line) => line.seat !== table.state.seat).length;
      // Several lines at once are the past, sent again after connecting.
      if (fresh.length === 1) toast(spoken(fresh[0], TOAST_LENGTH));
    }
    element.hidden = !table.hasCompany && !heard;
    element.setAttribute("aria-label", unread ? tn("Chat, {n} new line", "Chat, {n} new lines", unread) : t("Chat"));
    badge.hidden = !unread;
    badge.textContent = String(unread);
  }
  return { element, update };
}
