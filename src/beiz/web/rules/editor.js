// The editor of house rules: the game's own form, saved rules, and a link. It needs no server.

import { shareLink } from "../base/device.js";
import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { button, iconButton } from "../base/ui/controls.js";
import { askText, confirmFirst, openSheet } from "../base/ui/dialog.js";
import { toast } from "../base/ui/notices.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { rulesOf } from "./plugins.js";
import { rulesLink } from "./links.js";
import { forgetRules, saveRules, savedRules } from "./saved.js";

/** @typedef {import("./plugins.js").Setup} Setup */
/** @typedef {import("./saved.js").Saved} Saved */

/**
 * @param {string} name the game's @param {any} catalogue @param {Setup | null} start
 * @param {(setup: Setup) => unknown} onChange gets valid rules only
 * @param {boolean} [forPlay] offers nothing that needs real cards
 */
export async function rulesEditor(name, catalogue, start, onChange, forPlay = false) {
  const game = await rulesOf(name);
  const editor = h("div", { class: "rules-editor stack" });
  let setup = structuredClone(start ?? game.usual(catalogue));

  function changed() {
    onChange(structuredClone(setup));
    draw();
  }

  /** @param {Saved} saved */
  function use(saved) {
    try {
      setup = game.complete(catalogue, saved);
      changed();
      toast(game.headline(setup));
    } catch (error) {
      toast(messageText(error));
    }
  }

  /** @param {Saved} saved */
  async function forget(saved) {
    if (await confirmFirst(t("Delete these rules?"), saved.name, t("Delete"))) forgetRules(saved);
    draw();
  }

  async function save() {
    const title = await askText(t("Save these rules"), t("A name for them"));
    if (!title) return;
    const taken = savedRules(name).some((saved) => saved.name === title);
    if (taken && !(await confirmFirst(t("Replace these rules?"), title, t("Replace")))) return;
    const isSaved = saveRules(title, setup);
    toast(isSaved ? t("Saved in this browser.") : t("This browser saves nothing. Keep the link instead."));
    draw();
  }

  const share = () => shareLink(rulesLink(game.brief(catalogue, setup), location.pathname));

  /** @param {Saved} saved */
  const chip = (saved) =>
    h(
      "li",
      null,
      button(saved.name, () => use(saved), { kind: "quiet small" }),
      iconButton("trash", t("Delete {name}", { name: saved.name }), () => forget(saved)),
    );

  function draw() {
    const saved = savedRules(name);
    patch(
      editor,
      saved.length > 0 &&
        h("ul", { class: "saved-rules cluster bare", "aria-label": t("Saved rules") }, saved.map(chip)),
      game.form(catalogue, setup, changed, forPlay),
      h(
        "div",
        { class: "cluster" },
        button(t("Save these rules"), save, { kind: "small grow" }),
        button(t("Share as a link"), share, { kind: "small grow" }),
      ),
    );
  }

  draw();
  return editor;
}

/**
 * The editor in a sheet. Gives null if the player backs out.
 * @param {string} name @param {any} catalogue @param {Setup | null} start
 * @param {{forPlay?: boolean}} [purpose] `forPlay` accepts only rules that can be played at a table here.
 * @returns {Promise<Setup | null>}
 */
export async function editRules(name, catalogue, start, { forPlay = false } = {}) {
  const game = await rulesOf(name);
  let setup = start ?? game.usual(catalogue);
  const unedited = JSON.stringify(setup);
  const editor = await rulesEditor(name, catalogue, setup, (edited) => (setup = edited), forPlay);
  return new Promise((resolve) => {
    const done = () => {
      const refusal = forPlay && game.whyUnplayable?.(setup);
      if (refusal) return toast(refusal);
      resolve(setup);
      sheet.close();
    };
    const sheet = openSheet(t("House rules"), editor, {
      actions: button(t("Use these rules"), done, { kind: "primary" }),
      hasEdits: () => JSON.stringify(setup) !== unedited,
      onClose: () => resolve(null),
    });
  });
}
