import webkitPrefix from "./lib/webkit-prefix.js";

const ANY = /./;

export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-plugin-use-baseline", webkitPrefix],
  rules: {
    "no-descending-specificity": null,
    // The floor is Safari 16.4, Chrome 108 and Firefox 121. Chrome's, the oldest, is of late 2022.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        // Only Firefox was later with these and `container-type`, and 121 has them.
        ignoreSelectors: ["has"],
        ignoreUnits: ["cqw", "cqh"],
        ignoreProperties: {
          "container-type": [ANY],
          // Only Safari was later with this, and 16.4 has it.
          outline: [ANY],
          // The prefix rule covers these.
          "background-clip": ["text"],
          "print-color-adjust": [ANY],
          "text-size-adjust": [ANY],
          "user-select": [ANY],
          // Harmless where missing.
          "forced-color-adjust": [ANY], // Safari has no forced colours.
          "overscroll-behavior": [ANY], // The page scrolls behind a dialog.
          resize: [ANY], // iOS shows no handle anyway.
        },
      },
    ],
    "palpite/webkit-prefix": {
      "background-clip": /text/,
      "print-color-adjust": ANY,
      "text-size-adjust": ANY,
      "user-select": ANY,
    },
    // The plugin misses nesting without `&`.
    "max-nesting-depth": 0,
  },
};
