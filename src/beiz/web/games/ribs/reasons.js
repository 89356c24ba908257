// Why a pair met its fate, in words.

import { rankName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { cracks, matching, overtopping } from "./judging.js";

/** @param {string} fate @param {string[] | null} pair @param {string[]} ribs @param {string} lemons */
export function reason(fate, pair, ribs, lemons) {
  if (!pair) return t("Folded: counts for nobody.");
  if (fate === "ribs") return t("The ribs.");
  if (fate === "cracks") return t("Cracks: the same two ranks as the ribs.");
  if (fate === "cracked") return cracks(pair, ribs) ? t("The same as the ribs, but played later.") : t("Goes to the cracker.");
  const [match, top] = [matching(pair, ribs), overtopping(pair, ribs, lemons)];
  if (match) return t("Beaten: the {rank} matches a rib.", { rank: rankName(match) });
  return top ? t("Safe: the {rank} is above both ribs, and nothing matches.", { rank: rankName(top) }) : t("Beaten: no card is above both ribs.");
}
