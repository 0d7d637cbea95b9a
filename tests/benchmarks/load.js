// First and return visits on a slow phone, beside a bare Leptos page.
import { readFileSync } from "node:fs";
import { hostSite } from "../lib/static-host.js";
import { readSite } from "../lib/files.js";
import { PHONE, browser, finish, medians, newPage, onBothSites, typeTimed } from "./harness.js";

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/**
 * Runs in the page, before its own scripts.
 * @param {string} playable the selector that matches once a guess can be sent
 */
function observe(playable) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift", buffered: true });

  const playableAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(playable)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });

  const figures = playableAt.then(async (playable) => {
    await new Promise((settled) => setTimeout(settled, 600));
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return { "first paint": paint.startTime, playable, "layout shift": shift };
  });
  Reflect.set(window, "figures", figures);
}

/**
 * @param {string} url
 * @param {string} playable
 * @param {{ keys?: string, profile?: import("@playwright/test").BrowserContext }} options
 * @returns {Promise<Record<string, number>>}
 */
async function load(url, playable, { keys, profile } = {}) {
  const { page, session } = await newPage(4, profile);
  let bytes = 0;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  // Chromium counts a data URL as a download, though its bytes came in the page.
  const inlined = new Set();
  session.on("Network.requestWillBeSent", ({ requestId, request }) => {
    if (request.url.startsWith("data:")) inlined.add(requestId);
  });
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    if (!inlined.has(requestId)) bytes += encodedDataLength;
  });
  await page.addInitScript(observe, playable);
  await page.goto(url, { waitUntil: "commit" });
  const figures = {
    ...(await page.evaluate(() => Reflect.get(window, "figures"))),
    KB: bytes / 1000,
  };
  if (keys) {
    // Until the rest of the app has come.
    await page.waitForTimeout(5000);
    figures["key to paint"] = await typeTimed(page, keys);
  }
  await page.close();
  return figures;
}

/** @type {(url: string, playable: string) => Promise<Record<string, number>>} */
async function returnTo(url, playable) {
  const profile = await browser.newContext(PHONE);
  const first = await profile.newPage();
  await first.goto(url);
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  const figures = await load(url, playable, { profile });
  await profile.close();
  return figures;
}

const NUMBER = ".guess-form button:enabled";
/** It takes guesses as soon as it runs, and marks them once it has its words. */
const [WORD, WITH_WORDS] = ["#app > .word", "[data-ready]"];
const [TODAY, TURMA] = ["[data-testid=today]", "[data-testid=standing]"];
const TURMA_LINK = readFileSync("tests/fixtures/turmas/link.txt", "utf8").trim();
const bare = await hostSite(readSite("target/bare-site"), { brotli: true });
const results = await medians({
  bare: () => load(bare.url, "button:enabled"),
  ...onBothSites({
    number: (url) => load(url, NUMBER, { keys: "150" }),
    word: (url) => load(`${url}#/palavra`, WORD),
    "word, with its list": (url) => load(`${url}#/palavra`, WITH_WORDS, { keys: "carta" }),
    "4 boards, with its list": (url) => load(`${url}#/palavra/4`, WITH_WORDS, { keys: "carta" }),
    hoje: (url) => load(`${url}#/hoje`, TODAY),
    "a turma's link": (url) => load(url + TURMA_LINK, TURMA),
    "return: hoje": (url) => returnTo(`${url}#/hoje`, TODAY),
    "return: a turma's link": (url) => returnTo(url + TURMA_LINK, TURMA),
    "return: number": (url) => returnTo(url, NUMBER),
    "return: word, with its list": (url) => returnTo(`${url}#/palavra`, WITH_WORDS),
  }),
});
for (const [name, figures] of Object.entries(results)) {
  const yardsticks = { bare: results.bare, release: results[`${name} (release)`] };
  for (const [yardstick, other] of Object.entries(yardsticks)) {
    if (other) figures[`÷ ${yardstick}`] = Number((figures.playable / other.playable).toFixed(2));
  }
}
console.table(results);
bare.close();
await finish();
