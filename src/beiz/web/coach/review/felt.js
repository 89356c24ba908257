// The game's own screen, without animation and with every hand open.

import { toast } from "../../base/ui/notices.js";
import { preferences } from "../../base/preferences.js";
import { t } from "../../i18n/translate.js";
import { offerPlayOn } from "./play-on.js";

/**
 * Returns the function that brings the felt up to date.
 * @param {HTMLElement} root On the page. @param {import("./model.js").Review} review @param {any} createScreen
 */
export function reviewFelt(root, review, createScreen) {
  /** Tapping the move that was played steps on. Another legal move can be tried against bots. @param {string} action */
  async function act(action) {
    const { move } = review.place;
    if (action === review.actions()[move]) review.step(1);
    else if (review.positions?.[move].legal_actions.includes(action)) await offerPlayOn(review, action);
    else toast(t("The rules do not allow that move here."));
  }
  const screen = createScreen(root, { act, preferences, notify: toast, announce() {} });
  let version = 0;

  return () => {
    const { move, seat } = review.place;
    const view = review.positions?.[move];
    const best = review.decisions()?.find((each) => each.move === move)?.best;
    if (!view) return;
    screen.show({
      view,
      version: ++version,
      seat,
      to_act: view.to_act,
      is_over: false,
      legal_actions: view.legal_actions,
      result: view.standing,
      table: { seats: review.seats },
      marked: best ? [best] : [],
      openHands: view.hands,
      still: true,
    });
  };
}
