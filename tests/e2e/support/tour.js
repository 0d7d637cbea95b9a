// Walks through every state and dialog, and stops at each to call `look` with its name.
import { readFileSync } from "node:fs";
import * as number from "./number.js";
import { button, closeDialog, december, expect, importFile, linkFrom, openModes } from "./test.js";
import * as word from "./word.js";

const FOUR = ["termo", "carta", "sinal", "mamao"];

async function lookInDialog(page, look, opener, prepare = async () => {}) {
  await button(page, opener).press("Space");
  await expect(page.getByRole("dialog")).toBeVisible();
  await prepare();
  await look(opener);
  await closeDialog(page);
}

const reviewed = (page) => () => expect(page.getByTestId("review")).toBeVisible();

const coachHasSpoken = (page) => expect(page.getByText("Habilidade")).toBeVisible();

async function numberTour(page, look) {
  await page.clock.setFixedTime(december(25));
  await number.onRand(page, (route) => number.reply(route, 502, ""));
  await page.goto("./");
  await number.expectLed(page, 502);
  await look("failed");
  await button(page, "NOVA PARTIDA").press("Space");
  await expect(page.getByText("Se preferir")).toBeVisible();
  await look("failed again");
  await button(page, "JOGAR SEM CONEXÃO").press("Space");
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
  await look("liar's rule");
  for (const typed of [150, 75, 220]) await number.guess(page, typed);
  await look("liar");
  await number.guess(page, 150);
  await expect(page.getByText("mentiu!")).toBeVisible();
  await look("contradiction");
  await number.winSaved(page, "d24");
  await expect(button(page, "ANALISAR")).toBeVisible();
  await look("daily won");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));

  await page.goto("./#/numero/diaria/23");
  await number.ready(page);
  for (let guess = 1; guess <= 15; guess++) await number.guess(page, guess);
  await expect(button(page, "ANALISAR")).toBeVisible();
  await look("daily lost");

  await page.goto("./#/numero/detetive/diaria");
  await number.ready(page);
  await look("witnesses");
  for (const guess of [209, 290]) await number.guess(page, guess);
  for (const place of [1, 1, 3]) await page.locator(".witness button").nth(place).press("Space");
  await look("witnesses marked");
  await number.guess(page, 222);
  await expect(page.getByText("Dica grátis")).toBeAttached();
  await look("free step");
  await lookInDialog(page, look, "Como jogar");
  await openModes(page);
  await look("modes");
  await closeDialog(page);
  await number.winSaved(page, "dt25");
  await expect(button(page, "COMPARTILHAR")).toBeVisible();
  await look("case solved");

  await page.goto("./#/numero/detetive/diaria/20");
  await expect(page.getByTestId("day")).toHaveText("#20");
  for (let guess = 1; guess <= 6; guess++) await number.guess(page, guess);
  await expect(button(page, "COMPARTILHAR")).toBeVisible();
  await look("case lost");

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
  await closeDialog(page);

  await word.field(page).focus();
  await word.play(page, "tarde", "termo");
  await coachHasSpoken(page);
  await look("won");
  await lookInDialog(page, look, "ANALISAR", () => page.locator(".step summary").nth(1).click());
  await page.evaluate(() => (navigator.share = navigator.clipboard.writeText = undefined));
  await button(page, "COMPARTILHAR").press("Space");
  await expect(page.getByText("Quem está desafiando?")).toBeVisible();
  await look("name asked");
  await button(page, "MANDAR O DESAFIO").press("Space");
  await expect(page.getByText("Selecione e copie")).toBeVisible();
  await look("sharing failed");
  await closeDialog(page);
  await page.goto("./#/desafio");
  await page.getByLabel("Escolha 1, 2 ou 4").fill("carta");
  await look("new challenge");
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
  await coachHasSpoken(page);
  await look("four boards lost");
  await lookInDialog(page, look, "ANALISAR", reviewed(page));
}

async function habitTour(page, look) {
  const lookAtToday = async (state) => {
    await page.goto("./#/hoje");
    await expect(page.getByTestId("today")).toHaveCount(4);
    await look(state);
  };
  await page.clock.setFixedTime(december(22));
  await lookAtToday("first day");
  await lookInDialog(page, look, "TRAZER MINHA SEQUÊNCIA");
  for (const day of [22, 23, 25]) {
    await page.clock.setFixedTime(december(day));
    await page.goto("about:blank");
    await word.open(page, "#/palavra/2/diaria");
    await word.win(page, `d2-${day}`);
  }
  await coachHasSpoken(page);
  await look("daily won");
  await lookInDialog(page, look, "Ajustes", () =>
    page.getByLabel("Seu nome").fill("Maria das Graças Sá"),
  );
  const link = await linkFrom(page);
  await lookAtToday("a day to mend");
  await word.open(page, "#/palavra/diaria/24");
  await word.win(page, "d1-24");
  await word.open(page, "#/palavra/4/diaria");
  await word.win(page, "d4-25");
  await page.goto("./#/numero/diaria");
  await number.ready(page);
  for (const guess of [150, 225, 200, 214]) await number.guess(page, guess);
  await lookAtToday("today");
  await word.open(page, "#/palavra/2");
  await word.win(page, "r2");

  await page.goto("./#/historico");
  await page.getByRole("tab", { name: "2 palavras" }).click();
  await look("history");
  await button(page, "Livre").click();
  await lookInDialog(page, look, "25 de dezembro de 2026 Acertou em 3 de 7", reviewed(page));
  await importFile(page, "{}");
  await expect(page.getByText("Nada mudou")).toBeVisible();
  await look("import refused");
  await lookInDialog(page, look, "APAGAR TUDO");

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await word.ready(page);
  await look("duel received");
  await lookInDialog(page, look, "SÓ OLHAR");
  await word.field(page).focus();
  await word.play(page, "rapaz", "carga");
  await expect(page.getByText("Você venceu o desafio")).toBeVisible();
  await look("duel won");
}

async function turmaTour(page, look) {
  const saved = (name) => readFileSync(`tests/fixtures/turmas/${name}`, "utf8").trim();
  await page.clock.setFixedTime(december(25));
  await page.goto("./#/turma");
  await expect(button(page, "CRIAR TURMA")).toBeVisible();
  await look("start");
  await page.goto(`./${saved("link.txt")}`);
  await button(page, "Vó").press("Space");
  await look("invited");
  await page.getByPlaceholder("Seu nome").fill("Maria Eduarda Sá");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/diaria/);
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "termo", "porca", "borra");
  await coachHasSpoken(page);
  await look("result");
  await page.goto("./#/hoje");
  await expect(page.getByTestId("standing")).toHaveCount(6);
  await look("table");
  await page.getByPlaceholder("Cole a conversa").fill("#/turma/abc");
  await look("paste refused");
  await lookInDialog(page, look, "EDITAR", () => expect(button(page, /^NÃO SOU/)).toBeVisible());
  await page.clock.setFixedTime(december(28));
  await page.reload();
  await expect(page.getByTestId("champion")).toBeVisible();
  await look("Monday");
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
  await page.clock.setFixedTime(new Date("2020-01-01"));
  await lookOnce("#/hoje", "Confira a data");
  await page.route("**/words-*", (route) => route.abort());
  await lookOnce("#/palavra", "não carregou");
  await page.route("**/*.wasm", (route) => route.abort());
  await lookOnce("#/palavra/4", "Confira a conexão");
}

export const TOURS = {
  "the number game": numberTour,
  "one board": oneBoardTour,
  "more boards": boardsTour,
  "the daily habit": habitTour,
  "a turma": turmaTour,
  trouble: troubleTour,
};
