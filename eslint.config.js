import js from "@eslint/js";
import globals from "globals";

const asMarkup = "Users' text stays text: build elements instead.";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: asMarkup },
        { property: "outerHTML", message: asMarkup },
        { property: "insertAdjacentHTML", message: asMarkup },
      ],
    },
  },
];
