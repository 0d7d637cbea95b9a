import { AxeBuilder } from "@axe-core/playwright";
import * as number from "./support/number.js";
import { button, expect, test } from "./support/test.js";
import { TOURS } from "./support/tour.js";
import { translate } from "./support/translator.js";
import * as word from "./support/word.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const PLAIN = { colorScheme: "light", contrast: "no-preference", forcedColors: "none" };
/** These change only the colours. */
const OTHER_LOOKS = {
  dark: { colorScheme: "dark" },
  "light, high contrast": { contrast: "more" },
  "dark, high contrast": { colorScheme: "dark", contrast: "more" },
};
/** A 1280 x 720 window at 200%, and the narrowest that WCAG asks for. */
const SMALL_WINDOWS = [
  { width: 640, height: 360 },
  { width: 320, height: 256 },
];

/** The page's scripts hear of a new look or size in the next frame. */
const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function violations(axe) {
  const found = await axe.setLegacyMode().analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}

/** Unless an element opts out, the browser backs its text with the page's colour. */
const invisibleText = (page) =>
  page.locator("body *").evaluateAll((parts) =>
    parts
      .filter((part) => {
        const { color, forcedColorAdjust } = getComputedStyle(part);
        return part.textContent && forcedColorAdjust === "auto" && color === "rgb(255, 255, 255)";
      })
      .map((part) => part.textContent),
  );

const spilledText = (page) =>
  page
    .locator("button, .button, summary, .words-left")
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 ||
            part.getBoundingClientRect().right > innerWidth,
        )
        .map((part) => part.textContent),
    );

const sidewaysScroll = (page) =>
  page
    .locator("html, dialog[open], .sheet")
    .evaluateAll((parts) => Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth)));

/** Labels of links that look like buttons, if they are not halfway up. */
const offCentre = (page) =>
  page.locator("a.button, .modes a").evaluateAll((links) =>
    links.flatMap((link) => {
      const range = document.createRange();
      range.selectNodeContents(link);
      const [box, text] = [link, range].map((part) => part.getBoundingClientRect());
      return Math.abs(box.top + box.bottom - text.top - text.bottom) > 5 ? [link.textContent] : [];
    }),
  );

async function checkLooks(page, state) {
  expect.soft(await offCentre(page), `${state}: labels`).toEqual([]);
  const wear = (media) => page.emulateMedia({ ...PLAIN, ...media }).then(() => nextFrame(page));
  expect.soft(await violations(new AxeBuilder({ page }).withTags(WCAG_22_AA)), state).toEqual([]);
  for (const [look, media] of Object.entries(OTHER_LOOKS)) {
    await wear(media);
    const axe = new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]);
    expect.soft(await violations(axe), `${state}: ${look}`).toEqual([]);
  }
  await wear({ forcedColors: "active" });
  expect.soft(await invisibleText(page), `${state}: forced colours`).toEqual([]);
  await wear({});
}

async function checkSmallWindows(page, state) {
  for (const size of [...SMALL_WINDOWS, page.viewportSize()]) {
    await page.setViewportSize(size);
    await nextFrame(page);
    expect.soft(await sidewaysScroll(page), `${state}: ${size.width} px`).toBe(0);
  }
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name} passes axe in every look, and never scrolls sideways`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await tour(page, async (state) => {
      await checkLooks(page, state);
      await checkSmallWindows(page, state);
    });
  });

  test(`${name} stays true when translated, and has no control cut with text at 200%`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const session = await page.context().newCDPSession(page);
    await translate(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await tour(page, async (state) => expect.soft(await spilledText(page), state).toEqual([]));
  });
}

const ink = (page) => page.locator("body");
const [DARK_INK, LIGHT_INK] = ["rgb(38, 42, 52)", "rgb(241, 242, 244)"];

test("the theme follows the system until chosen, and is right before the wasm", async ({
  page,
}) => {
  await number.openWithSecret(page, 15);
  await expect(ink(page)).toHaveCSS("color", DARK_INK);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(ink(page)).toHaveCSS("color", LIGHT_INK);
  await button(page, "Ajustes").click();
  await button(page, "Claro").click();
  await expect(ink(page)).toHaveCSS("color", DARK_INK);

  await button(page, "Escuro").click();
  await page.emulateMedia({ colorScheme: "light" });
  await page.route("**/*.wasm", () => {});
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.body) window.firstInk ??= getComputedStyle(document.body).color;
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  expect(await page.evaluate(() => window.firstInk)).toBe(LIGHT_INK);
});

test("forced colours keep the marks and the LED's segments apart", async ({ page }) => {
  const looks = (selectors) =>
    page.evaluate(
      (selectors) =>
        selectors.map((selector) => {
          const style = getComputedStyle(document.querySelector(selector));
          return [style.backgroundColor, style.outlineStyle, style.fill].join();
        }),
      selectors,
    );
  await page.emulateMedia({ forcedColors: "active" });
  await number.openWithSecret(page, 15);
  expect(new Set(await looks(["[data-lit]", "[data-segment=g]"])).size).toBe(2);
  await word.open(page, word.challenge("termo"));
  await word.play(page, "torta");
  const marks = ["correct", "present", "absent"].map((mark) => `td[data-mark=${mark}]`);
  expect(new Set(await looks(marks)).size).toBe(3);
});
