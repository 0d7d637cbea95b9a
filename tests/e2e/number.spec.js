import { once } from "node:events";
import { createServer } from "node:http";
import {
  expectLed,
  field,
  guess,
  message,
  onRand,
  openWithSecret,
  ready,
  reply,
  winByHalving,
} from "./support/number.js";
import {
  FAILING_RAND,
  RAND,
  button,
  closeDialog,
  december,
  doubleTap,
  expect,
  chooseMode,
  linkFrom,
  outlastDoublePress,
  test,
} from "./support/test.js";

test("two rounds against the real server, by keyboard alone", async ({ page }) => {
  const replies = [];
  page.on("response", (response) => response.url().startsWith(RAND) && replies.push(response));
  await page.goto("./");
  for (const round of [0, 1]) {
    const found = await winByHalving(page);
    expect(replies.map((response) => response.url())).toEqual(
      Array(round + 1).fill(`${RAND}?min=1&max=300`),
    );
    expect(await replies[round].json()).toEqual({ value: found });
    await expect(button(page, "NOVA PARTIDA")).toBeFocused();
    await page.keyboard.press("Space");
  }
});

test("a real 502, a practice round, then the API again", async ({ page }) => {
  await onRand(page, (route) => route.continue({ url: `${FAILING_RAND}?min=1&max=300` }));
  await page.goto("./");
  await expect(message(page)).toHaveText("Erro");
  await expectLed(page, 502);
  await expect(page.locator("[data-lit]").first()).toHaveCSS("fill", "rgb(204, 51, 0)");

  await button(page, "JOGAR SEM CONEXÃO").click();
  await winByHalving(page);
  await expect(page.getByText("Treino", { exact: true })).toBeVisible();
  await expect(page.locator("[data-lit]").first()).toHaveCSS("fill", "rgb(50, 191, 0)");

  await expect(button(page, "JOGAR SEM CONEXÃO")).toBeFocused();
  await button(page, "NOVA PARTIDA").click();
  await expectLed(page, 502);

  await expect(button(page, "JOGAR SEM CONEXÃO")).toBeFocused();
  await button(page, "sorteie sempre no aparelho").press("Space");
  await winByHalving(page);
  await expect(page.getByText("Sorteado no aparelho")).toBeVisible();
});

for (const [name, handler, code] of [
  ["junk", (route) => reply(route, 200, "\u0000ÿ{"), 200],
  ["no network", (route) => route.abort(), 0],
]) {
  test(`${name} shows ${code} and leaves a way on`, async ({ page }) => {
    await onRand(page, handler);
    await page.goto("./");
    await expect(message(page)).toHaveText("Erro");
    await expectLed(page, code);
    await expect(field(page)).toBeDisabled();

    await page.unrouteAll();
    await button(page, "NOVA PARTIDA").click();
    await winByHalving(page);
  });
}

test("a reply that never ends times out, in the first round and in a later one", async ({
  page,
}) => {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).write('{"val');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await onRand(page, (route) =>
    route.continue({ url: `http://127.0.0.1:${server.address().port}/` }),
  );
  await page.clock.install();
  await page.goto("./");
  for (let round = 0; round < 2; round++) {
    await expect(message(page)).toHaveText("Sorteando…");
    await page.clock.runFor(8_000);
    await expect(page.getByText("demorou demais")).toBeVisible();
    await expectLed(page, 0);
    await button(page, "NOVA PARTIDA").press("Space");
  }
  server.close();
  server.closeAllConnections();
});

test("a double click on NOVA PARTIDA asks once, even if the reply is instant", async ({ page }) => {
  let requests = 0;
  await onRand(page, (route) => reply(route, 502, String(++requests)));
  await page.goto("./");
  await button(page, "NOVA PARTIDA").dblclick({ delay: 100 });
  await expectLed(page, 502);
  expect(requests).toBe(2);
});

test("a held Enter wins and goes no further", async ({ page }) => {
  await openWithSecret(page, 15);
  await page.keyboard.type("15");
  await page.keyboard.down("Enter");
  await expect(button(page, "NOVA PARTIDA")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(message(page)).toHaveText("Você acertou!!!");
});

for (const [width, title, rule, messageY, digit, newGameY, formY] of [
  [365, 62, [205, 103], 193, [55, 100, 244], 400, 515],
  [1000, 44, [255, 101], 150, [74, 135, 201], 367, 487],
]) {
  test(`the layout at ${width} x 588, before and after a win`, async ({ page }) => {
    await page.setViewportSize({ width, height: 588 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openWithSecret(page, 15);
    for (const number of [200, 15]) {
      await guess(page, number);
      await expectLed(page, number);
      const box = (selector) => page.locator(selector).first().boundingBox();
      const header = await box(".number header");
      expect([header.width, header.y + header.height - 1]).toEqual(rule);
      expect((await box("h1")).y).toBe(title);
      expect((await message(page).boundingBox()).y).toBe(messageY);
      expect(await box("[data-digit]")).toMatchObject({
        width: digit[0],
        height: digit[1],
        y: digit[2],
      });
      expect(await field(page).boundingBox()).toMatchObject({ width: 217, height: 42, y: formY });
      expect(await button(page, "ENVIAR").boundingBox()).toMatchObject({ width: 70, height: 42 });
    }
    const newGame = await button(page, "NOVA PARTIDA").boundingBox();
    expect(newGame).toMatchObject({ width: 130, height: 42, y: newGameY });
  });
}

for (const [width, height] of [
  [844, 390],
  [568, 320],
  [360, 300],
  [320, 568],
  [800, 490],
]) {
  test(`the hint and the field are in view together at ${width} x ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openWithSecret(page, 15);
    for (const [number, next] of [
      [200, field(page)],
      [15, button(page, "NOVA PARTIDA")],
    ]) {
      await guess(page, number);
      for (const part of [message(page), next]) await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test("digits reach the field after a click elsewhere, but not through a dialog", async ({
  page,
}) => {
  await openWithSecret(page, 15);
  await button(page, "Estatísticas").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.type("7");
  await closeDialog(page);
  await guess(page, 20);
  await expectLed(page, 20);
});

test("a second Enter on the winning guess leaves the win, and a later one goes on", async ({
  page,
}) => {
  await onRand(page, (route) => reply(route, 200, '{"value": 15.0}'));
  await page.goto("./");
  await ready(page);
  await guess(page, 15);
  await page.keyboard.press("Enter");
  await expect(message(page)).toHaveText("Você acertou!!!");
  await outlastDoublePress(page);
  await page.keyboard.press("Enter");
  await expectLed(page, 0);
});

test("an Enter after a tap or a paste is a new one, however soon it comes", async ({ page }) => {
  await openWithSecret(page, 15);
  const heard = await page.evaluate(() => {
    const [field, other] = [document.querySelector("input"), document.querySelector(".tool")];
    const options = { key: "Enter", bubbles: true, cancelable: true };
    const isHeard = (between) => {
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift", bubbles: true }));
      field.dispatchEvent(new KeyboardEvent("keydown", options));
      other.dispatchEvent(new Event(between, { bubbles: true }));
      return other.dispatchEvent(new KeyboardEvent("keydown", options));
    };
    return ["keyup", "pointerdown", "input"].map(isHeard);
  });
  expect(heard).toEqual([false, true, true]);
});

test("another range aborts a request that hangs", async ({ page }) => {
  await page.route(`${RAND}?min=1&max=300`, () => {});
  await page.goto("./");
  await expect(message(page)).toHaveText("Sorteando…");
  const aborted = page.waitForEvent("requestfailed", { timeout: 4000 });
  await button(page, "1 a 20").click();
  await aborted;
  await winByHalving(page, 20);
});

test("a number picked for a friend is no game for its maker, and is played by anyone else", async ({
  page,
}) => {
  await openWithSecret(page, 15);
  await chooseMode(page, "DESAFIAR UM AMIGO");
  await button(page, "Número").press("Space");
  await page.getByLabel("Escolha um número").fill("237");
  const link = await linkFrom(page, "MANDAR O DESAFIO");
  expect(link.split("#")[1]).toMatch(/^\/numero\/desafio\/[a-z]+$/);
  await page.goto(`${link}.`);
  await expect(button(page, "COMPARTILHAR O DESAFIO")).toBeVisible();
  await expect(field(page)).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator(".places button")).toContainText("desafio");
  expect(await winByHalving(page)).toBe(237);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a double tap on ENVIAR keeps the hint, and one on an icon opens its dialog", async ({
    page,
  }) => {
    await openWithSecret(page, 15);
    await page.keyboard.type("150");
    await doubleTap(page, button(page, "ENVIAR"));
    await expect(message(page)).toHaveText("É menor");

    // The first time, the dialog may come only after both taps.
    for (let time = 0; time < 2; time++) {
      await doubleTap(page, button(page, "Estatísticas"));
      await outlastDoublePress(page);
      await expect(page.getByRole("dialog")).toBeVisible();
      await closeDialog(page);
    }
  });

  test("the round stays in view when an iPhone's keypad leaves 300 px", async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await page.goto("./#/numero/diaria/24");
    await ready(page);
    for (const number of [150, 75, 220, 150, 120, 130, 140, 145, 147, 148])
      await guess(page, number);
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 300 });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    await expect(page.locator("html")).toHaveClass(/short/);
    expect((await page.getByTestId("message").boundingBox()).y).toBeLessThan(100);
    let above = 0;
    for (const part of [...["range", "tries"].map((id) => page.getByTestId(id)), field(page)]) {
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(above);
      above = y + height;
    }
    expect(above).toBeLessThanOrEqual(300);
  });
});
