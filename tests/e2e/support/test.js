import { test as base, expect } from "@playwright/test";

const port = Number(process.env.E2E_PORT ?? 8790);
export const RAND = `http://127.0.0.1:${port + 1}/rand`;
export const FAILING_RAND = `http://127.0.0.1:${port + 2}/rand`;

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Every test also fails on a panic, a policy violation or a request to anywhere else. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (/panicked|Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  // A dialog that has just closed is still going back in the history, which would undo a `goto`.
  page: async ({ page }, use) => {
    const goto = page.goto.bind(page);
    page.goto = async (...address) => {
      await page.waitForFunction(
        () => !history.state?.dialogs || document.querySelector("dialog[open]"),
      );
      return goto(...address);
    };
    await use(page);
  },
});

export { expect };

/** `name` is streak, record, games or won. */
export const figure = (page, name) => page.locator(`[data-figure=${name}] b`);

/** What a press of that button copies. */
export async function copiedBy(page, name = /^COMPARTILHAR/) {
  await page.evaluate(() => {
    window.copied = undefined;
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await button(page, name).last().press("Space");
  if (await page.getByText("Quem está desafiando?").isVisible()) {
    await button(page, "MANDAR O DESAFIO").press("Space");
  }
  return page.evaluate(() => window.copied);
}

export const linkFrom = async (page, name) => (await copiedBy(page, name)).split(/\s/).at(-1);

/** In the dialog of statistics, the ways to move a history are folded away. */
export async function openStatistics(page, ways) {
  await button(page, "Estatísticas").click();
  await page.getByText(`${ways} outro aparelho`).press("Space");
}

export async function importFile(page, content) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "IMPORTAR").click();
  await (
    await chooser
  ).setFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

/** Brasília time, on a day of December 2026. */
export const december = (day, time = "12:00:00") => new Date(`2026-12-${day}T${time}-03:00`);

export async function openModes(page) {
  await page.locator("#app > main .places button").click();
  await expect(page.getByRole("dialog", { name: "Jogos" })).toBeVisible();
}

/** `name` is such as "2 palavras: Livre". A game of the other tab takes a visit to that tab first. */
export async function chooseMode(page, name) {
  const tab = /^(Número|Detetive|Mentiroso)/.test(name)
    ? "Número"
    : /alavra/.test(name) && "Palavra";
  const link = page.locator("main .places").getByRole("link", { name: tab || "Número" });
  if (tab && (await link.count()) > 0) {
    await link.dispatchEvent("click");
    await expect(page.locator("#app > main .places button")).toContainText(tab);
  }
  await openModes(page);
  await page.getByRole("dialog").getByRole("link", { name }).click();
}

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.waitForFunction(() => !history.state?.dialogs);
}

export async function doubleTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** The page takes a quicker press on something new for the second half of a double one. */
export const outlastDoublePress = (page) => page.waitForTimeout(400);

/** Keeps the wasm from arriving until the function that this returns is called. */
export async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}
