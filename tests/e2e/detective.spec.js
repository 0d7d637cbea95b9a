// Detetive and Mentiroso, on the screens that people have.
import { layoutFaults } from "./support/layout.js";
import * as number from "./support/number.js";
import { button, december, expect, test } from "./support/test.js";

test.beforeEach(({ page }) => page.clock.setFixedTime(december(25)));

async function open(page, path, width, height) {
  await page.setViewportSize({ width, height });
  await page.goto(`./#/numero/${path}`);
  await number.ready(page);
}

for (const [width, height] of [
  [375, 345],
  [320, 290],
  [667, 331],
  [277, 492],
]) {
  test(`the rule, the statements, the tries left and the field are in view at ${width} x ${height}`, async ({
    page,
  }) => {
    await open(page, "detetive/diaria", width, height);
    for (const guess of [1, 290, 2]) await number.guess(page, guess);
    const texts = ["Só uma testemunha mente", "Restam 3 tentativas", "Uma destas duas mente"];
    for (const part of [
      ...(await page.getByTestId("claim").all()),
      ...texts.map((text) => page.getByText(text)),
      number.field(page),
      number.message(page),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await layoutFaults(page)).toEqual([]);
  });
}

test("a statement can be selected, which marks nobody", async ({ page }) => {
  await open(page, "detetive/diaria", 800, 700);
  const { x, y, width, height } = await page.getByText("É maior que 140").boundingBox();
  await page.mouse.move(x, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2);
  await page.mouse.up();
  expect(await page.evaluate(() => getSelection().toString())).toBe("É maior que 140");
  await expect(page.locator("[data-opinion]")).toHaveCount(0);
});

test("above a keypad a row takes a thumb, and a tap keeps the focus", async ({ browser }) => {
  const page = await browser.newPage({ hasTouch: true, isMobile: true });
  await page.clock.setFixedTime(december(25));
  await open(page, "detetive/diaria", 375, 345);
  await number.guess(page, 1);
  expect((await page.locator(".witness").first().boundingBox()).height).toBeGreaterThanOrEqual(44);
  await page.getByTestId("claim").nth(3).tap();
  await expect(number.field(page)).toBeFocused();
  await page.reload();
  await expect(page.locator(".witness").nth(3)).toContainText("desconfio");
  await page.close();
});

for (const [width, height] of [
  [320, 300],
  [667, 320],
]) {
  test(`Mentiroso keeps its message and its field in view at ${width} x ${height}`, async ({
    page,
  }) => {
    await open(page, "diaria", width, height);
    for (const guess of [150, 225, 280, 230, 235]) await number.guess(page, guess);
    for (const part of [number.message(page), number.field(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

for (const [path, slot] of [
  ["diaria", "d25"],
  ["detetive/diaria", "dt25"],
]) {
  test(`${path} ends in one headline, with no dead field and with its buttons apart`, async ({
    page,
  }) => {
    await open(page, path, 360, 640);
    await number.guess(page, 1);
    await number.winSaved(page, slot);
    await expect(page.getByRole("heading", { level: 2 })).toHaveCount(1);
    await expect(number.field(page)).toBeHidden();
    const main = await page.locator(".lead").boundingBox();
    expect((await button(page, "NOVA PARTIDA").boundingBox()).y).toBeGreaterThanOrEqual(
      main.y + main.height + 4,
    );
  });
}

test("on a desktop the range bar keeps off the display", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await number.openWithSecret(page, 15);
  const display = await page.getByTestId("display").boundingBox();
  expect((await page.locator(".bar").boundingBox()).y).toBeGreaterThanOrEqual(
    display.y + display.height + 12,
  );
});
