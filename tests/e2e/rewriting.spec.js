// Browsers that change the page: translators, forced dark, forced colours and large text.
import * as number from "./support/number.js";
import { expect, test } from "./support/test.js";
import { translate } from "./support/translator.js";
import * as word from "./support/word.js";

test("a translated page stays true as play goes on, and keeps its letters", async ({ page }) => {
  await translate(page);
  await number.openWithSecret(page, 137);
  for (const [guess, hint] of [
    [200, "É menor"],
    [100, "É maior"],
  ]) {
    await number.guess(page, guess);
    await expect(number.message(page).locator("font font")).toHaveText(hint);
  }
  await word.open(page, word.challenge("termo"));
  await word.play(page, "torta");
  await expect(page.locator(":is(td, [data-key]) font")).toHaveCount(0);
  await word.play(page, "termo");
  await expect(page.locator(".answer a")).toHaveText("TERMO");
  await expect(page.locator(".answer a font")).toHaveCount(0);
});

test("an automatic dark mode leaves the light theme as it is", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await page.addInitScript(() => localStorage.setItem("palpite.settings", "palpite 1\ntheme 1\n"));
  await number.openWithSecret(page, 15);
  await number.guess(page, 1);
  await number.expectLed(page, 1);
  const picture = () => page.getByTestId("display").screenshot();
  const before = await picture();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
});

test("forced colours add no bars to the picker, and no green to an absent letter", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await number.openWithSecret(page, 15);
  await expect(page.locator(".picker button").first()).toHaveCSS("border-top-width", "0px");
  await word.open(page, word.challenge("termo", "carta"));
  await word.play(page, "sinal");
  await expect(page.locator("[data-part=absent]").first()).toHaveCSS(
    "background-color",
    /\((\d+), \1, \1/,
  );
});

test("text follows a large default font where there is room, and the title fits", async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const size = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => parseFloat(getComputedStyle(part).fontSize));
  await number.openWithSecret(page, 15);
  for (const width of [320, 360, 600, 820]) {
    await page.setViewportSize({ width, height: 1100 });
    const [title, header] = await Promise.all(
      ["h1", "header"].map((it) => page.locator(it).boundingBox()),
    );
    expect(title.x).toBeGreaterThanOrEqual(8);
    expect(title.y + title.height).toBeLessThanOrEqual(header.y + header.height);
  }
  await word.open(page, "#/palavra");
  expect(await size("[data-key]")).toBe(34);
  expect(await size(".places a")).toBeGreaterThan(20);
});
