// The slate page's texts for chips and for a trick's outcomes.

import { signed } from "../../../i18n/numbers.js";
import { t } from "../../../i18n/translate.js";
import { PARTS } from "../scoring.js";

/** An amount in parts (see `PARTS`) as chips, to one decimal place. @param {number} parts @param {boolean} [withSign] */
export function chipsText(parts, withSign = false) {
  const chips = Math.round((10 * Math.abs(parts)) / PARTS) / 10;
  return withSign ? signed(Math.sign(parts) * chips) : String(chips);
}

/** @returns {Record<string, string>} */
export const outcomeNames = () => ({ failed: t("Failed"), cracked: t("Cracked"), made: t("Made") });
