import { readFileSync, writeFileSync } from "node:fs";
import {
  button,
  chooseMode,
  closeDialog,
  december,
  expect,
  figure,
  importFile,
  openStatistics,
  test,
} from "./support/test.js";
import { open, play, playedRows, ready, result, win } from "./support/word.js";

const day = (page) => page.getByTestId("day");

for (const timezoneId of ["America/Manaus", "Europe/Lisbon", "America/New_York"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("an open tab sees the day turn at 03:00 UTC", async ({ page }) => {
      await page.clock.setFixedTime(new Date("2026-12-26T02:59:59Z"));
      await open(page, "#/palavra/diaria");
      await expect(day(page)).toHaveText("#25");
      await page.clock.setFixedTime(new Date("2026-12-26T03:00:00Z"));
      await expect(day(page)).toHaveText("#26");
    });
  });
}

test("a game that runs past midnight counts for its day, and the next is offered", async ({
  page,
}) => {
  await page.clock.setFixedTime(december(25, "23:59:00"));
  await open(page, "#/palavra/2/diaria");
  await page.keyboard.type("p");
  await page.clock.setFixedTime(december(26, "00:01:00"));
  await expect(page.getByRole("link", { name: "JOGAR O DE HOJE" })).toBeVisible();
  await page.keyboard.press("Backspace");
  await win(page, "d2-25");

  await page.getByRole("link", { name: "JOGAR O DE HOJE" }).click();
  await expect(day(page)).toHaveText("#26");
  await expect(playedRows(page)).toHaveCount(0);
  await button(page, "Estatísticas").click();
  await expect(figure(page, "streak")).toHaveText("1");
});

test("the calendar opens past days and shows their results", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-01-02T15:00:00Z"));
  await open(page, "#/palavra/diaria");
  await button(page, "Estatísticas").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(2);
  await button(page, "Mês anterior").click();
  await page.getByRole("link", { name: "Dia 1: não jogou" }).click();
  await expect(day(page)).toHaveText("#1");
  await play(page, "janta");
  await expect(result(page)).toContainText("Excelente");
  await button(page, "Estatísticas").click();
  await expect(
    page.getByRole("link", { name: "Dia 1: acertou de primeira, jogado depois" }),
  ).toBeVisible();
});

test("a streak moves to another browser profile", async ({ page, browser }) => {
  for (const date of [22, 23, 24]) {
    await page.clock.setFixedTime(december(date));
    await page.goto("about:blank");
    await open(page, "#/palavra/diaria");
    await win(page, `d1-${date}`);
  }
  await openStatistics(page, "Levar para");
  const download = page.waitForEvent("download");
  await button(page, "EXPORTAR").click();
  const file = readFileSync(await (await download).path(), "utf8");

  const other = await browser.newPage();
  await other.clock.setFixedTime(december(25));
  await open(other, "#/palavra/diaria");
  await openStatistics(other, "Trazer de");
  for (const [content, report] of [
    [file.slice(0, -20), "foi cortado"],
    [file, "3 partidas adicionadas"],
    [`\uFEFF${file.replaceAll("\n", "\r\n")}`, "Nenhuma partida nova"],
    ["", "vazio"],
    [Buffer.from(`\uFEFF${file}`, "utf16le"), "Já estavam aqui: 3"],
  ]) {
    await importFile(other, content);
    await expect(other.getByText(report)).toBeInViewport({ ratio: 1 });
  }
  await expect(figure(other, "streak")).toHaveText("3");
  await other.reload();
  await ready(other);
  await win(other, "d1-25");
  await button(other, "Estatísticas").click();
  await expect(figure(other, "streak")).toHaveText("4");
  await expect(figure(other, "games")).toHaveText("4");
  await other.close();
});

test("hard mode is turned on and off in the settings", async ({ page }) => {
  await open(page, "#/palavra/desafio/Y2Fycm8");
  await button(page, "Ajustes").click();
  await page.getByRole("switch", { name: "Modo difícil" }).click();
  await closeDialog(page);
  await play(page, "corar", "cargo");
  await expect(page.getByTestId("message")).toContainText("dois R");

  await button(page, "Ajustes").click();
  await page.getByRole("switch", { name: "Modo difícil" }).click();
  await closeDialog(page);
  await expect(page.getByTestId("message")).toBeEmpty();
  await button(page, "ENVIAR").click();
  await expect(playedRows(page)).toHaveCount(2);
});

test("a finished daily left open overnight gives way to today's when its link is tapped", async ({
  page,
}) => {
  await page.clock.setFixedTime(december(25));
  await open(page, "#/palavra/diaria");
  await play(page, "borra");
  await page.clock.setFixedTime(december(26));
  await expect(page.getByText("Dia passado")).toBeVisible();
  await chooseMode(page, "Palavra: Do dia");
  await expect(day(page)).toHaveText("#26");
});

test("a file over the limit is refused", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("large.json");
  writeFileSync(path, Buffer.alloc(32_000_001));
  await page.goto("./#/historico");
  await page.locator("[type=file]").setInputFiles(path);
  await expect(page.getByText("o limite é 8 MB")).toBeVisible();
});
