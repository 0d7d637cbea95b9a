import { AxeBuilder } from "@axe-core/playwright";
import { layoutFaults } from "./support/layout.js";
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
/** A large font on a small phone, a small phone, one on its side, and a laptop. */
const WINDOWS = [
  { width: 277, height: 492 },
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 1366, height: 768 },
];
/** The smallest that WCAG asks for. Only scrolling sideways is a fault there. */
const SMALLEST = { width: 320, height: 256 };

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

const sidewaysScroll = (page) =>
  page
    .locator("html, dialog[open]")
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

async function checkWindows(page, state) {
  for (const size of [SMALLEST, ...WINDOWS, page.viewportSize()]) {
    await page.setViewportSize(size);
    await page.waitForFunction(
      (height) =>
        document.documentElement.style.getPropertyValue("--view-height") === `${height}px`,
      size.height,
    );
    expect.soft(await sidewaysScroll(page), `${state}: ${size.width} px`).toBe(0);
    if (size === SMALLEST) continue;
    expect.soft(await layoutFaults(page), `${state}: ${size.width} px`).toEqual([]);
  }
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name} passes axe in every look, and nothing overlaps or is cut`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await tour(page, async (state) => {
      await checkLooks(page, state);
      await checkWindows(page, state);
    });
  });

  test(`${name} stays true when translated, and nothing overlaps with text at 200%`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const session = await page.context().newCDPSession(page);
    await translate(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await tour(page, async (state) => expect.soft(await layoutFaults(page), state).toEqual([]));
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
