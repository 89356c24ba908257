// A summary of house rules in plain sentences.

import { h } from "../base/dom.js";

/** @param {import("./plugins.js").GameRules} game @param {import("./plugins.js").Setup} setup @param {string[]} [more] sentences to add */
export function rulesSummary(game, setup, more = []) {
  const sentences = [...game.sentences(setup), ...more].map((text) => h("li", null, text));
  return h("div", { class: "house-rules stack" }, game.picture?.(setup), h("ul", null, sentences));
}
