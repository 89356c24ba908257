// Exporting and deleting what the server stores about the player.

import { download } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { prefer } from "../../base/preferences.js";
import { button } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { t } from "../../i18n/translate.js";
import { asPlayer, forgetPlayer } from "../identity.js";
import { panel, showingErrors } from "../section.js";

const SLOW = { timeout: 120_000 }; // for somebody with thousands of games

const exportAll = async () => download("beiz-player.json", await asPlayer("GET", "/api/me/export", undefined, { ...SLOW, blob: true }));

/** @param {import("../section.js").Page} page */
async function deleteAll({ me, reload }) {
  const text = t("Your name, chat, record and rating go for good, on all your devices. Other people keep their games and rankings, without your name. In running games, a bot stands in.");
  if (!(await confirmFirst(t("Delete {name}?", { name: me.name }), text, t("Delete for good")))) return;
  await asPlayer("DELETE", "/api/me", undefined, SLOW);
  forgetPlayer();
  prefer({ name: "" });
  toast(t("Your data is deleted."));
  await reload();
}

/** @type {import("../section.js").Section} */
export const storedData = async (page) => () =>
  panel(
    t("Your data"),
    h("p", { class: "muted" }, t("Only you can see this page.")),
    h(
      "div",
      { class: "cluster" },
      button(t("Download my data"), showingErrors(exportAll), { icon: "download" }),
      button(t("Delete my data"), showingErrors(() => deleteAll(page)), { icon: "trash" }),
    ),
  );
