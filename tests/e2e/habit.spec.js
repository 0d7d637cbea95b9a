// Hoje, a brought streak, and moving the history without a file manager.
import { readFileSync } from "node:fs";
import * as number from "./support/number.js";
import {
  button,
  december,
  expect,
  figure,
  importFile,
  linkFrom,
  openStatistics,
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
  await page.getByRole("link", { name: "JOGAR Palavra" }).click();
  await word.ready(page);
  await word.play(page, "borra");
  await expect(page.getByRole("link", { name: "JOGAR DETETIVE" })).toBeFocused();
  await follow(page, "JOGAR DETETIVE");
  await number.ready(page);
  await number.guess(page, 1);
  await number.winSaved(page, "dt25");
  for (const [name, guesses] of [
    ["2 palavras", ["carga", "rapaz"]],
    ["4 palavras", ["casta", ...word.MISSES.slice(0, 8)]],
  ]) {
    await expect(page.getByTestId("streak")).toHaveText("1");
    const next = `JOGAR ${name.toUpperCase()}`;
    await expect(page.getByRole("link", { name: next })).toBeFocused();
    await follow(page, next);
    await expect(word.field(page)).toBeFocused();
    await word.ready(page);
    await word.play(page, ...guesses);
  }
  await follow(page, "VER MEU DIA");
  await expect(page.locator(".greeting")).toContainText("Dia completo!");
  await outlastDoublePress(page);
  await expect(page.locator("[data-testid=today][data-done]")).toHaveCount(4);

  await button(page, "COMPARTILHAR").click();
  await expect(page.getByText("Copiado")).toBeVisible();
  expect((await clipboard(page)).split("\n")).toEqual([
    "Palpite · dia 25",
    "Palavra 1/6",
    "🟩🟩🟩🟩🟩",
    "Detetive 2/6 ⬜🟩",
    "2 palavras 2/7 🟩🟩",
    expect.stringMatching(/^4 palavras ×\/9 🟩.{7}🟥$/u),
    page.url(),
  ]);
  await page.clock.setFixedTime(december(26));
  await expect(page.getByText("Copiado")).toBeHidden();

  await page.clock.setFixedTime(december(25));
  await page.reload();
  await expect(page.locator(".greeting")).toContainText("Dia completo!");
  await button(page, "Ajustes").click();
  await page.getByLabel("Hora do lembrete").selectOption("19h");
  const download = page.waitForEvent("download");
  await button(page, "CRIAR LEMBRETE").press("Space");
  const start = await page.evaluate(() => new Date(new Date().setHours(19)).toISOString());
  expect(readFileSync(await (await download).path(), "utf8")).toContain(
    `DTSTART:${start.replaceAll("-", "").slice(0, 11)}0000Z`,
  );
  await page.reload();
  await button(page, "Ajustes").click();
  await expect(page.getByLabel("Hora do lembrete")).toHaveValue("19");
});

test("a streak that ended is told of once", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("palpite.brought", "palpite 1\nwords1 20 1 12 12 12 12\n"),
  );
  await page.goto("./#/hoje");
  await expect(page.getByText("Seu recorde: 12 dias. Bora recomeçar?")).toBeVisible();
  await page.reload();
  await expect(page.getByTestId("today")).toHaveCount(4);
  await expect(page.getByText("Seu recorde")).toBeHidden();
});

test("a streak of 400 is brought, and is 401 after today's win", async ({ page }) => {
  await page.goto("./#/hoje");
  await button(page, "TRAZER MINHA SEQUÊNCIA").click();
  const figures = {
    Partidas: "430",
    "% de vitórias": "450",
    "Sequência atual": "400",
    Recorde: "400",
  };
  for (const [label, text] of Object.entries(figures)) await page.getByLabel(label).fill(text);
  for (const game of ["2 palavras", "Palavra"]) await button(page, game).press("Space");
  await button(page, "SALVAR").click();
  await expect(page.getByRole("alert")).toHaveText(/de 0 a 100/);
  await page.getByLabel("3 tentativas").fill("120");
  await page.getByLabel("% de vitórias").fill("98");
  await page.keyboard.press("Enter");
  await expect(page.locator(".streak")).toHaveText("400 dias seguidos");

  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await expect(page.getByTestId("streak")).toHaveText("401");
  await button(page, "Estatísticas").click();
  await expect(figure(page, "won")).toHaveText("98%");
  await expect(page.locator(".histogram td").nth(2)).toHaveText("120");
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
    await button(page, "FAZER CÓPIA").click();
    await button(page.getByRole("dialog"), "COPIAR").press("Space");
    await expect(page.getByText("Copiado, com 1 partida")).toBeVisible();
    await page.keyboard.press("Escape");
    await button(page, "SIM, APAGAR").press("Space");
    await expect(figure(page, "games")).toHaveText("0");

    await outlastDoublePress(page);
    await paste();
    await expect(page.getByText("1 partida adicionada")).toBeInViewport({ ratio: 1 });
    await expect(figure(page, "streak")).toHaveText("1");
    await button(page, "IMPORTAR").click({ trial: true });
  }
});

test("a copy pasted in two parts, after a damaged file, comes whole", async ({ page }) => {
  const copy = readFileSync("tests/fixtures/copy-v1.txt", "utf8");
  const file = readFileSync("tests/fixtures/export-v1.json", "utf8");
  await page.goto("./#/historico");
  await page.getByPlaceholder("Cole o histórico").focus();
  for (const [text, report] of [
    [file.replace("],", "]"), "danificado"],
    [copy.slice(0, 333), "A 1ª parte chegou"],
    [copy.slice(333), "partidas adicionadas"],
  ]) {
    await page.keyboard.insertText(text);
    await expect(page.locator(".outcome")).toContainText(report);
  }
  const accented = readFileSync("tests/fixtures/added-shelves/export.json", "utf8");
  await importFile(page, Buffer.from(accented, "latin1"));
  await expect(page.locator(".outcome")).toContainText("não está em UTF-8");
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
    await expect(page.locator(".outcome")).toContainText("costuma não funcionar. Use COPIAR");
    await page.evaluate(() => (navigator.standalone = true));
    await button(page, "EXPORTAR").press("Space");
    await expect(page.locator(".outcome")).toContainText("Pedimos ao navegador");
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
  await openStatistics(page, "Levar para");
  await button(page, "COPIAR").press("Space");
  await expect(page.getByText("Copiado, com 2 partidas")).toBeVisible();
});

test("a page opens at its top, however far the last one was scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 454 });
  await page.goto("./#/hoje");
  await button(page, "CRIAR TURMA").scrollIntoViewIfNeeded();
  await page.goto("./#/historico");
  await expect(page.getByRole("heading", { name: "Estatísticas" })).toBeInViewport();
});

test("Back into a game finds it in view, however far the last page was scrolled", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 300 });
  await word.open(page, "#/palavra/2");
  await page.goto("./#/historico");
  await button(page, "APAGAR TUDO").scrollIntoViewIfNeeded();
  await page.goBack();
  await word.ready(page);
  await expect(page.getByRole("link", { name: "Hoje" })).toBeInViewport({ ratio: 1 });
});

test("Ajustes goes with its game when another tab wins it and starts the next", async ({
  page,
  context,
}) => {
  await word.open(page, "#/palavra");
  const other = await context.newPage();
  await word.open(other, "#/palavra");
  await button(other, "Ajustes").click();
  await expect(button(other, "DESISTIR")).toBeVisible();
  await word.win(page, "r1");
  await button(page, "NOVA PARTIDA").press("Space");
  await expect(other.getByRole("dialog")).toHaveCount(0);
  await expect(word.currentRow(other)).toBeVisible();
});

test("APAGAR TUDO takes a half-typed word, and another tab's dialog", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) {
    await word.open(tab, "#/palavra/diaria");
    await word.play(tab, "aulas");
    await word.field(tab).fill("ter");
  }
  await button(other, "Ajustes").click();
  for (const name of ["Estatísticas", "APAGAR TUDO", "SIM, APAGAR"])
    await button(page, name).press("Space");
  await expect(other.getByRole("dialog")).toHaveCount(0);
  for (const tab of [other, page]) await expect(word.field(tab)).toHaveValue("");
});

test("a first duel with no name asks for one, and the rival then has it", async ({ page }) => {
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await expect(page.getByTestId("streak")).toBeVisible();
  await button(page, "COMPARTILHAR").press("Space");
  await page.getByLabel("Seu nome").fill("Ana");
  const link = await linkFrom(page, "MANDAR O DESAFIO");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".to-beat")).toHaveText("Ana acertou de primeira");
});

test("a browser with no navigator.storage, as on plain HTTP, still imports", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await page.goto("./#/historico");
  await button(page, "PROTEGER DADOS").click();
  await expect(page.getByText("não garantiu")).toBeVisible();
  await importFile(page, "{}");
  await expect(page.getByText("Nada mudou")).toBeVisible();
});
