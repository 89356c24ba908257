// The dialog that settles a dispute: given the bid and the pairs, it says who takes what, and why.

import { h } from "../../../base/dom.js";
import { button, field, select } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { cardBack, rankFace } from "../../../cards/card.js";
import { pairName } from "../../../i18n/names.js";
import { t, tn } from "../../../i18n/translate.js";
import { LEMON, RANKS, judge, points } from "../judging.js";
import { reason } from "../reasons.js";
import { OPENING_BID, POINTS_A_PLAYER } from "../scoring.js";

/** @typedef {import("../judging.js").Verdict} Verdict @typedef {string[] | null} Pair Null is a fold. */

/** @param {Verdict} verdict @param {number} bid @param {string} name The bidder's or the cracker's. */
function ruling({ outcome, beaten }, bid, name) {
  if (outcome === "cracked") return t("Cracked. {name} takes the ribs and every face-up card.", { name });
  return outcome === "made"
    ? t("Made: the beaten cards count {beaten}, and the bid was {bid}. {name} takes them and the ribs.", { beaten, bid, name })
    : t("Failed: the beaten cards count {beaten}, but the bid was {bid}. Their owners keep them, and the ribs are discarded.", { beaten, bid });
}

/** @param {string[]} cards @param {string} lemons */
function takings(cards, lemons) {
  const lemonCount = lemons === "off" ? 0 : cards.filter((card) => card === LEMON).length;
  const worth = tn("{n} point", "{n} points", points(cards) - lemonCount);
  return lemonCount ? tn("Takes {worth} and {n} lemon.", "Takes {worth} and {n} lemons.", lemonCount, { worth }) : t("Takes {worth}.", { worth });
}

/** @param {import("../../../slate/model/evening.js").EveningState} state */
export function openJudgeDialog({ evening: { rules, players }, names, dealer }) {
  let [bidder, bid] = [dealer, OPENING_BID];
  /** The pairs in the order played, the ribs first. @type {Pair[]} */
  const pairs = names.map(() => []);
  /** The index of the pair that is being entered, or −1 when all are complete. */
  let place = 0;
  const seatAt = (/** @type {number} */ index) => (bidder + index) % players;
  const isLaid = (/** @type {Pair} */ pair) => pair === null || pair.length === 2;

  /** @param {() => unknown} change */
  const thenRedraw = (change) => () => {
    change();
    sheet.redraw();
    sheet.body.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  };

  /** @param {Pair} pair */
  function lay(pair) {
    pairs[place] = pair;
    if (isLaid(pair)) place = pairs.findIndex((each) => !isLaid(each));
  }

  /** @returns {Verdict | null} */
  function verdictSoFar() {
    const [ribs, ...answers] = pairs.map((pair, index) => ({ seat: seatAt(index), pair })).filter(({ pair }, index) => !index || isLaid(pair));
    return ribs.pair?.length === 2 ? judge(bid, { seat: bidder, pair: ribs.pair }, answers, rules.lemons) : null;
  }

  /** @param {Pair} pair @param {number} index @param {Verdict | null} verdict */
  function line(pair, index, verdict) {
    const seat = seatAt(index);
    const faces = [0, 1].map((card) => (pair?.[card] ? rankFace(pair[card], rules) : pair ? h("span") : cardBack()));
    const fate = verdict?.fates[seat];
    const why = fate ? reason(fate, pair, pairs[0] ?? [], rules.lemons) : index === 0 && t("The ribs.");
    const taken = place < 0 && verdict?.taken[seat];
    const words = h("span", { class: "grow" }, h("bdi", null, names[seat]), taken && [" · ", takings(taken, rules.lemons)], h("small", null, why));
    const spoken = pair?.length === 2 && h("span", { class: "unseen" }, pairName(pair.join(" ")));
    const again = thenRedraw(() => (pairs[(place = index)] = []));
    return button([h("span", { class: "judge-pair", dir: "ltr" }, faces), words, spoken], again, { kind: "line", "aria-current": index === place, "data-key": `pair ${index}` });
  }

  function heading() {
    const count = (POINTS_A_PLAYER * players - OPENING_BID) / rules.bid_step + 1;
    const bids = Array.from({ length: count }, (_, step) => OPENING_BID + step * rules.bid_step);
    const who = select(t("Bidder"), [...names.entries()], bidder, (seat) => thenRedraw(() => (bidder = seat))());
    const howMuch = select(t("Bid"), bids.map((each) => [each, String(each)]), bid, (each) => thenRedraw(() => (bid = each))());
    return h("div", { class: "judge-bid" }, field(t("Bidder"), who), field(t("Bid"), howMuch));
  }

  function rankKeys() {
    const ranks = rules.lemons === "off" ? RANKS : [LEMON, ...RANKS.slice(0, -1)];
    const usedUp = (/** @type {string} */ rank) => pairs.flat().filter((card) => card === rank).length >= players;
    return [
      ranks.map((rank) => button(rank, thenRedraw(() => lay([...(pairs[place] ?? []), rank])), { disabled: usedUp(rank) })),
      button(t("Fold"), thenRedraw(() => lay(null)), { kind: "keypad-word", disabled: place === 0 || !rules.folding }),
    ];
  }

  /** @returns {import("../../../base/dom.js").Child} */
  function content() {
    const verdict = verdictSoFar();
    return [heading(), h("div", { class: "judge-lines" }, pairs.map((pair, index) => line(pair, index, verdict)))];
  }

  /** @returns {import("../../../base/dom.js").Child} */
  function actions() {
    const verdict = verdictSoFar();
    const taker = verdict?.outcome === "cracked" ? Number(Object.keys(verdict.taken)[0]) : bidder;
    const status = verdict && place < 0 ? ruling(verdict, bid, names[taker]) : t("Tap the two cards of {name}.", { name: names[seatAt(place)] });
    const keys = h("div", { class: "judge-keys", dir: "ltr" }, place >= 0 && rankKeys());
    return h("div", { class: "stack" }, h("p", { class: "judge-ruling", role: "status" }, status), keys);
  }

  const sheet = openSheet(t("Trick judge"), content, { actions });
  sheet.dialog.classList.add("tall", "with-keys");
}
