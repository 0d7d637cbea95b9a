// The loader's rules, on slow lines and faulty hosts.

import { readSite } from "../lib/files.js";
import { hostSite } from "../lib/static-host.js";
import * as number from "./support/number.js";
import { button, december, expect, holdWasm, test } from "./support/test.js";
import * as word from "./support/word.js";

const notice = (page) => page.locator("#load-notice");
const hostWith = (options) => hostSite(readSite("target/e2e-site"), options);
const becomeVisible = (page, isVisible) =>
  page.evaluate((isVisible) => {
    Object.defineProperty(document, "hidden", { value: !isVisible, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isVisible);

// SLOW_LINE=8000 plays this at a true 64 kbit/s. By default the page's clock runs fast instead.
const bytesPerSecond = Number(process.env.SLOW_LINE ?? 160_000);

for (const [hash, sign] of [
  ["#/hoje", "#app > main .today"],
  ["#/palavra", "[data-ready]"],
]) {
  test(`on a slow line ${hash} fetches each of its files once, and no other`, async ({ page }) => {
    test.setTimeout(120_000);
    const host = await hostWith({ encoding: "gzip", bytesPerSecond });
    await page.clock.install();
    await page.goto(host.url + hash);
    if (!process.env.SLOW_LINE) await page.clock.runFor(120_000);
    expect(host.requests.filter((name) => /^(extras|puzzle|meanings)/.test(name))).toEqual([]);
    await page.locator(sign).waitFor({ timeout: 100_000 });
    await expect(notice(page)).toBeHidden();
    expect(host.requests).toEqual([...new Set(host.requests)]);
    host.close();
  });
}

test("a main file that takes long gets a word, and then the game starts", async ({ page }) => {
  await page.clock.install();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app-*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("./#/palavra");
  await page.clock.runFor(17_000);
  await expect(notice(page)).toHaveText("O jogo está demorando para carregar. RECARREGAR");
  release();
  await word.ready(page);
  await expect(notice(page)).toBeHidden();
});

test("other files wait until the number game has its secret", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const asked = new Promise((resolve) => number.onRand(page, resolve));
  await page.goto("./");
  const route = await asked;
  await expect(number.message(page)).toHaveText("Sorteando…");
  expect(requests.filter((url) => /\.(wasm|txt)$/.test(url))).toHaveLength(1);
  const rest = page.waitForRequest("**/meanings-*");
  await number.reply(route, 200, '{"value": 15}');
  await rest;
});

for (const [way, comeBack] of [
  ["a press", (page) => button(page, "TENTAR DE NOVO").click()],
  ["the connection", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
  ["the tab", (page) => becomeVisible(page, true)],
]) {
  test(`a result whose code failed says so, and ${way} brings it`, async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await page.route("**/extras-*", (route) => route.abort());
    await word.open(page, "#/palavra/diaria");
    await expect(notice(page)).toBeHidden();
    await word.play(page, "borra");
    await expect(notice(page)).toContainText("Confira a conexão");
    await expect(notice(page)).toBeInViewport();
    await page.unrouteAll();
    await comeBack(page);
    await expect(page.getByTestId("streak")).toHaveText("1");
    await expect(page.getByRole("link", { name: /^JOGAR/ })).toBeVisible();
    await expect(notice(page)).toBeHidden();
  });
}

test("a hidden tab does not poll, and a visible one tries again by itself", async ({ page }) => {
  await page.clock.install();
  let attempts = 0;
  await page.route("**/app-*.wasm", (route) => route.abort().then(() => attempts++));
  await page.goto("./");
  await expect(notice(page)).toBeVisible();
  await becomeVisible(page, false);
  await page.clock.runFor(60_000);
  expect(attempts).toBe(1);
  await becomeVisible(page, true);
  await expect.poll(() => attempts).toBe(2);
  await page.unrouteAll();
  await page.clock.runFor(10_000);
  await number.ready(page);
});

for (const [fault, reply] of [
  ["a 404", { status: 404 }],
  ["a page", { contentType: "text/html", body: "<!doctype html>" }],
]) {
  test(`${fault} in place of a chunk blames no connection, and the press reloads`, async ({
    page,
  }) => {
    await page.route("**/word-*.wasm", (route) => route.fulfill(reply));
    await page.goto("./#/palavra");
    await expect(notice(page)).toContainText("versão nova");
    await page.unrouteAll();
    await Promise.all([page.waitForEvent("load"), button(page, "TENTAR DE NOVO").click()]);
    await word.ready(page);
  });
}

test("a page in place of the meanings is a failure", async ({ page }) => {
  await page.route("**/meanings-*", (route) => route.fulfill({ body: "<!doctype html>" }));
  await word.open(page, word.challenge("termo"));
  await word.play(page, "termo");
  await expect(notice(page)).toBeInViewport();
  await page.unrouteAll();
  await button(page, "TENTAR DE NOVO").click();
  await expect(page.getByTestId("meaning")).toBeVisible();
});

test("a host that serves wasm with another type works", async ({ page }) => {
  const host = await hostWith();
  host.types[".wasm"] = "application/octet-stream";
  await page.goto(host.url + word.challenge("termo"));
  await word.ready(page);
  await word.play(page, "termo");
  await expect(button(page, "ANALISAR")).toBeVisible();
  host.close();
});

test("Hoje's frame has the four dailies as links, where the page will have them", async ({
  page,
}) => {
  await page.clock.setFixedTime(december(25));
  const cards = () =>
    page
      .locator("[data-testid=today] a")
      .evaluateAll((links) =>
        links.map((link) => [link.hash, link.getBoundingClientRect().toJSON()]),
      );
  const release = await holdWasm(page);
  await page.goto("./#/hoje");
  await page.evaluate(() => document.fonts.ready);
  const before = await cards();
  expect(before).toHaveLength(4);
  release();
  await expect(page.locator(".frame")).toHaveCount(0);
  expect(await cards()).toEqual(before);
});
