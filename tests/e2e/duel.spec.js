// A duel's links, posted in a group: whoever opens one sees it from where they stand.
import * as number from "./support/number.js";
import { button, closeDialog, december, expect, linkFrom, test } from "./support/test.js";
import * as word from "./support/word.js";

const winWord = (answer) => (page, misses) =>
  word.play(page, ...word.MISSES.slice(0, misses), answer);
const winNumber = (secret) => (page, misses) =>
  word.play(page, ...["1", "2", "3"].slice(0, misses), secret);
const WORDS = { ready: word.ready, tries: word.playedRows };
const NUMBERS = { ready: number.ready, tries: (page) => page.locator(".tries li") };
const GAMES = {
  "a word daily": { ...WORDS, hash: "#/palavra/diaria", win: winWord("borra"), isDaily: true },
  "a random word": { ...WORDS, hash: "#/palavra", win: winWord("termo") },
  "a number daily": {
    ...NUMBERS,
    hash: "#/numero/detetive/diaria",
    win: winNumber("155"),
    isDaily: true,
  },
  "a drawn number": { ...NUMBERS, hash: "#/", win: winNumber("15") },
};

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Has one page stand for several phones, by swapping its storage. */
function phones(page) {
  const saved = { first: { "palpite.word.open": "palpite 1\nr1 r7 25 0 0 termo:\n" } };
  let owner;
  return async (next, url) => {
    await page.goto("./licenses.txt");
    saved[owner] = await page.evaluate((storage) => {
      const old = { ...localStorage };
      localStorage.clear();
      Object.assign(localStorage, storage);
      return old;
    }, saved[next] ?? {});
    owner = next;
    await page.goto(url);
  };
}

async function reply(page, name) {
  await page.getByLabel("Seu nome").fill(name);
  return linkFrom(page, "MANDAR MEU RESULTADO");
}

const expectDuel = async (page, verdict, names) => {
  await expect(page.locator(".headline")).toHaveText(verdict);
  await expect(page.locator(".side-by-side h3")).toHaveText(names);
};

test("on a past day's duel, SÓ OLHAR takes a tap, and its dialog stays closed", async ({
  page,
}) => {
  await page.clock.setFixedTime(december(27));
  await word.open(page, "#/palavra/diaria/25/duelo/QW5hOmF1bGFzYm9ycmEu");
  await button(page, "SÓ OLHAR").click();
  await button(page, "DESISTIR E VER AS PARTIDAS").press("Space");
  await closeDialog(page);
  await page.waitForTimeout(1100);
  await expect(page.locator("dialog, #invitation, .coach:visible")).toHaveCount(0);
});

for (const [title, { hash, ready, tries, win, isDaily }] of Object.entries(GAMES)) {
  for (const hasNames of [true, false]) {
    test(`${title}, ${hasNames ? "with" : "without"} names`, async ({ page }) => {
      const [ana, bia, cris] = hasNames ? ["Ana", "Bia", "Cris"] : ["", "", ""];
      const [first, second, only] = hasNames ? [ana, bia] : ["Rival 1", "Rival 2", "Seu rival"];
      const openAs = phones(page);

      await page.clock.setFixedTime(december(25));
      await number.onRand(page, (route) => number.reply(route, 200, '{"value": 15}'));

      await openAs("first", `./${hash}`);
      await ready(page);
      await win(page, 1);
      await button(page, "Ajustes").click();
      await page.getByLabel("Seu nome").fill(ana);
      await closeDialog(page);
      const challenge = await linkFrom(page);
      await page.goto(challenge);
      await expect(button(page, "NOVA PARTIDA")).toBeVisible();
      await expect(page.locator(".to-beat")).toHaveCount(0);

      await openAs("second", `${challenge}😀`);
      await ready(page);
      if (isDaily) {
        await page.getByRole("link", { name: "Hoje", exact: true }).click();
        await page.locator(`[data-testid=today] a[href="${hash}"]`).click();
        await expect(page.locator(".to-beat")).toContainText(only ?? first);
      }
      await win(page, 3);
      await button(page, "VER QUEM VENCEU").click();
      const answer = await reply(page, bia);
      await page.goto(answer);
      await expectDuel(page, `${only ?? first} venceu o desafio.`, ["Você", only ?? first]);

      await openAs("third", answer);
      await ready(page);
      await expect(tries(page)).toHaveCount(0);
      await button(page, "SÓ OLHAR").click();
      await button(page, "DESISTIR E VER AS PARTIDAS").press("Enter");
      await expectDuel(page, `${first} venceu o desafio.`, ["Você", second, first]);

      await openAs("fourth", answer);
      await ready(page);
      await win(page, 0);
      await expectDuel(page, "Você venceu o desafio!", ["Você", second, first]);
      const last = await reply(page, cris);

      await openAs("first", last);
      const [winner, loser] = hasNames ? [cris, bia] : ["Rival 2", "Rival 1"];
      await expectDuel(page, `${winner} venceu o desafio.`, ["Você", winner, loser]);
      const results = await page.evaluate(() =>
        Object.entries(localStorage).flatMap(([key, lines]) =>
          /results|rounds/.test(key) ? lines.trim().split("\n").slice(1) : [],
        ),
      );
      expect(results).toHaveLength(1);
    });
  }
}
