import { readFileSync } from "node:fs";
import { hostSite } from "../lib/static-host.js";
import { readSite } from "../lib/files.js";
import * as number from "./support/number.js";
import { button, chooseMode, expect, outlastDoublePress, test as base } from "./support/test.js";
import * as word from "./support/word.js";
import { offlineWorker } from "./support/worker.js";

const HASH = /(?<!meanings)-[0-9a-f]{16}\b/g;
const NEXT_HASH = `-${"f".repeat(16)}`;

/** A host for this test alone, so that it can be shut down or given another release. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright asks for the pattern.
  host: async ({}, use) => {
    const site = readSite("target/e2e-site");
    const host = await hostSite(site, { cachesForGood: true });
    await use({ ...host, site });
    host.close();
  },
});
test.use({ serviceWorkers: "allow" });

/** Replaces the release with one in which the games and the word lists are new files. */
function publishNext(site) {
  for (const [name, body] of [...site]) {
    site.delete(name);
    const namesOthers = /\.(html|js)$/.test(name);
    site.set(
      name.replace(HASH, NEXT_HASH),
      namesOthers ? Buffer.from(String(body).replace(HASH, NEXT_HASH)) : body,
    );
  }
  site.set("sw.js", offlineWorker(site));
}

/** Makes it the site that a build with that `RAND_URL` gives. */
function setRandUrl(site, url) {
  const html = String(site.get("index.html")).replace(/"http:[^"]*\/rand"/, `"${url}"`);
  site.set("index.html", Buffer.from(html));
  site.set("sw.js", offlineWorker(site));
}

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Which releases the page's files came from. */
async function releases(page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const hashes = String(urls).match(HASH);
  return [...new Set(hashes.map((hash) => (hash === NEXT_HASH ? "next" : "first")))];
}

const comeBackToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const reloadOf = (page) => page.waitForEvent("load");

/** Has the browser look for a release, and waits until its worker controls the page. */
const takeOver = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
    await (await navigator.serviceWorker.getRegistration()).update();
    await changed;
  });

for (const hash of ["#/", "#/palavra"]) {
  test(`after one visit to ${hash}, both games play with no network`, async ({
    page,
    context,
    host,
  }) => {
    await visit(page, host.url + hash);
    host.close();
    await context.setOffline(true);

    await page.goto(`${host.url}?via=chat#/palavra/4`);
    await word.ready(page);
    await word.win(page, "r4");
    await button(page, "ANALISAR").click();
    await expect(page.getByTestId("review")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByTestId("meaning")).toHaveCount(4);
    await chooseMode(page, "Número: Livre");
    await button(page, "JOGAR SEM CONEXÃO").click();
    await number.winByHalving(page);
  });
}

test("the rand API is never cached, even in the site's own folder", async ({ page, host }) => {
  setRandUrl(host.site, "./rand.txt");
  await visit(page, host.url);
  for (const value of [15, 16]) {
    host.site.set("rand.txt", Buffer.from(JSON.stringify({ value })));
    await outlastDoublePress(page);
    await button(page, "NOVA PARTIDA").click();
    expect(await number.winByHalving(page)).toBe(value);
  }
});

test("a new release leaves a game alone, and takes over at the next page", async ({
  page,
  host,
}) => {
  await visit(page, host.url + word.challenge("termo"));
  await word.play(page, "carta");
  publishNext(host.site);
  await takeOver(page);

  await word.play(page, "sinal", "termo");
  await expect(button(page, "ANALISAR")).toBeVisible();
  expect(await releases(page)).toEqual(["first"]);
  await Promise.all([
    reloadOf(page),
    page.getByRole("link", { name: "Hoje", exact: true }).click(),
  ]);
  await page.goBack();
  await expect(word.playedRows(page)).toHaveText(["CARTA", "SINAL", "TERMO"]);
  expect(await releases(page)).toEqual(["next"]);
});

test("a new release waits while records are in memory only", async ({ page, host }) => {
  await visit(page, host.url + word.challenge("termo"));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await word.play(page, "carta");
  publishNext(host.site);
  await takeOver(page);
  await comeBackToTab(page);
  await page.getByRole("link", { name: "Hoje", exact: true }).click();
  await expect(page.getByTestId("today")).toHaveCount(4);
  await page.goBack();
  await expect(word.playedRows(page)).toHaveText(["CARTA"]);
  expect(await releases(page)).toEqual(["first"]);
});

test("a file that drops during the first install does not cost offline play", async ({
  page,
  host,
}) => {
  const licenses = host.site.get("licenses.txt");
  host.site.delete("licenses.txt");
  await page.goto(host.url);
  await expect.poll(() => host.requests).toContain("licenses.txt");
  await expect
    .poll(() =>
      page.evaluate(() =>
        navigator.serviceWorker.getRegistration().then((it) => it?.installing?.state),
      ),
    )
    .toBeUndefined();
  host.site.set("licenses.txt", licenses);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 5000 });
  expect(host.requests.filter((name) => name.startsWith("extras"))).toHaveLength(1);
});

test("an update to a site built with no API keeps the round, and then asks for no number", async ({
  page,
  host,
}) => {
  await number.onRand(page.context(), (route) => number.reply(route, 200, '{"value": 15}'));
  await visit(page, `${host.url}#/numero/mentiroso`);
  await number.ready(page);
  await number.guess(page, 200);

  publishNext(host.site);
  setRandUrl(host.site, "device");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await Promise.all([reloadOf(page), comeBackToTab(page)]);
  await number.expectLed(page, 200);

  await chooseMode(page, "Número: Livre");
  await number.expectLed(page, 0);
  await number.winByHalving(page);
  await expect(page.locator(".context .badge")).toHaveText("");
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

/** Has the browser look for a release, and gives the state in which its worker comes to rest. */
const installOutcome = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });

const named = (site, pattern) => [...site.keys()].find((name) => pattern.test(name));

for (const [fault, spoil] of Object.entries({
  "the old page": (site, old) => site.set("index.html", old.get("index.html")),
  "a missing file": (site) => site.delete(named(site, /^word-.*wasm/)),
  "a cut file": (site) => site.set(named(site, /^word-.*wasm/), Buffer.from("\0asm")),
})) {
  test(`a release with ${fault} is not installed until its upload ends`, async ({ page, host }) => {
    await visit(page, host.url);
    const old = new Map(host.site);
    publishNext(host.site);
    const whole = new Map(host.site);
    spoil(host.site, old);
    expect(await installOutcome(page)).toBe("redundant");

    whole.forEach((body, name) => host.site.set(name, body));
    await Promise.all([reloadOf(page), comeBackToTab(page)]);
    await number.ready(page);
    expect(await releases(page)).toEqual(["next"]);
  });
}

test("a retry goes past a cut file in the browser's cache", async ({ page, host }) => {
  const name = named(host.site, /^app-.*wasm$/);
  const whole = host.site.get(name);
  host.site.set(name, whole.subarray(0, 5000));
  await page.goto(host.url);
  await expect(button(page, "TENTAR DE NOVO")).toBeVisible();
  host.site.set(name, whole);
  await button(page, "TENTAR DE NOVO").click();
  await number.ready(page);
});

test("a good release takes over from one that does not start", async ({ page, host }) => {
  await visit(page, host.url);
  const good = new Map(host.site);
  publishNext(host.site);
  const name = named(host.site, /^app-.*wasm/);
  host.site.set(name, Buffer.alloc(host.site.get(name).length));
  host.site.set("sw.js", offlineWorker(host.site));
  await comeBackToTab(page);
  await expect(button(page, "TENTAR DE NOVO")).toBeVisible();

  good.forEach((body, name) => host.site.set(name, body));
  await button(page, "TENTAR DE NOVO").click();
  await number.ready(page);
  expect(await releases(page)).toEqual(["first"]);
});

test("an emptied cache is filled again", async ({ page, context, host }) => {
  const cachedFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await visit(page, host.url);
  const whole = await cachedFiles();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(cachedFiles).toBe(whole);

  host.close();
  await context.setOffline(true);
  await page.goto(`${host.url}?again#/palavra`);
  await word.ready(page);
});

test("a copy in a sub-folder of another takes it for no new release", async ({ page, host }) => {
  for (const [name, body] of [...host.site]) host.site.set(`b/${name}`, body);
  await visit(page, host.url);
  await page.goto(`${host.url}b/`);
  await page.waitForFunction(() =>
    navigator.serviceWorker.controller.scriptURL.endsWith("/b/sw.js"),
  );
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe(
    "navigate",
  );
});

test("the dev server takes its address back from a release", async ({ page, host }) => {
  await visit(page, `${host.url}#/palavra`);
  host.site.set("index.html", Buffer.from("<h1>In development</h1>"));
  host.site.set("sw.js", readFileSync("assets/worker/retire.js"));
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("In development");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("opening the app moves it to a new release", async ({ page, host }) => {
  await visit(page, host.url);
  publishNext(host.site);
  await page.goto(`${host.url}?again`);
  await expect.poll(() => releases(page).catch(() => [])).toEqual(["next"]);
});

test("Chromium finds the app installable", async ({ page, context, host }) => {
  await visit(page, host.url);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const errors = installabilityErrors.map(({ errorId }) => errorId);
  // Every test's profile is an incognito one.
  expect(errors.filter((id) => id !== "in-incognito")).toEqual([]);
  const { errors: manifestErrors, data, manifest } = await session.send("Page.getAppManifest");
  expect(manifestErrors).toEqual([]);
  // Its identity must stay what the first release made it.
  expect([manifest.id, manifest.startUrl]).toEqual([host.url, `${host.url}#/hoje`]);
  for (const icon of JSON.parse(data).icons) expect([...host.site.keys()]).toContain(icon.src);
});
