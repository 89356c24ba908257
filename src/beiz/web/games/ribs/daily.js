// The daily Ribs. Its rules and its score are in room/daily/ribs.py.

import { t } from "../../i18n/translate.js";

export const meaning = () => t("The chips that you won or lost.");
