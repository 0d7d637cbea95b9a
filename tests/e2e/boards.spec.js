// How the word game fits each screen.
import { expect, test } from "./support/test.js";
import { MISSES, challenge, open, play, playedRows } from "./support/word.js";

const ONE = ["termo"];
const FOUR = ["termo", "carta", "sinal", "mamao"];
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

test.use({ contextOptions: { reducedMotion: "reduce" } });

const pageSize = (page) =>
  page.locator("html").evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);

for (const [screen, answers, least] of [
  [phone(390, 664), ONE, 64],
  [phone(320, 454), ONE, 30],
  [phone(568, 320), ONE, 40],
  [phone(360, 640), FOUR, 20],
  [phone(320, 568), FOUR, 17],
  [phone(320, 454), FOUR, 14],
  [phone(740, 360), FOUR, 17],
  [{ viewport: { width: 1280, height: 800 } }, FOUR, 48],
]) {
  const { width, height } = screen.viewport;
  test.describe(`${answers.length} boards at ${width} x ${height}`, () => {
    test.use(screen);

    test(`fit to the last try, with rows of ${least} px or more`, async ({ page }) => {
      await open(page, challenge(...answers));
      await play(page, ...MISSES.slice(0, answers.length + 4));
      for (const part of await page.locator("tr.current, .keyboard").all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await pageSize(page)).toEqual([width, height]);
      const tile = await playedRows(page).locator("td").first().boundingBox();
      expect(tile.height).toBeGreaterThanOrEqual(least);
      if (least >= 30) expect(tile.width).toBeCloseTo(tile.height, 0);

      await play(page, MISSES.at(-1));
      for (const part of [page.locator("#outcome"), playedRows(page).first()]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const ended = await playedRows(page).locator("td").first().boundingBox();
      expect(ended.height).toBeGreaterThanOrEqual(24);
      const actions = await page.locator(".result-actions").boundingBox();
      expect(actions.y).toBeGreaterThanOrEqual(ended.y + ended.height);
    });
  });
}

test("rows of neighbouring boards line up when one is solved", async ({ page }) => {
  await open(page, challenge(...FOUR));
  await play(page, "aulas", "termo", "reajo", "atire");
  const tops = (board) =>
    playedRows(page, board).evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().y));
  expect(await tops(0)).toHaveLength(2);
  expect((await tops(1)).slice(0, 2)).toEqual(await tops(0));
});
