// The table's chat. A quick phrase travels as its id, so each reader sees their own language.

import { button } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { toast } from "../base/ui/notices.js";
import { t, tn } from "../i18n/translate.js";

/** @typedef {import("./client/table.js").ChatLine} ChatLine */
/** @typedef {import("./context.js").TableContext} TableContext */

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

/** @param {TableContext["table"]} table @param {ChatLine} line @param {number} [longest] */
function lineText(table, { seat, name, text, phrase }, longest = Infinity) {
  const speaker = table.seats[seat].name === name ? table.nameOf(seat) : name;
  const letters = [...(phrase ? phraseText(phrase) : (text ?? ""))];
  const said = letters.slice(0, longest).join("") + (letters.length > longest ? "…" : "");
  return [h("bdi", { class: "chat-name" }, speaker), " ", h("bdi", null, said)];
}

/** @param {TableContext} context @param {() => void} close */
function composer({ table, serverInfo }, close) {
  const label = t("Message");
  const limit = serverInfo.limits.chat_length;
  const box = h("input", { class: "grow", maxlength: limit, dir: "auto", enterkeyhint: "send", placeholder: label, "aria-label": label });
  const send = h("button", { class: "button primary round", "aria-label": t("Send") }, icon("send"));
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.currentTarget).elements[0]);
    const text = input.value.trim();
    input.value = "";
    if (text && !(await table.say({ text }))) input.value ||= text;
  }
  const form = h("form", { class: "cluster", onsubmit }, box, send);
  /** @param {string} phrase */
  function sayPhrase(phrase) {
    close();
    return table.say({ phrase });
  }
  const phrases = serverInfo.phrases.map((id) => button(phraseText(id), () => sayPhrase(id), { kind: "small" }));
  return h("div", { class: "stack" }, h("div", { class: "cluster chat-phrases" }, phrases), form);
}

/** @param {TableContext} context */
function chatLog({ table }) {
  const lines = table.chatLines.map((line) =>
    h("p", { class: line.seat === table.state.seat && "chat-mine", "data-key": line.id }, lineText(table, line)),
  );
  return h("div", { class: "chat-log", role: "log" }, lines);
}

/** @param {TableContext} context @param {() => void} redraw Draws the page that holds the button. */
export function createChat(context, redraw) {
  const { table } = context;
  /** @type {ReturnType<typeof openSheet> | null} */
  let sheet = null;
  let [known, unread] = [table.chatLines.length, 0];

  const scrollToEnd = () => sheet?.body.querySelector(".chat-log > :last-child")?.scrollIntoView({ block: "end" });

  function open() {
    const actions = () => (table.isSeated ? composer(context, () => sheet?.close()) : h("small", null, t("Only the players can write.")));
    sheet = openSheet(t("Chat"), () => chatLog(context), { actions, onClose: () => (sheet = null) });
    scrollToEnd();
    unread = 0;
    redraw();
  }

  return {
    /** Shows the lines that have arrived since the last call, or counts them if the chat is closed. */
    readNewLines() {
      const fresh = table.chatLines.slice(known);
      known = table.chatLines.length;
      sheet?.redraw();
      if (fresh.length) scrollToEnd();
      if (sheet) return;
      unread += fresh.filter((line) => line.seat !== table.state.seat).length;
      // Several lines at once are old ones, sent again after connecting.
      if (fresh.length === 1) toast(lineText(table, fresh[0], TOAST_LENGTH));
    },

    button() {
      if (!table.hasOtherPeople && !table.chatLines.length) return null;
      const badge = unread > 0 && h("span", { class: "tag loud", "aria-hidden": true }, unread);
      const label = unread ? tn("Chat, {n} new line", "Chat, {n} new lines", unread) : t("Chat");
      return button(badge, open, { kind: "quiet round chat-button", icon: "chat", "aria-label": label, title: t("Chat"), "data-key": "chat" });
    },
  };
}
