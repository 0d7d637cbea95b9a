// What the browser benchmarks share.
import { chromium } from "@playwright/test";
import { launchOptions } from "../lib/chromium.js";
import { hostSite } from "../lib/static-host.js";
import { readSite } from "../lib/files.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, number>} Figures */

export const browser = await chromium.launch(launchOptions);
export const site = await hostSite(readSite(process.env.BENCH_SITE ?? "target/bench-site"), {
  encoding: "br",
});
const RUNS = Number(process.env.BENCH_RUNS ?? 7);

export async function finish() {
  await browser.close();
  site.close();
}

export const PHONE = { viewport: { width: 360, height: 640 } };

/**
 * A phone-sized page, in a new profile unless one is given.
 * @param {import("@playwright/test").BrowserContext} [profile]
 */
export async function newPage(cpuSlowdown = 1, profile) {
  const page = await (profile?.newPage() ?? browser.newPage({ ...PHONE, serviceWorkers: "block" }));
  const session = await page.context().newCDPSession(page);
  // The browser is still busy for a while with making this profile and removing the last.
  await page.waitForTimeout(1000);
  await session.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
  return { page, session };
}

/**
 * Runs the measurements in turn, several times, so that drift touches all alike.
 * @type {(measurements: Record<string, () => Promise<Figures>>) => Promise<Record<string, Figures>>}
 */
export async function medians(measurements) {
  /** @type {Record<string, Figures[]>} */
  const runs = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [name, measure] of Object.entries(measurements))
      (runs[name] ??= []).push(await measure());
  }
  /** @type {(all: Figures[]) => Figures} */
  const middle = (all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))]));
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, middle(all)]));
}

/** @type {(values: number[]) => number} */
export const median = (values) =>
  Number(values.toSorted((a, b) => a - b)[values.length >> 1].toPrecision(4));

/**
 * Milliseconds from pressing `key` to the end of the first frame in which `selector` matches.
 * @type {(page: Page, key: string, selector?: string) => Promise<number>}
 */
export async function pressToPaint(page, key, selector = "body") {
  const watch = await page.evaluateHandle((selector) => {
    /** @type {Promise<number>} */
    const elapsed = new Promise((resolve) => {
      const onKey = (/** @type {Event} */ { timeStamp }) => {
        const onFrame = () => {
          if (!document.querySelector(selector)) return void requestAnimationFrame(onFrame);
          // A message sent during a frame arrives once it is painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        };
        requestAnimationFrame(onFrame);
      };
      addEventListener("keydown", onKey, { once: true, capture: true });
    });
    return { elapsed };
  }, selector);
  await page.keyboard.press(key);
  return watch.evaluate(({ elapsed }) => elapsed);
}

/**
 * Types at a brisk human pace, and returns the median time from a key to its paint.
 * @type {(page: Page, text: string) => Promise<number>}
 */
export async function typeTimed(page, text) {
  const times = [];
  for (const key of text) {
    await page.waitForTimeout(120);
    times.push(await pressToPaint(page, key));
  }
  return median(times);
}

/** @type {(page: Page, url: string) => Promise<void>} */
export async function openWordGame(page, url) {
  await page.goto(url);
  await page.waitForSelector("[data-ready]");
  // By the time that a player wants the rest of the app, it has come.
  await page.waitForTimeout(2500);
}

/** @type {(page: Page, guesses: string[]) => Promise<void>} */
export async function play(page, guesses) {
  for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
}
