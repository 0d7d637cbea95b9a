// Milliseconds from pressing ANALISAR to the painted review, and the longest the page was busy.
import { finish, medians, newPage, site, openWordGame, play, pressToPaint } from "./harness.js";

/** Accepted words that rule out little, which leaves the coach the most to search. */
const USELESS = "sussu jujus fufus vuvus gugus bubus subus buzus nhuns".split(" ");

/** @type {(url: string, answers: string, guesses: string[]) => Promise<Record<string, number>>} */
async function review(url, answers, guesses) {
  const { page } = await newPage();
  await openWordGame(page, `${url}#/palavra/desafio/${Buffer.from(answers).toString("base64url")}`);
  await play(page, guesses);
  await page.waitForTimeout(700);
  await page.getByRole("button", { name: "ANALISAR" }).focus();

  const watch = await page.evaluateHandle(() => {
    const busy = { longest: 0 };
    let last = performance.now();
    setInterval(() => {
      busy.longest = Math.max(busy.longest, performance.now() - last);
      last = performance.now();
    }, 4);
    return busy;
  });
  const total = await pressToPaint(page, "Enter", "[data-testid=review]");
  const longest = await watch.evaluate((busy) => busy.longest);
  await page.close();
  return { review: total, "longest freeze": longest };
}

console.table(
  await medians({
    "1 board, typical": () => review(site.url, "termo", ["sinal", "corte", "metro", "termo"]),
    "1 board, useless guesses": () => review(site.url, "carta", USELESS.slice(0, 6)),
    "4 boards, typical": () =>
      review(
        site.url,
        "termocartasinalmamao",
        "pirao cesta sinal carta terno termo mamao".split(" "),
      ),
    "4 boards, useless guesses": () => review(site.url, "cartapalmatramacalda", USELESS),
  }),
);
await finish();
