import { button, expect, test } from "./support/test.js";
import { challenge, currentRow, field, open, play, playedRows } from "./support/word.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => open(page, challenge("termo")));

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Drives Chromium's own input-method path, as a dead key or a phone's keyboard does. */
async function compose(page, stages) {
  const session = await page.context().newCDPSession(page);
  for (const text of stages.slice(0, -1)) {
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await session.send("Input.insertText", { text: stages.at(-1) });
}

const ways = {
  "a dead key": async (page) => {
    await page.keyboard.type("maç");
    await compose(page, ["~", "ã"]);
    await page.keyboard.type("s");
  },
  "a composed word": (page) => compose(page, ["m", "ma", "mac", "maca", "macas", "maçãs "]),
  "pasted capitals": (page) => paste(page, "MAÇÃS"),
  "pasted decomposed text": (page) => paste(page, "maçãs".normalize("NFD")),
  "a paste outside the field": async (page) => {
    await field(page).blur();
    await paste(page, "maçãs");
  },
  "a paste outside the field, with Caps Lock": async (page) => {
    await field(page).blur();
    await page.evaluate(() => navigator.clipboard.writeText("maçãs"));
    const session = await page.context().newCDPSession(page);
    const controlV = { key: "V", code: "KeyV", windowsVirtualKeyCode: 86, modifiers: 2 };
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...controlV });
  },
  "a composed word with a sixth letter": (page) =>
    compose(page, ["maçã", "maçãs", "maçãss", "maçãss"]),
};
for (const [name, type] of Object.entries(ways)) {
  test(`MAÇÃS by ${name}`, async ({ page }) => {
    await type(page);
    await expect(currentRow(page)).toHaveText("MAÇÃS");
    await page.keyboard.press("Enter");
    await expect(playedRows(page)).toHaveText(["MAÇÃS"]);
  });
}

test("a sixth key is ignored, and a longer paste stays whole", async ({ page }) => {
  await page.keyboard.type("cartas");
  await expect(field(page)).toHaveValue("carta");
  await page.keyboard.press("ControlOrMeta+a");
  await paste(page, "cartas");
  await expect(field(page)).toHaveValue("cartas");
  await expect(button(page, "ENVIAR")).toBeDisabled();
  await expect(page.getByTestId("message")).toHaveText("O texto tem mais de 5 letras");
  await page.keyboard.press("Backspace");
  await expect(button(page, "ENVIAR")).toBeEnabled();
});

test("no word field is autocorrected", async ({ page }) => {
  await expect(field(page)).toHaveAttribute("autocorrect", "off");
  await page.goto("./#/desafio");
  await expect(page.getByLabel("Escolha 1, 2 ou 4")).toHaveAttribute("autocorrect", "off");
});

test("a clicked key, typed letters and Enter make one guess", async ({ page }) => {
  await page.locator("[data-key=p]").click();
  await play(page, "EDRA");
  await expect(playedRows(page)).toHaveText(["PEDRA"]);
  await expect(currentRow(page)).toHaveText("");
});

test("nothing is lost while tiles flip, and they stay still if motion is reduced", async ({
  page,
}) => {
  await play(page, "carta", "sinal", "torta");
  await expect(playedRows(page)).toHaveText(["CARTA", "SINAL", "TORTA"]);
  await expect(page.locator(".flip td").first()).toHaveCSS("animation-name", "flip");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".flip td").first()).toHaveCSS("animation-name", "none");
});

test("the row fills in any order, by tile and by arrows", async ({ page }) => {
  await currentRow(page).locator("td").nth(3).click();
  await compose(page, ["~", "ã"]);
  await page.keyboard.type("o");
  await expect(currentRow(page).locator("td")).toHaveText(["", "", "", "Ã", "O"]);
  await expect(button(page, "ENVIAR")).toBeDisabled();
  await page.keyboard.press("ArrowRight");
  await paste(page, "am");
  await page.keyboard.press("Home");
  await play(page, "m");
  await expect(playedRows(page)).toHaveText(["MAMÃO"]);
});

test("a dialog takes the focus and the keys, and gives them back on Escape", async ({ page }) => {
  await button(page, "Como jogar").click();
  await expect(button(page, "Fechar")).toBeFocused();
  await page.keyboard.type("abc");
  await page.keyboard.press("Escape");
  await expect(field(page)).toBeFocused();
  await play(page, "carta");
  await expect(playedRows(page)).toHaveText(["CARTA"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a double tap types two letters, with no zoom and no phone keyboard", async ({ page }) => {
    const { x, y } = await page.locator("[data-key=r]").boundingBox();
    await page.touchscreen.tap(x + 9, y + 9);
    await page.touchscreen.tap(x + 9, y + 9);
    await expect(currentRow(page)).toHaveText("RR");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(field(page)).not.toBeFocused();
  });
});
