// Not a test: `npm --prefix tests run screenshots` writes every state to target/screenshots.
import { test } from "../e2e/support/test.js";
import { TOURS } from "../e2e/support/tour.js";

const SIZES = [
  [277, 492],
  [320, 568],
  [390, 844],
  [1366, 768],
];

for (const [width, height] of SIZES) {
  for (const colorScheme of ["light", "dark"]) {
    const screen = `${width}x${height}-${colorScheme}`;
    test.describe(screen, () => {
      const isPhone = width < 600;
      test.use({ viewport: { width, height }, colorScheme, hasTouch: isPhone, isMobile: isPhone });

      for (const [name, tour] of Object.entries(TOURS)) {
        test(name, async ({ page }) => {
          let stop = 0;
          await page.emulateMedia({ reducedMotion: "reduce" });
          await tour(page, (state) => {
            const file = `${name} ${++stop + 10} ${state}`.replace(/[^\p{L}\d]+/gu, "-");
            return page.screenshot({ path: `target/screenshots/${screen}/${file}.png` });
          });
        });
      }
    });
  }
}
