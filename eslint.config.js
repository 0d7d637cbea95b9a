import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: globals.browser, sourceType: "script" } },
  // These drive a browser, so they hold code for both sides.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
