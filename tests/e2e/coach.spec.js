import * as number from "./support/number.js";
import { RAND, button, closeDialog, expect, figure, test } from "./support/test.js";
import { MISSES, challenge, open, play, playedRows } from "./support/word.js";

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
  await expect(page.getByRole("dialog")).toBeVisible();
  await closeDialog(page);
  await button(page, "ANALISAR").click();
  await expect(page.getByTestId("review").getByTestId("remaining")).toHaveCount(36);
  await page.getByText("A partida do treinador").click();
  await expect(page.getByText("Sem espiar, o treinador acertou")).toBeVisible();
});

test("a result has the coach's word on it, and the focus on its main action", async ({ page }) => {
  await open(page, challenge("termo"));
  await play(page, "termo");
  await expect(button(page, "COMPARTILHAR")).toBeFocused();
  await expect(page.locator(".highlight")).toHaveText(
    "Você achou TERMO entre 1.442 respostas possíveis.",
  );
  await expect(page.locator(".coach li")).toHaveText([/^Habilidade \d\d de 99/, "Sorte 99 de 99"]);
});

test("DESISTIR asks first, and then shows the answer", async ({ page }) => {
  await open(page, challenge("termo"));
  await play(page, "aulas");
  await button(page, "Ajustes").click();
  for (const name of ["DESISTIR", "CONTINUAR JOGANDO", "DESISTIR", "SIM, DESISTIR"]) {
    await expect(page.locator("[data-testid=result], dialog:not([open])")).toHaveCount(0);
    await button(page, name).press("Space");
  }
  await expect(page.getByTestId("result")).toContainText(/Você perdeu.*A palavra era TERMO/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "COMPARTILHAR")).toBeFocused();
  await page.waitForFunction(() => !history.state?.dialogs);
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
  const rounds = page.getByTestId("review").locator("ol");
  await expect(rounds).toHaveCount(2);
  await expect(rounds.first()).toContainText(`${value} acertou`);
  await expect(rounds.last()).toHaveText(await rounds.first().textContent());

  await page.reload();
  await number.ready(page);
  await button(page, "Estatísticas").click();
  await expect(figure(page, "games")).toHaveText("1");
  await expect(page.getByRole("group", { name: "Modo" })).toHaveText("1 a 999");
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

test("the result keeps the coach's room while its code is on the way", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/extras-*", (route) => held.then(() => route.continue()));
  await open(page, challenge("termo"));
  await play(page, "torta", "termo");
  const panel = page.locator(".coach");
  await expect(panel).toBeVisible();
  const { height } = await panel.boundingBox();
  release();
  await expect(panel).toContainText("Habilidade");
  expect((await panel.boundingBox()).height).toBeCloseTo(height, -1);
});
