// First and return visits on a slow phone, beside a bare Leptos page.
import { readFileSync } from "node:fs";
import { hostSite } from "../lib/static-host.js";
import { readSite } from "../lib/files.js";
import { PHONE, browser, finish, medians, newPage, site, typeTimed } from "./harness.js";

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
    await page.waitForTimeout(3000);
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
/** It has its words, and so marks guesses. */
const WORD = "[data-ready]";
/** Not the static frame's. */
const TODAY = "#app > main [data-testid=today]";
const TURMA = ".invitation .names button";
const TURMA_LINK = readFileSync("tests/fixtures/turmas/link.txt", "utf8").trim();
const bare = await hostSite(readSite("target/bare-site"), { encoding: "br" });
const { url } = site;
const results = await medians({
  bare: () => load(bare.url, "button:enabled"),
  number: () => load(url, NUMBER, { keys: "150" }),
  detective: () => load(`${url}#/numero/detetive/diaria`, NUMBER),
  word: () => load(`${url}#/palavra`, WORD),
  "4 boards": () => load(`${url}#/palavra/4`, WORD, { keys: "carta" }),
  hoje: () => load(`${url}#/hoje`, TODAY),
  "a turma's link": () => load(url + TURMA_LINK, TURMA),
  "return: number": () => returnTo(url, NUMBER),
  "return: word": () => returnTo(`${url}#/palavra`, WORD),
  "return: hoje": () => returnTo(`${url}#/hoje`, TODAY),
});
for (const figures of Object.values(results)) {
  figures["÷ bare"] = Number((figures.playable / results.bare.playable).toFixed(2));
}
console.table(results);
bare.close();
await finish();
