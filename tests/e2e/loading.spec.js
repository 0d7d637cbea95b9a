import * as number from "./support/number.js";
import { RAND, chooseMode, december, expect, holdWasm, test } from "./support/test.js";
import * as word from "./support/word.js";

const boxes = (page) =>
  page
    .locator(".title, input, table, .display, .keyboard, .picker, .places, .dailies")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

test("each hash shows its own frame before the wasm", async ({ page }) => {
  await holdWasm(page);
  for (const [hash, boards] of [
    ["#/Palavra", 1],
    ["#/nada", 0],
    ["#/palavra/4?fbclid=x", 4],
    ["#%2Fpalavra%2F2.", 2],
    ["#/palavra/4/diaria/1", 4],
    [word.challenge("termo", "carta"), 2],
    [word.challenge("termo", "carta", "sinal", "mamao"), 4],
    [word.challenge("termo"), 1],
  ]) {
    await page.goto(`./${hash}`);
    await expect(page.locator(".frame table")).toHaveCount(boards);
  }
});

for (const [hash, title, ready] of [
  ["", "QUAL É O NÚMERO?", number.ready],
  ["#/numero/detetive", "Qual é o número?", number.ready],
  ["#/hoje", "Hoje", (page) => expect(page.getByText("25 de dezembro")).toBeVisible()],
  ["#/palavra", "Qual é a palavra?", word.ready],
  ["#/palavra/2", "Qual é a palavra?", word.ready],
  ["#/palavra/4/diaria/1", "Qual é a palavra?", word.ready],
]) {
  test(`"${hash}" shows its frame before the wasm, and nothing moves after`, async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    const release = await holdWasm(page);
    await page.goto(`./${hash}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await page.evaluate(() => document.fonts.ready);
    const before = await boxes(page);
    release();
    await ready(page);
    expect(await boxes(page)).toEqual(before);
  });
}

test("numbers sent before the wasm are played one by one when the secret comes", async ({
  page,
}) => {
  let requests = 0;
  await number.onRand(page, (route) => number.reply(route, 200, `{"value": ${99 + ++requests}}`));
  const release = await holdWasm(page);
  await page.goto("./");
  for (const guess of [15, 20]) await number.guess(page, guess);
  await page.keyboard.type("3");

  release();
  await number.expectLed(page, 20);
  await number.guess(page, 0);
  await expect(page.locator(".tries li")).toHaveText([/^15/, /^20/, /^30/]);
  expect(requests).toBe(1);
});

test("letters typed and tapped before the wasm are kept, and sent if they were", async ({
  page,
}) => {
  const release = await holdWasm(page);
  await page.goto(`./${word.challenge("termo")}`);
  await page.keyboard.type("for");
  await page.locator("[data-key=c]").click();
  await page.keyboard.type("a\nsinal\nte");

  release();
  await expect(word.playedRows(page)).toHaveText(["FORÇA", "SINAL"]);
  await expect(word.currentRow(page)).toHaveText("TE");
  await expect(word.field(page)).toBeFocused();
});

test("what was sent before the wasm is not played in another puzzle", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto(`./${word.challenge("termo")}`);
  await word.play(page, "carta");
  await expect(page.getByTestId("message")).toHaveText("Aguardando o jogo: CARTA");
  await page.goto(`./${word.challenge("carta")}`);
  release();
  await word.ready(page);
  await word.play(page, "sinal");
  await expect(word.playedRows(page)).toHaveText(["SINAL"]);
});

test("the other game can be opened while the first still loads", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("./#/palavra");
  await page.goto("./#/");
  release();
  await number.winByHalving(page);
  await expect(page.getByRole("main")).toHaveCount(1);
});

test("a browser that cannot parse the other scripts is told that it is too old", async ({
  browser,
}) => {
  // A page of its own, since the usual one fails on an error.
  const page = await browser.newPage({ bypassCSP: true });
  await page.route("**/palpite/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/\?\?|\|\|=/g, "@") });
  });
  await page.goto("./");
  await expect(page.locator(".notice:visible")).toHaveText([/antigo demais/]);
  await page.close();
});

test("only a browser below the floor is told so", async ({ page }) => {
  await word.open(page, "#/palavra");
  await expect(page.getByText("antigo demais")).toBeHidden();
  const safari163 = () => {
    const known = matchMedia;
    window.matchMedia = (query) => known(query.includes(">=") ? "not all" : query);
  };
  for (const makeOld of [safari163, () => (CSS.supports = () => false)]) {
    const old = await page.context().newPage();
    await old.addInitScript(makeOld);
    await old.goto("./");
    await expect(old.getByText("antigo demais")).toBeInViewport();
  }
});

test("a browser with WebAssembly turned off is told that, and nothing of the network", async ({
  page,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.locator("#load-notice")).not.toHaveAttribute("hidden");
  await expect(page.locator(".notice:visible")).toHaveText([/WebAssembly está desligado/]);
});

test("keys pressed in the number game do not reach the word game", async ({ page }) => {
  await word.open(page, "#/palavra");
  await page.keyboard.type("ca");
  await chooseMode(page, "Número: Livre");
  await number.ready(page);
  await page.keyboard.type("12");
  await page.keyboard.press("Backspace");
  await expect(number.field(page)).toHaveValue("1");
  await page.goBack();
  await expect(word.currentRow(page)).toHaveText("CA");
});

test("with the draw on the device, nothing contacts the API's host", async ({ page }) => {
  const preconnect = page.locator("link[rel=preconnect]");
  await page.goto("./");
  await expect(preconnect).toHaveAttribute("href", RAND);

  await page.evaluate(() => localStorage.setItem("palpite.settings", "palpite 1\ndevice 1\n"));
  await number.ready(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.reload();
  await number.ready(page);
  await expect(preconnect).toHaveCount(0);
  expect(requests.filter((url) => url.startsWith(RAND))).toEqual([]);
});

test("the policy allows the rand endpoint, and nothing else on its server", async ({ browser }) => {
  // A page of its own, since the usual one fails on a violation.
  const page = await browser.newPage();
  await page.goto("./");
  const reaches = (url) =>
    page.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => true,
          () => false,
        ),
      url,
    );
  expect(await reaches(`${RAND}?min=1&max=2`)).toBe(true);
  expect(await reaches(new URL("/other", RAND).href)).toBe(false);
  await expect(page.addScriptTag({ content: "window.injected = true" })).rejects.toThrow(/Policy/);
  await page.close();
});

test("the link preview's picture is part of the site", async ({ page, request }) => {
  await page.goto("./");
  const picture = await page.locator('[property="og:image"]').getAttribute("content");
  expect((await request.get(picture)).headers()["content-type"]).toBe("image/png");
});
