// The kinds of decision in Coiffeur. See coach/plugins.js.

import { t, tc } from "../../../i18n/translate.js";

/** @returns {import("../../../coach/plugins.js").Themes} */
export const themes = () => ({
  declaring: { name: tc("theme", "Declaring"), task: t("What is best with this hand?") },
  leading: { name: tc("theme", "Leading"), task: t("Which card do you lead?") },
  following: { name: tc("theme", "Following"), task: t("Which card do you play to this trick?") },
});
