import * as number from "./support/number.js";
import { RAND, button, expect, test } from "./support/test.js";
import { MISSES, challenge, figure, open, play, playedRows } from "./support/word.js";

test("a played tile explains itself on a click and by keyboard", async ({ page }) => {
  const explanation = page.locator("#explanation");
  await open(page, challenge("termo"));
  await play(page, "torta");
  await playedRows(page).locator("td").nth(3).click();
  await expect(explanation).toHaveText("A palavra só tem um T: este sobrou.");

  await play(page, "sinal");
  await expect(explanation).toBeEmpty();
  for (const key of ["Shift+Tab", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(explanation).toHaveText("A palavra tem O, mas em outra casa.");
});

test("a lost four-board game gets a whole review, twice", async ({ page }) => {
  await open(page, challenge("termo", "carta", "sinal", "mamao"));
  await play(page, ...MISSES);
  await button(page, "ANALISAR").click();
  await page.keyboard.press("Escape");
  await button(page, "ANALISAR").click();
  await expect(page.getByTestId("review").getByTestId("remaining")).toHaveCount(36);
  await expect(page.getByText("Sem espiar a resposta, ele acertou")).toBeVisible();
});

test("another range comes from the real server, with its review and statistics", async ({
  page,
}) => {
  await page.goto("./");
  await expect(button(page, "ENVIAR")).toBeEnabled();
  const response = page.waitForResponse(`${RAND}?min=1&max=999`);
  await button(page, "1 a 999").click();
  const { value } = await (await response).json();
  expect(await number.winByHalving(page, 999)).toBe(value);

  await button(page, "ANALISAR").click();
  const [yours, halving] = await page.getByTestId("review").locator("ol").allTextContents();
  expect(yours).toBe(halving);
  await page.reload();
  await expect(button(page, "ENVIAR")).toBeEnabled();
  await button(page, "Estatísticas").click();
  await expect(figure(page, "Vitórias")).toHaveText("0");
  await button(page.getByRole("dialog"), "1 a 999").click();
  await expect(figure(page, "Vitórias")).toHaveText("1");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("playing on ends a tile's explanation, and another tap brings it back", async ({ page }) => {
    const [tile, explanation] = [
      playedRows(page).locator("td").first(),
      page.locator("#explanation"),
    ];
    await open(page, challenge("termo"));
    await play(page, "torta");
    for (const next of [page.locator("[data-key=x]"), button(page, "LIMPAR")]) {
      await tile.tap();
      await expect(explanation).not.toBeEmpty();
      await next.tap();
      await expect(explanation).toBeEmpty();
    }
  });
});
