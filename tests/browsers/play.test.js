// One short visit in each of the engines that the end-to-end tests do not cover.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { readSite } from "../lib/files.js";
import { hostSite } from "../lib/static-host.js";
import { ENGINES, launch } from "./engines.js";
import { playerOf } from "./player.js";

// `scripts/test` builds the site against a rand API on this port.
const RAND_PORT = Number(process.env.E2E_PORT ?? 8790) + 1;
const { ENGINE = "Firefox" } = process.env;
const SECRET = 137;
const [MESSAGE, RESULT] = ["[data-testid=message]", "[data-testid=result]"];

const rand = createServer((_, response) =>
  response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end(`{"value": ${SECRET}}`),
);
await once(rand.listen(RAND_PORT, "127.0.0.1").unref(), "listening");

async function winByHalving(player) {
  await player.element(".guess-form button:enabled");
  for (let low = 1, high = 300; low <= high;) {
    const middle = (low + high) >> 1;
    await player.send(middle);
    await player.element(`[data-testid=display][aria-label="Visor: ${middle}"]`);
    const [hint] = await player.texts(MESSAGE);
    if (hint === "Você acertou!!!") return middle;
    if (hint === "É menor") high = middle - 1;
    else low = middle + 1;
  }
  assert.fail("the hints contradict each other");
}

/** Plays one miss, so that the game is saved, and then the answers that the save holds. */
async function winWords(player) {
  await player.element(".word[data-ready]");
  await player.send("pulou");
  const saved = await player.waitFor(async () =>
    (await player.stored("palpite.word.open"))?.match(/(\w+):pulou$/m),
  );
  for (const answer of saved[1].match(/.{5}/g)) await player.send(answer);
  await player.sees(RESULT, "Excelente");
}

/** A download's file may exist before it has content. */
const findExport = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .find((path) => path.endsWith("/palpite-historico.json") && statSync(path).size > 0);

// Each step goes on from the one before.
describe(ENGINE, () => {
  let host, session, player;
  before(async () => {
    host = await hostSite(readSite("target/e2e-site"));
    session = await launch(ENGINES[ENGINE]);
    player = playerOf(session.browser, host.url);
  });
  after(async () => {
    host.close();
    await session?.quit();
  });

  async function forgetHistory() {
    await session.browser.executeScript(() => localStorage.clear());
    await player.reload();
  }

  it("wins the number game with the API's secret", async () => {
    await player.open("#/");
    assert.equal(await winByHalving(player), SECRET);
    assert.equal(await player.element("#too-old").isDisplayed(), false);
  });

  it("draws the display's digits in proportion", async () => {
    const { width, height } = await player.element("[data-digit]").getRect();
    assert.ok(Math.abs(width / height - 74 / 135) < 0.02, `a digit is ${width} by ${height}`);
  });

  it("wins the word game, across a reload", async () => {
    await player.open(`#/palavra/desafio/${Buffer.from("carro").toString("base64url")}`);
    await player.element(".word[data-ready]");
    for (const letter of "barao") await player.click(`[data-key=${letter}]`);
    await player.press("ENVIAR");
    await player.element("td[data-mark]");
    await player.reload();
    await player.element(".word[data-ready] td[data-mark]");
    assert.deepEqual(await player.texts("td[data-mark=correct]"), ["A", "R", "O"]);
    await player.send("carro");
    await player.sees(RESULT, "Excelente");
  });

  it("goes from Hoje to the day's words on one, two and four boards", async () => {
    await player.open("#/hoje");
    for (const path of ["palavra", "palavra/2", "palavra/4"]) {
      const entry = `[data-testid=today] a[href="#/${path}/diaria"]`;
      await player.sees(entry, "tentativas");
      await player.click(entry);
      await winWords(player);
      await player.click("a[href='#/hoje']");
      await player.sees(entry, "Acertou");
    }
  });

  it("exports a file and imports it", async () => {
    await player.open("#/historico");
    await player.press("EXPORTAR");
    const file = await player.waitFor(() => findExport(session.home), "nothing was downloaded");
    await forgetHistory();
    await player.element("input[type=file]").sendKeys(file);
    await player.sees(".outcome", "5 partidas adicionadas");
  });

  it("copies the history and pastes it", async () => {
    await player.press("COPIAR");
    await player.sees(".outcome", "Copiado");
    await forgetHistory();
    await player.element("[placeholder='Cole o histórico']").sendKeys(Key.chord(Key.CONTROL, "v"));
    await player.sees(".outcome", "5 partidas adicionadas");
  });

  it("starts again once the host is gone", async () => {
    const hasWorker = () => navigator.serviceWorker.controller !== null;
    await player.waitFor(() => session.browser.executeScript(hasWorker), "no service worker");
    host.close();
    await player.open("#/palavra");
    await player.reload();
    await winWords(player);
  });
});
