import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Safari 16.5 knows no later syntax.
  { files: ["src/**"], languageOptions: { ecmaVersion: 2023, globals: { ...globals.browser, htmx: "readonly" } } },
];
