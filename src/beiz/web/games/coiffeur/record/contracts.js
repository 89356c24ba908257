// The words of a player's record by contract.

import { t } from "../../../i18n/translate.js";

export { contractName as label } from "../../../i18n/names.js";
export const heading = () => t("By contract");
export const columns = () => [t("Contract"), t("Declared"), t("Average points"), t("Matches")];
