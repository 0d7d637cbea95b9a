import js from "@eslint/js";
import globals from "globals";

// Paths are from the project's root, where ESLint runs.
export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: globals.browser, sourceType: "script" } },
  {
    // The build drops indentation and comments line by line.
    files: ["assets/**"],
    rules: {
      "no-multi-str": "error",
      "no-restricted-syntax": ["error", "TemplateElement[value.raw=/\\n/]"],
    },
  },
  { files: ["assets/too-old.js"], languageOptions: { ecmaVersion: 5 } },
  // These drive a browser, so they hold code for both sides.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
