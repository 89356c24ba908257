// Opens the guide from another page, and loads its code only then.

import { toast } from "../base/ui/notices.js";
import { t } from "../i18n/translate.js";

/** @param {import("../rules/plugins.js").Setup} setup */
export const howToPlay = (setup) =>
  import("./guide/guide.js")
    .then(({ openGuide }) => openGuide(setup))
    .catch(() => toast(t("The server cannot be reached. Check your connection.")));
