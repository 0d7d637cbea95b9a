import { expect } from "./test.js";

export const MISSES = "aulas reajo atire voces kiwis beges fugiu vimos pulou".split(" ");

export const field = (page) => page.getByPlaceholder("Digite a palavra");
export const result = (page) => page.getByTestId("result");
export const currentRow = (page) => page.locator("tr.current").first();
export const playedRows = (page, board = 0) =>
  page.getByTestId("board").nth(board).locator("tr:has([data-mark])");

export const challenge = (...words) =>
  `#/palavra/desafio/${Buffer.from(words.join("")).toString("base64url")}`;

/** Waits for the app and its words, not just for the page's static frame. */
export const ready = (page) => expect(page.locator(".word[data-ready]")).toBeVisible();

export async function open(page, hash) {
  await page.goto(`./${hash}`);
  await ready(page);
}

export async function play(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

/** Plays one miss, so that the game is saved, and then the answers that the save holds. */
export async function win(page, slot) {
  await play(page, "pulou");
  const saved = await page.evaluate(() => localStorage.getItem("palpite.word.open"));
  const answers = saved.match(new RegExp(`^${slot} .* (\\w+):`, "m"))[1].match(/.{5}/g);
  await play(page, ...answers);
  await expect(result(page)).toContainText("Excelente");
  return answers;
}
