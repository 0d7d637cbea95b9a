// Walks through every state and dialog, and stops at each to call `look` with its name.
import * as number from "./number.js";
import { button, expect } from "./test.js";
import * as word from "./word.js";

async function lookInDialog(page, look, opener, prepare = async () => {}) {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await prepare();
  await look(opener);
  await page.keyboard.press("Escape");
  await expect(button(page, opener)).toBeFocused();
}

const reviewed = (page) => () => expect(page.getByTestId("review")).toBeVisible();

async function numberTour(page, look) {
  const request = new Promise((resolve) => number.onRand(page, resolve));
  await page.goto("./");
  await expect(number.message(page)).toHaveText("Sorteando…");
  await number.reply(await request, 502, "");
  await number.expectLed(page, 502);
  await look("failed");
  await button(page, "JOGAR SEM CONEXÃO").click();
  await look("practice");

  await page.goto("about:blank");
  await number.openWithSecret(page, 15);
  await look("ready");
  for (const typed of ["200", "250", "abc"]) await number.guess(page, typed);
  await look("refused");
  await number.field(page).fill("");
  await number.guess(page, 15);
  await look("won");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));
  await lookInDialog(page, look, "Estatísticas");
  await lookInDialog(page, look, "Ajustes");

  await number.onRand(page, () => {});
  await button(page, "NOVA PARTIDA").click();
  await expect(number.message(page)).toHaveText("Sorteando…");
  await look("loading");
}

async function oneBoardTour(page, look) {
  await word.open(page, word.challenge("termo"));
  await look("empty");
  await lookInDialog(page, look, "Como jogar");
  await word.play(page, "torta", "xxxxx");
  await look("refused");
  await button(page, "LIMPAR").click();
  await word.playedRows(page).locator("td").nth(3).click();
  await look("tile explained");
  await lookInDialog(page, look, "Ajustes");
  await lookInDialog(page, look, "Criar desafio", async () => {
    await page.getByLabel("Escolha 1, 2 ou 4").fill("carta");
    await button(page, "CRIAR LINK").click();
  });

  await word.field(page).focus();
  await word.play(page, "tarde", "termo");
  await look("won");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));
  await lookInDialog(page, look, "DESAFIAR");
  await lookInDialog(page, look, "Estatísticas", async () => {
    await word.importFile(page, "{}");
    await expect(page.getByText("Nada mudou")).toBeVisible();
  });
  await page.evaluate(() => (navigator.share = navigator.clipboard.writeText = undefined));
  await button(page, "COMPARTILHAR").click();
  await expect(page.getByLabel("Selecione e copie")).toBeVisible();
  await look("sharing failed");
}

async function dailyTour(page, look) {
  await page.clock.setFixedTime(word.december(25));
  await word.open(page, "#/palavra/2/diaria");
  await word.win(page, "d2-25");
  await look("two boards won");
  await word.open(page, "#/palavra/2/diaria/2");
  await word.play(page, ...word.MISSES.slice(0, 7));
  await word.open(page, "#/palavra/2/diaria/3");
  await word.play(page, "carta", "sinal");
  await look("past day");
  await lookInDialog(page, look, "Calendário");

  await word.open(page, word.challenge("termo", "carta", "sinal", "mamao"));
  await word.play(page, "torta", "sinal");
  await look("four boards");
  await word.play(page, ...word.MISSES.slice(0, 7));
  await look("four boards lost");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));
}

async function troubleTour(page, look) {
  const lookOnce = async (hash, text) => {
    await page.goto("about:blank");
    await page.goto(`./${hash}`);
    await expect(page.getByText(text)).toBeVisible();
    await look(text);
  };
  await page.clock.setFixedTime(word.december(25));
  await lookOnce("#/palavra/desafio/x", "Desafio inválido");
  await lookOnce("#/palavra/diaria/26", "ainda não chegou");
  await page.evaluate(() => localStorage.setItem("palpite.word.open", "?"));
  await lookOnce("#/palavra", "danificados");
  await page.locator("#update").evaluate((offer) => (offer.hidden = false));
  await look("update offered");
  await page.clock.setFixedTime(new Date("2020-01-01"));
  await lookOnce("#/palavra/diaria", "Confira a data");
  await page.route("**/words-*", (route) => route.abort());
  await lookOnce("#/palavra", "não carregaram");
  await page.route("**/*.wasm", (route) => route.abort());
  await lookOnce("#/palavra/4", "O jogo não carregou");
}

export const TOURS = {
  "the number game": numberTour,
  "one board": oneBoardTour,
  "the daily and more boards": dailyTour,
  trouble: troubleTour,
};
