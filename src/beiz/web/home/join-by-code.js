// Joining a friend's table by its short code.

import { h } from "../base/dom.js";
import { latinDigits } from "../i18n/numbers.js";
import { t } from "../i18n/translate.js";

/** @param {SubmitEvent} event */
function onsubmit(event) {
  event.preventDefault();
  // People paste whole links here too. An installed app has no other place for them.
  const typed = latinDigits(/** @type {HTMLInputElement} */ (document.getElementById("code")).value);
  const link = typed.match(/\/t\/[\w-]+(#\S+)?|\/(players|clubs)\/#\S+/)?.[0];
  const code = typed.replace(/.*\/j\//, "").replace(/[^\p{L}\p{N}]/gu, "");
  location.assign(link ?? (code ? `/j/${encodeURIComponent(code)}` : "/?unknown="));
}

/** The form, which also says if the server has just sent a code back as unknown. */
export function joinByCode() {
  const unknown = new URLSearchParams(location.search).get("unknown");
  const box = h("input", {
    id: "code",
    class: "grow",
    value: unknown ?? "",
    required: true,
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-invalid": unknown !== null,
  });
  if (unknown !== null) requestAnimationFrame(() => document.getElementById("code")?.focus());
  return h(
    "form",
    { class: "by-code panel stack", onsubmit },
    h("h2", null, h("label", { for: "code" }, t("Join with a table code"))),
    h("div", { class: "cluster" }, box, h("button", { class: "button" }, t("Join"))),
    unknown !== null && h("p", { role: "alert" }, t("No table has this code. Check it, or ask for the link.")),
  );
}
