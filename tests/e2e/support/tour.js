// Walks through every state and dialog, and stops at each to call `look` with its name.
import * as number from "./number.js";
import { button, closeDialog, december, expect, importFile, openModes } from "./test.js";
import * as word from "./word.js";

const FOUR = ["termo", "carta", "sinal", "mamao"];

async function lookInDialog(page, look, opener, prepare = async () => {}) {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await prepare();
  await look(opener);
  await closeDialog(page);
}

const reviewed = (page) => () => expect(page.getByTestId("review")).toBeVisible();

async function numberTour(page, look) {
  await page.clock.setFixedTime(december(25));
  await number.onRand(page, (route) => number.reply(route, 502, ""));
  await page.goto("./");
  await number.expectLed(page, 502);
  await look("failed");
  await button(page, "JOGAR SEM CONEXÃO").click();
  await number.winByHalving(page);
  await look("practice won");

  await page.goto("about:blank");
  await number.openWithSecret(page, 115);
  await look("ready");
  for (const typed of ["150", "75", "75"]) await number.guess(page, typed);
  await look("repeated");
  await number.guess(page, 115);
  await look("won");
  await lookInDialog(page, look, "Estatísticas");

  await page.goto("./#/numero/diaria/24");
  await number.ready(page);
  for (const typed of [150, 75, 220]) await number.guess(page, typed);
  await look("liar");
  await number.winSaved(page, "d24");
  await look("daily won");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));

  await number.onRand(page, () => {});
  await page.goto("./#/numero/mentiroso");
  await expect(number.message(page)).toHaveText("Sorteando…");
  await look("loading");
}

async function oneBoardTour(page, look) {
  await word.open(page, word.challenge("termo"));
  await look("first visit");
  await lookInDialog(page, look, "Como jogar");
  await word.play(page, "torta", "xxxxx");
  await look("refused");
  await button(page, "LIMPAR").click();
  await word.playedRows(page).locator("td").nth(3).click();
  await look("tile explained");
  await lookInDialog(page, look, "Ajustes");
  await openModes(page);
  await look("modes");
  await lookInDialog(page, look, "Criar desafio", () =>
    page.getByLabel("Escolha 1, 2 ou 4").fill("carta"),
  );

  await word.field(page).focus();
  await word.play(page, "tarde", "termo");
  await expect(page.getByTestId("meaning")).toBeVisible();
  await look("won");
  await lookInDialog(page, look, "ANALISAR", () => page.locator(".step summary").nth(1).click());
  await page.evaluate(() => (navigator.share = navigator.clipboard.writeText = undefined));
  await lookInDialog(page, look, "COMPARTILHAR");
}

async function boardsTour(page, look) {
  await page.clock.setFixedTime(december(25));
  await word.open(page, "#/palavra/2/diaria/3");
  await word.play(page, "carta", "sinal");
  await look("past day");
  await word.open(page, word.challenge(...FOUR));
  await word.play(page, "torta", "sinal");
  await look("four boards");
  await word.play(page, "termo", ...word.MISSES.slice(0, 5));
  await look("ninth try");
  await word.play(page, "mamao");
  await look("four boards lost");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));
}

async function habitTour(page, look) {
  for (const day of [24, 25]) {
    await page.clock.setFixedTime(december(day));
    await page.goto("about:blank");
    await word.open(page, "#/palavra/2/diaria");
    await word.win(page, `d2-${day}`);
  }
  await look("daily won");
  let link;
  await lookInDialog(page, look, "DESAFIAR", async () => {
    await page.getByLabel("Seu nome").fill("Maria das Graças Sá");
    link = await page.locator(".link").textContent();
  });
  await page.getByRole("link", { name: "Hoje", exact: true }).click();
  await expect(page.getByTestId("today")).toHaveCount(4);
  await look("today");
  await lookInDialog(page, look, "Já jogava outro?");
  await page.getByRole("link", { name: "Histórico" }).click();
  await page.getByLabel("Modo").selectOption("Duas palavras · Do dia");
  await look("history");
  await lookInDialog(page, look, "#25 · 25 de dezembro de 2026 3/7 (2 · 3)", reviewed(page));
  await importFile(page, "{}");
  await expect(page.getByText("Nada mudou")).toBeVisible();
  await look("import refused");
  await lookInDialog(page, look, "APAGAR TUDO");

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await word.ready(page);
  await look("duel received");
  await lookInDialog(page, look, "Só olhar");
  await word.field(page).focus();
  await word.play(page, "rapaz", "carga");
  await expect(page.getByText("Você venceu o duelo")).toBeVisible();
  await look("duel won");
}

async function troubleTour(page, look) {
  const lookOnce = async (hash, text) => {
    await page.goto("about:blank");
    await page.goto(`./${hash}`);
    await expect(page.getByText(text)).toBeVisible();
    await look(text);
  };
  await page.clock.setFixedTime(december(25));
  await lookOnce("#/palavra/desafio/x", "Desafio inválido");
  await lookOnce("#/numero/diaria/26", "ainda não chegou");
  await page.evaluate(() => localStorage.setItem("palpite.word.open", "?"));
  await lookOnce("#/palavra", "danificados");
  await page.locator("#update").evaluate((offer) => (offer.hidden = false));
  await look("update offered");
  await page.clock.setFixedTime(new Date("2020-01-01"));
  await lookOnce("#/hoje", "Confira a data");
  await page.route("**/words-*", (route) => route.abort());
  await lookOnce("#/palavra", "não carregaram");
  await page.route("**/*.wasm", (route) => route.abort());
  await lookOnce("#/palavra/4", "O jogo não carregou");
}

export const TOURS = {
  "the number game": numberTour,
  "one board": oneBoardTour,
  "more boards": boardsTour,
  "the daily habit": habitTour,
  trouble: troubleTour,
};
