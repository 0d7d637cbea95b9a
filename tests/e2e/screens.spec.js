// Parts of the screen that must not cover, cut or push one another.
import { button, december, expect, test } from "./support/test.js";
import * as word from "./support/word.js";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => page.clock.setFixedTime(december(25)));

const edges = (part) => part.evaluate((it) => it.getBoundingClientRect().toJSON());

test("a key's quarters stand below its letter", async ({ page }) => {
  await word.open(page, "#/palavra/4/diaria");
  await word.play(page, "aulas");
  const key = page.locator("[data-key=a]");
  const [letter, quarter] = [
    await edges(key.locator("span")),
    await edges(key.locator("i").first()),
  ];
  expect(letter.bottom).toBeLessThanOrEqual(quarter.top);
});

test("a loss's missed words are in view on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 454 });
  await word.open(page, "#/palavra/4/diaria");
  await word.play(page, ...word.MISSES.slice(0, 9));
  await expect(page.getByText(/^As que faltaram eram CASTA, ÓVULO/)).toBeInViewport({ ratio: 1 });
});

test("with a large font, the result's buttons come after the meaning", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await word.open(page, "#/palavra/diaria");
  await word.play(page, ...word.MISSES.slice(0, 5), "borra");
  const meaning = await edges(page.getByTestId("meaning"));
  expect(meaning.bottom).toBeLessThanOrEqual((await edges(page.locator(".result-actions"))).top);
});

test("IMAGEM's error has a line of its own", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new Error("refused"));
  });
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await page.goto("./#/hoje");
  await button(page, "IMAGEM").click();
  const error = page.getByText("não deixou mandar a imagem");
  await expect(error).toBeInViewport({ ratio: 1 });
  expect((await edges(error)).top).toBeGreaterThanOrEqual(
    (await edges(button(page, "IMAGEM"))).bottom,
  );
});

test("a desktop's statistics use two columns", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  const isBeside = async (left, right) =>
    (await edges(page.locator(left))).right <= (await edges(page.locator(right))).left;
  await button(page, "Estatísticas").click();
  expect(await isBeside(".histogram", ".month")).toBe(true);
});

test("each mode has a title of its own, with no answer in it", async ({ page }) => {
  for (const [hash, title] of [
    ["#/", "Qual é o número?"],
    ["#/numero/detetive/diaria", "Detetive do dia"],
    ["#/numero/mentiroso", "Mentiroso"],
    ["#/palavra/2/diaria", "2 palavras do dia"],
    [word.challenge("termo"), "Desafio: Palavra"],
  ]) {
    await page.goto(`./${hash}`);
    await expect(page).toHaveTitle(`${title} · Palpite`);
  }
});

test("the calendar keeps its game and its month across Back", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-01-02T15:00:00Z"));
  await page.goto("./#/historico");
  await button(page, "Mês anterior").click();
  await page.getByRole("link", { name: "Dia 9: não jogou" }).click();
  await word.ready(page);
  await page.goBack();
  await expect(page.getByText("Dezembro de 2026")).toBeVisible();
});

test("a printed game keeps its marks", async ({ page }) => {
  await word.open(page, word.challenge("termo"));
  await word.play(page, "torta");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("td[data-mark]").first()).toHaveCSS("print-color-adjust", "exact");
});

test("trouble with a download takes the place of any other notice", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("palpite.word.open", "?"));
  await page.route("**/words-*", (route) => route.abort());
  await page.goto("./#/palavra");
  await expect(page.getByText("danificados")).toBeAttached();
  await expect(page.locator(".notice:visible")).toHaveText([/não carregou/]);
});
