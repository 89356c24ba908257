// Playing on from a position, at a practice table where bots take the other seats.

import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { toast } from "../../base/ui/notices.js";
import { fetchServerInfo, levelChooser, defaultLevel } from "../../room/client/server-info.js";
import { openTable } from "../../room/client/create-table.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { drawMove } from "../choices.js";

/** @param {import("./model.js").Review} review @param {string} [action] A move to make first. */
export async function offerPlayOn(review, action) {
  const { deal, move, seat } = review.place;
  const { game, players } = review.outline;
  const serverInfo = await fetchServerInfo().catch((error) => toast(messageText(error)));
  if (!serverInfo) return;
  const { bots } = serverInfo.games[game];
  const whole = review.deals[deal].record;
  const actions = [...review.actions().slice(0, move), ...(action ? [action] : [])];
  const record = { ...whole, deals: [{ hands: whole.deals[0].hands, actions }], cuts: undefined };
  const start = () => openTable({ game, players, practice: { record } }, defaultLevel(bots), seat);
  const content = () => [
    action && drawMove(review, action, null, null),
    h("p", null, t("You take the seat of {name}, and bots take the others. The game under review stays as it is.", { name: review.nameOf(seat) })),
    levelChooser(bots, () => sheet.redraw()),
  ];
  const sheet = openSheet(t("Play on from here"), content, { actions: () => button(t("Play on"), start, { kind: "primary" }) });
}
