// The kinds of decision in Ribs. See coach/plugins.js.

import { t, tc } from "../../../i18n/translate.js";

/** @returns {import("../../../coach/plugins.js").Themes} */
export const themes = () => ({
  bidding: { name: tc("theme", "Bidding"), task: t("Do you bid or pass?") },
  ribs: { name: tc("theme", "Laying the ribs"), task: t("Which two cards do you lay as the ribs?") },
  answers: { name: tc("theme", "Answering"), task: t("How do you answer the ribs?") },
});
