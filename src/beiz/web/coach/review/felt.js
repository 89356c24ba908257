// The game's own screen, standing still, with every hand open.

import { toast } from "../../base/ui/notices.js";
import { preferences } from "../../base/preferences.js";
import { t } from "../../i18n/translate.js";
import { offerPlayOn } from "./play-on.js";

/**
 * Returns the function that brings the felt up to date.
 * @param {HTMLElement} root On the page. @param {import("./study.js").Study} study @param {any} createScreen
 */
export function reviewFelt(root, study, createScreen) {
  /** The move that was made goes on with the review; another one can be tried against bots. @param {string} action */
  async function act(action) {
    const { move } = study.place;
    if (action === study.actions()[move]) study.step(1);
    else if (study.positions?.[move].legal_actions.includes(action)) await offerPlayOn(study, action);
    else toast(t("The rules do not allow that move here."));
  }
  const screen = createScreen(root, { act, preferences, notify: toast, announce() {} });
  let version = 0;

  return () => {
    const { move, seat } = study.place;
    const view = study.positions?.[move];
    const best = study.decisions()?.find((each) => each.move === move)?.best;
    if (!view) return;
    screen.show({
      view,
      version: ++version,
      seat,
      to_act: view.to_act,
      is_over: false,
      legal_actions: view.legal_actions,
      result: view.standing,
      table: { seats: study.seats },
      marked: best ? [best] : [],
      openHands: view.hands,
      still: true,
    });
  };
}
