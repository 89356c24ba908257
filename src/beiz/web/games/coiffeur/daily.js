// The daily Coiffeur. Its rules and its score are in room/daily/coiffeur.py.

import { t } from "../../i18n/translate.js";

export const meaning = () => t("Your team's points on the slate, less the other team's.");
