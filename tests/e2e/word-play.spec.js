import * as number from "./support/number.js";
import {
  button,
  chooseMode,
  openModes,
  closeDialog,
  doubleTap,
  expect,
  linkFrom,
  outlastDoublePress,
  test,
} from "./support/test.js";
import { MISSES, challenge, open, play, playedRows, ready, result, win } from "./support/word.js";

test("a win, a reload, a new game and a loss", async ({ page }) => {
  await open(page, "#/palavra");
  await win(page, "r1");
  await page.reload();
  await expect(button(page, "NOVA PARTIDA")).toBeFocused();
  await button(page, "NOVA PARTIDA").click();
  await play(page, ...MISSES.slice(0, 6));
  await expect(result(page)).toContainText("Você perdeu");
});

test("a half-typed word survives a reload", async ({ page }) => {
  await open(page, "#/palavra");
  await page.keyboard.type("ma");
  await page.reload();
  await ready(page);
  await expect(page.locator("tr.current")).toHaveText("MA");
});

test("each game keeps its round across links, back and forward", async ({ page }) => {
  await number.openWithSecret(page, 15);
  await number.guess(page, 200);
  await chooseMode(page, "Palavra: Livre");
  await ready(page);
  await expect(page).toHaveTitle(/palavra/);
  await play(page, "aulas");
  await chooseMode(page, "4 palavras: Livre");
  await expect(page.getByTestId("board")).toHaveCount(4);
  await win(page, "r4");

  await page.goBack();
  await expect(playedRows(page)).toHaveText(["AULAS"]);
  await page.evaluate(() => history.go(-2));
  await expect(number.message(page)).toHaveText("É menor");
  await number.guess(page, 15);
  await expect(number.message(page)).toHaveText("Você acertou!!!");
  await page.evaluate(() => history.go(2));
  await expect(playedRows(page)).toHaveText(["AULAS"]);
});

test("a second tab follows the first", async ({ page, context }) => {
  await open(page, challenge("termo"));
  const other = await context.newPage();
  await open(other, challenge("termo"));
  await play(page, "termo");
  await play(other, "carta");
  for (const tab of [page, other]) await expect(playedRows(tab)).toHaveText(["TERMO"]);
});

const breakStorage = {
  bloqueou: () => Object.defineProperty(window, "localStorage", { get: () => atob("!") }),
  "Sem espaço": () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  danificados: () =>
    ["word.open", "word.results", "settings"].forEach((key) =>
      localStorage.setItem(`palpite.${key}`, "\ud800{"),
    ),
};
for (const [notice, script] of Object.entries(breakStorage)) {
  test(`playable when the notice says "${notice}"`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page, challenge("termo"));
    await play(page, "carta", "termo");
    await expect(result(page)).toContainText("Excelente");
    await expect(page.getByText(notice)).toBeInViewport();
  });
}

test("word lists that fail can be retried", async ({ page }) => {
  await page.route("**/words-*", (route) => route.abort());
  await page.goto("./#/palavra");
  await expect(page.getByText("não carregou")).toBeVisible();
  await page.unrouteAll();
  await page.locator("#load-notice button").dispatchEvent("click");
  await ready(page);
  await win(page, "r1");
});

test("a chosen word becomes a link that leaves the game in progress alone", async ({ page }) => {
  await open(page, "#/palavra");
  await play(page, "aulas");
  await chooseMode(page, "DESAFIAR UM AMIGO");
  await page.getByLabel("Escolha 1, 2 ou 4").fill("Reajo");
  const link = await linkFrom(page, "MANDAR O DESAFIO");
  await expect(page.getByText("Copiado")).toBeVisible();
  expect(link).toContain(challenge("reajo"));
  await page.goto(link);
  await expect(page.getByText("Ninguém respondeu ainda")).toBeVisible();
  await open(page, "#/palavra");
  await expect(playedRows(page)).toHaveText(["AULAS"]);
});

test("a click outside closes a dialog, and a selection that ends there does not", async ({
  page,
}) => {
  await open(page, "#/palavra");
  await button(page, "Ajustes").click();
  await outlastDoublePress(page);
  await page.getByLabel("Seu nome").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the list of modes marks the mode that is on", async ({ page }) => {
  await open(page, "#/palavra/2");
  await openModes(page);
  await expect(page.locator("dialog [aria-current]")).toHaveAccessibleName("2 palavras: Livre");
  await button(page, "Fechar").press("Space");
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("Enter still sends after a click on the mode that is on", async ({ page }) => {
  await open(page, "#/palavra/2");
  await page.keyboard.type("aulas");
  await chooseMode(page, "2 palavras: Livre");
  await page.keyboard.press("Enter");
  await expect(playedRows(page)).toHaveText(["AULAS"]);
});

/** Each way fails with the error given, or is missing. Returns what was handed out. */
async function shareWith(page, name, sheet, clipboard) {
  await page.evaluate(
    ([sheet, clipboard]) => {
      window.sent = [];
      const stub = (name, error) => async (data) => {
        if (error) throw new DOMException("", error);
        window.sent.push([name, data.text ?? data]);
      };
      navigator.share = sheet === "missing" ? undefined : stub("sheet", sheet);
      navigator.clipboard.writeText = stub("clipboard", clipboard);
    },
    [sheet, clipboard],
  );
  await button(page, name).press("Space");
  return page.evaluate(() => window.sent);
}

async function sharedText(page) {
  await open(page, challenge("termo"));
  await play(page, "torta", "termo");
  const link = await linkFrom(page);
  expect(link).toContain(`${page.url()}/duelo/`);
  return `Palpite · desafio\nPalavra 2/6\n🟩🟨🟩⬜⬜\n🟩🟩🟩🟩🟩\nSua vez:\n${link}`;
}

test("a desktop copies, offers its sheet, and falls to selectable text", async ({ page }) => {
  const text = await sharedText(page);
  expect(await shareWith(page, "COMPARTILHAR", "", "")).toEqual([["clipboard", text]]);
  await expect(page.getByText("Copiado")).toBeVisible();
  expect(await shareWith(page, "OUTRAS FORMAS", "", "")).toEqual([["sheet", text]]);
  expect(await shareWith(page, "COMPARTILHAR", "NotAllowedError", "NotAllowedError")).toEqual([]);
  await expect(page.getByLabel("Selecione e copie")).toHaveValue(text);
  await expect(page.getByText("Copiado")).toBeHidden();
});

test("a challenge keeps its maker's spelling", async ({ page }) => {
  await open(page, "#/palavra");
  await chooseMode(page, "DESAFIAR UM AMIGO");
  await page.getByLabel("Escolha 1, 2 ou 4").fill("sábia");
  const link = await linkFrom(page, "MANDAR O DESAFIO");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await ready(page);
  await play(page, "sabia");
  await expect(playedRows(page)).toHaveText(["SÁBIA"]);
});

test("Enter sends the word after help is opened and closed with the mouse", async ({ page }) => {
  await open(page, challenge("termo"));
  await page.keyboard.type("carta");
  await button(page, "Como jogar").click();
  await button(page, "Fechar").click();
  await page.keyboard.press("Enter");
  await expect(playedRows(page)).toHaveText(["CARTA"]);
});

test("a dialog opened by keyboard gives the focus back to its button", async ({ page }) => {
  await open(page, "#/palavra");
  await button(page, "Ajustes").press("Enter");
  await expect(button(page, "Fechar")).toBeFocused();
  await closeDialog(page);
  await expect(button(page, "Ajustes")).toBeFocused();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("sharing opens the sheet, and copying stays on offer", async ({ page }) => {
    const text = await sharedText(page);
    expect(await shareWith(page, "COMPARTILHAR", "", "")).toEqual([["sheet", text]]);
    expect(await shareWith(page, "COMPARTILHAR", "AbortError", "")).toEqual([]);
    expect(await shareWith(page, "COPIAR", "", "")).toEqual([["clipboard", text]]);
    for (const sheet of ["missing", "NotAllowedError"]) {
      expect(await shareWith(page, "COMPARTILHAR", sheet, "")).toEqual([["clipboard", text]]);
    }
  });

  test("a double tap on the winning ENVIAR, or on NOVA PARTIDA, is one action", async ({
    page,
  }) => {
    await open(page, challenge("termo"));
    await page.keyboard.type("termo");
    await page.evaluate(() => {
      window.pressed = [];
      document.addEventListener(
        "click",
        ({ target }) => window.pressed.push(target.textContent),
        true,
      );
    });
    await doubleTap(page, button(page, "ENVIAR"));
    await outlastDoublePress(page);
    await doubleTap(page, button(page, "NOVA PARTIDA"));
    await expect(page.locator("tr.current")).toHaveText("");
    expect(await page.evaluate(() => window.pressed)).toEqual(["ENVIAR", "NOVA PARTIDA"]);
  });
});
