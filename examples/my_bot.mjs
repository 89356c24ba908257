// A bot in JavaScript. Rate it: beiz arena coiffeur "cmd:node examples/my_bot.mjs" random
// It makes its longest suit trump, leads its best card, and otherwise plays its worst.

import { createInterface } from "node:readline";

const SUITS = { acorns: "A", roses: "R", shields: "S", bells: "B" };
const RANKS = ["6", "7", "8", "9", "10", "U", "O", "K", "A"];

function choose({ game, deal, hand, legal_actions: legal }, seed) {
  if (game !== "coiffeur") return legal[seed % legal.length];
  if (deal.contract === null) {
    const length = (action) => hand.filter((card) => card[0] === SUITS[action.split(" ").at(-1)]).length;
    return legal.sort((one, other) => length(other) - length(one))[0];
  }
  const order = deal.plan[deal.tricks.length] === "undenufe" ? -1 : 1;
  const worth = (action) => order * RANKS.indexOf(action.split(" ")[1].slice(1));
  return legal.sort((one, other) => worth(one) - worth(other)).at(deal.trick.cards.length ? 0 : -1);
}

// Standard output is for actions alone. Use console.error for anything else.
for await (const line of createInterface({ input: process.stdin })) {
  const { view, seed } = JSON.parse(line);
  console.log(choose(view, seed));
}
