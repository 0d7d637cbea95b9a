// Two thumbs, the Back button and small screens.
import * as number from "./support/number.js";
import {
  button,
  chooseMode,
  closeDialog,
  december,
  expect,
  holdWasm,
  openModes,
  outlastDoublePress,
  test,
} from "./support/test.js";
import * as word from "./support/word.js";

const FOUR = ["termo", "carta", "sinal", "mamao"];

test.use({ hasTouch: true, isMobile: true });

/** Plays steps such as "+p +a -p -a": a finger lands on a key, or leaves it. "~p" drags it. */
async function touch(page, steps) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  for (const [id, step] of steps.split(" ").entries()) {
    const name = step.slice(1);
    const send = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    if (step[0] === "+") {
      const key = name.length > 1 ? button(page, name) : page.locator(`[data-key=${name}]`);
      const { x, y } = await key.boundingBox();
      fingers.set(name, { x: x + 12, y: y + 12, id });
      await send("touchStart", [...fingers.values()]);
    } else if (step[0] === "~") {
      fingers.get(name).y -= 60;
      await send("touchMove", [...fingers.values()]);
    } else {
      await send("touchEnd", [fingers.get(name)]);
      fingers.delete(name);
    }
  }
}

test("each touch types its letter once, in the order pressed, and a scroll types none", async ({
  page,
}) => {
  await word.open(page, word.challenge("termo"));
  for (const [steps, row] of [
    ["+p +a -p -a", "PA"],
    ["+s +t -t -s", "PAST"],
    ["+x ~x -x", "PAST"],
    ["+LIMPAR +f -LIMPAR +a -f -a", "FA"],
  ]) {
    await touch(page, steps);
    await expect(word.currentRow(page)).toHaveText(row);
  }
  await touch(page, "+l +s -l +o -s +ENVIAR -ENVIAR -o");
  await expect(word.playedRows(page)).toHaveText(["FALSO"]);
  await expect(word.currentRow(page)).toHaveText("");
});

test("overlapping thumbs type on the frame too, where a guess shows as waiting", async ({
  page,
}) => {
  const release = await holdWasm(page);
  await page.goto(`./${word.challenge("termo")}`);
  await touch(page, "+p +a -p -a");
  await expect(page.getByTestId("message")).toHaveText("Aguardando o jogo: PA");
  release();
  await word.ready(page);
  await expect(word.currentRow(page)).toHaveText("PA");
});

test("Back closes one dialog and nothing else", async ({ page }) => {
  await page.clock.setFixedTime(december(25));
  await page.goto("./#/hoje");
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await page.clock.setFixedTime(december(26));
  await button(page, "Estatísticas").click();
  await button(page, "APAGAR TUDO").click();
  for (const left of [1, 0]) {
    await expect(page.getByRole("dialog")).toHaveCount(left + 1);
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(left);
  }
  await expect(page.getByTestId("day")).toHaveText("#25");
  await page.goBack();
  await expect(page).toHaveURL(/hoje$/);
});

test("a dialog that was closed, left by a link or reloaded costs no press of Back", async ({
  page,
}) => {
  await page.goto("./#/hoje");
  await word.open(page, "#/palavra");
  await openModes(page);
  await closeDialog(page);
  await outlastDoublePress(page);
  await openModes(page);
  await page.reload();
  await page.waitForFunction(() => !history.state);
  await chooseMode(page, "2 palavras: Livre");
  await expect(page).toHaveURL(/2$/);
  for (const hash of [/palavra$/, /hoje$/]) {
    await page.goBack();
    await expect(page).toHaveURL(hash);
  }
});

test("Forward still works after a link was pasted over a dialog", async ({ page }) => {
  await word.open(page, "#/palavra");
  await openModes(page);
  await word.open(page, "#/palavra/2");
  await page.goBack();
  await expect(page.getByTestId("board")).toHaveCount(1);
  await outlastDoublePress(page);
  await page.goForward();
  await expect(page.getByTestId("board")).toHaveCount(2);
});

test("nothing unseen takes taps in or below the top bar", async ({ page }) => {
  await word.open(page, "#/palavra");
  expect(await page.evaluate(() => document.elementFromPoint(30, 50).tagName)).not.toBe("INPUT");
  await page.touchscreen.tap(30, 46);
  await expect(page).toHaveURL(/hoje$/);
});

test("the first visit's note covers no row being typed", async ({ page }) => {
  await word.open(page, word.challenge(...FOUR));
  for (const [width, height] of [
    [320, 568],
    [320, 454],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const row = await page.locator("tr.current").last().boundingBox();
    expect((await page.locator(".intro").boundingBox()).y).toBeGreaterThanOrEqual(
      row.y + row.height,
    );
  }
});

test("the number's tries stay in view above a keypad", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 330 });
  await number.openWithSecret(page, 15);
  for (const guess of [150, 75, 37]) await number.guess(page, guess);
  for (const part of [page.locator(".tries li").last(), number.field(page), number.message(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a duel's boards keep apart, and its confirmation comes into view", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const rival = Buffer.from(`Ana:${["aulas", "reajo", ...FOUR].join("")}.`).toString("base64url");
  await word.open(page, `${word.challenge(...FOUR)}/duelo/${rival}`);
  await word.play(page, ...word.MISSES);
  await button(page, "MANDAR MEU RESULTADO").tap();
  await expect(page.getByText("Copiado!")).toBeInViewport({ ratio: 1 });
  for (const [width, height] of [
    [360, 640],
    [320, 568],
    [277, 600],
  ]) {
    await page.setViewportSize({ width, height });
    const [one, other] = await page.locator(".mini-board").all();
    const tile = await one.locator("i").nth(4).boundingBox();
    expect(tile.x + tile.width + 12).toBeLessThanOrEqual(
      (await other.locator("i").first().boundingBox()).x,
    );
  }
});
