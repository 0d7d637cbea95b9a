import js from "@eslint/js";
import globals from "globals";

// Paths are from the project's root, where ESLint runs.
export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: globals.browser, sourceType: "script" } },
  // These drive a browser, so they hold code for both sides.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
