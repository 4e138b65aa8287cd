import js from "@eslint/js";
import globals from "globals";

// The page shows text from records, which must never be parsed as markup.
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-restricted-properties": ["error", ...markupSinks] },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
