// What a long history costs. Times are milliseconds from a key press to the paint.
import { readFileSync, statSync } from "node:fs";
import {
  finish,
  medians,
  newPage,
  site,
  openWordGame,
  play,
  pressToPaint,
  typeTimed,
} from "./harness.js";

const words = readFileSync("data/answers.txt", "utf8")
  .normalize("NFD")
  .replace(/\p{M}/gu, "")
  .trim()
  .split("\n");

/**
 * Random games, all of one mode and all to the last try: the most that statistics can be asked.
 * @type {(count: number, boards: number) => string}
 */
function history(count, boards) {
  const lines = Array.from({ length: count }, (_, game) => {
    const guesses = Array.from(
      { length: boards + 5 },
      (_, index) => words[(game * 7 + index * 131) % words.length],
    );
    const id = `r${100_000_000_000_000 + game}`;
    return `${id} 1 ${1_796_100_000 + game * 60} 0 ${guesses.slice(5).join("")}:${guesses.join("")}\n`;
  });
  return `palpite 1\n${lines.join("")}`;
}

/** @type {(url: string, count: number, boards: number) => Promise<Record<string, number>>} */
async function measure(url, count, boards) {
  const { page } = await newPage();
  const stored = history(count, boards);
  await page.goto(`${url}licenses.txt`);
  await page.evaluate((value) => localStorage.setItem("palpite.word.results", value), stored);
  await openWordGame(page, `${url}#/palavra/${boards}`);

  const key = await typeTimed(page, "aulas");
  const move = await pressToPaint(page, "Enter");
  await page.waitForTimeout(700);
  await page.getByRole("button", { name: "Estatísticas" }).focus();
  const statistics = await pressToPaint(page, "Enter", ".figures");
  const games = Number(
    (await page.locator(".figures").textContent())
      ?.match(/(\d+) partida|Partidas(\d+)/)
      ?.findLast(Boolean),
  );
  await page
    .locator("details")
    .evaluateAll((all) => all.forEach((it) => it.setAttribute("open", "")));
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "EXPORTAR" }).click();
  const exported = statSync(await (await download).path()).size;
  await page.keyboard.press("Escape");

  await play(page, "reajo atire voces kiwis beges fugiu vimos".split(" ").slice(0, boards + 3));
  await page.keyboard.type("pulou");
  const lastMove = await pressToPaint(page, "Enter", ".result");
  await page.close();
  return {
    games,
    key,
    move,
    "last move": lastMove,
    statistics,
    "stored MB": stored.length / 1e6,
    "export MB": exported / 1e6,
  };
}

console.table(
  await medians({
    "1 board, none": () => measure(site.url, 0, 1),
    "1 board, 30,000": () => measure(site.url, 30_000, 1),
    "4 boards, none": () => measure(site.url, 0, 4),
    "4 boards, 30,000": () => measure(site.url, 30_000, 4),
  }),
);
await finish();
