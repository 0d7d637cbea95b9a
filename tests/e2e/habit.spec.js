// Hoje, a brought streak, and moving the history without a file manager.
import { readFileSync } from "node:fs";
import * as number from "./support/number.js";
import {
  button,
  december,
  expect,
  figure,
  importFile,
  outlastDoublePress,
  test,
} from "./support/test.js";
import * as word from "./support/word.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.clock.setFixedTime(december(25)));

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function follow(page, name) {
  await outlastDoublePress(page);
  await page.getByRole("link", { name, exact: true }).click();
}

test("one button leads through the day, which is then shared in one message", async ({ page }) => {
  await page.goto("./#/hoje");
  await follow(page, "Jogar: Número");
  await number.ready(page);
  await number.guess(page, 1);
  await number.winSaved(page, "d25");
  for (const [name, guesses] of [
    ["Uma palavra", ["borra"]],
    ["Duas palavras", ["carga", "rapaz"]],
    ["Quatro palavras", ["casta", ...word.MISSES.slice(0, 8)]],
  ]) {
    await expect(page.getByTestId("streak")).toHaveText("1");
    await follow(page, `Próximo: ${name}`);
    await expect(word.field(page)).toBeFocused();
    await word.ready(page);
    await word.play(page, ...guesses);
  }
  await follow(page, "Hoje");
  await expect(page.locator("[data-testid=today][data-done]")).toHaveCount(4);

  await button(page, "COMPARTILHAR").click();
  await expect(page.getByText("Copiado")).toBeVisible();
  expect((await clipboard(page)).split("\n")).toEqual([
    "Palpite #25 · 25 de dezembro de 2026",
    "🔥 1 dia seguido",
    "Número: 2 tentativas",
    "Uma palavra: 1/6",
    "Duas palavras: 2/7 (2 · 1)",
    "Quatro palavras: X/9 (1 · X · X · X)",
    page.url(),
  ]);
  await page.clock.setFixedTime(december(26));
  await expect(page.getByText("Copiado")).toBeHidden();
});

test("a streak of 400 is brought, and is 401 after today's win", async ({ page }) => {
  await page.goto("./#/hoje");
  await button(page, "Já jogava outro?").click();
  const figures = {
    Partidas: "430",
    "% de vitórias": "450",
    "Sequência atual": "400",
    Recorde: "400",
  };
  for (const [label, text] of Object.entries(figures)) await page.getByLabel(label).fill(text);
  await button(page, "SALVAR").click();
  await expect(page.getByRole("alert")).toHaveText(/de 0 a 100/);
  await page.getByLabel("% de vitórias").fill("98");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("img", { name: "400 dias seguidos" })).toBeVisible();

  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await expect(page.getByTestId("streak")).toHaveText("401");
  await button(page, "Estatísticas").click();
  await expect(figure(page, "Vitórias")).toHaveText("98%");
});

test("a copy survives APAGAR TUDO, and comes back by COLAR or by the box", async ({ page }) => {
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await page.goto("./#/historico");
  const pastes = [
    () => button(page, "COLAR").click(),
    async () =>
      page.getByPlaceholder("Cole o histórico").fill(`Oi!\n${await clipboard(page)}\n-- \nAna`),
  ];
  for (const paste of pastes) {
    await button(page, "APAGAR TUDO").click();
    await outlastDoublePress(page);
    await button(page.getByRole("dialog"), "COPIAR").click();
    await expect(page.getByText("Copiado, com 1 partida")).toBeVisible();
    await button(page, "SIM, APAGAR").click();
    await expect(figure(page, "Partidas")).toHaveText("0");

    await outlastDoublePress(page);
    await paste();
    await expect(page.getByText("1 partida adicionada")).toBeInViewport({ ratio: 1 });
    await expect(figure(page, "Dias seguidos")).toHaveText("1");
    await button(page, "IMPORTAR").click({ trial: true });
  }
});

test("a history pasted in two parts, after a damaged one, comes whole", async ({ page }) => {
  const file = readFileSync("tests/fixtures/export-v1.json", "utf8");
  await page.goto("./#/historico");
  await page.getByPlaceholder("Cole o histórico").focus();
  for (const [text, report] of [
    [file.replace("],", "]"), "danificado"],
    [file.slice(0, 333), "em partes"],
    [file.slice(333), "12 partidas adicionadas"],
  ]) {
    await page.keyboard.insertText(text);
    await expect(page.locator(".report")).toContainText(report);
  }
  const accented = readFileSync("tests/fixtures/added-shelves/export.json", "utf8");
  await importFile(page, Buffer.from(accented, "latin1"));
  await expect(page.locator(".report")).toContainText("não está em UTF-8");
});

test.describe("on an iPhone, outside Safari", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5) AppleWebKit/605.1.15 Mobile/15E148",
  });

  test("another app's browser leads to copying, and the Home Screen's is not taken for one", async ({
    page,
  }) => {
    await page.goto("./#/historico");
    await button(page, "EXPORTAR").click();
    await expect(page.locator(".report")).toContainText("costuma não funcionar. Use COPIAR");
    await page.evaluate(() => (navigator.standalone = true));
    await button(page, "EXPORTAR").click();
    await expect(page.locator(".report")).toContainText("Pedimos ao navegador");
  });
});

test("the share sheet gets the history as plain text, which Chrome's accepts", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].type === "text/plain";
    navigator.share = async ({ files: [file] }) => (window.sent = [file.name, await file.text()]);
  });
  await page.goto("./#/historico");
  await button(page, "MANDAR").click();
  const [name, text] = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect([name, JSON.parse(text).app]).toEqual(["palpite-historico.txt", "palpite"]);
});

test("with storage blocked, an export holds both games and the theme stays", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => atob("!") }),
  );
  await word.open(page, word.challenge("termo"));
  await word.play(page, "termo");
  await button(page, "Ajustes").click();
  await button(page, "Escuro").click();
  await page.goto("./#/");
  await number.winByHalving(page);
  await expect(page.locator("html")).toHaveClass(/dark/);
  await button(page, "Estatísticas").click();
  await button(page, "COPIAR").click();
  const { words, numbers } = JSON.parse(await clipboard(page));
  expect([words.length, numbers.length]).toEqual([1, 1]);
});

test("a page opens at its top, however far the last one was scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 454 });
  await page.goto("./#/hoje");
  await follow(page, "Histórico");
  await expect(page.getByRole("heading", { name: "Histórico" })).toBeInViewport();
});
