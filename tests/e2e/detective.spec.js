// Detetive and Mentiroso, on the screens that people have.
import * as number from "./support/number.js";
import { button, december, expect, test } from "./support/test.js";

test.beforeEach(({ page }) => page.clock.setFixedTime(december(25)));

async function open(page, path, width, height) {
  await page.setViewportSize({ width, height });
  await page.goto(`./#/numero/${path}`);
  await number.ready(page);
}

test("with a keypad open, the statements and the field are in view, and a tap keeps the focus", async ({
  page,
}) => {
  await open(page, "detetive/diaria", 360, 330);
  await number.guess(page, 1);
  const claims = page.getByTestId("claim");
  await expect(claims).toHaveCount(5);
  for (const part of [...(await claims.all()), number.field(page), number.message(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await page.locator(".witness").first().boundingBox()).height).toBeGreaterThanOrEqual(44);
  await claims.nth(3).click();
  await expect(number.field(page)).toBeFocused();
  await page.reload();
  await expect(page.locator(".witness").nth(3)).toContainText("desconfio");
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

for (const [path, seat] of [
  ["diaria", "d25"],
  ["detetive/diaria", "dt25"],
]) {
  test(`${path} ends in one headline, with no dead field and with its buttons apart`, async ({
    page,
  }) => {
    await open(page, path, 360, 640);
    await number.guess(page, 1);
    await number.winSaved(page, seat);
    await expect(page.getByRole("heading")).toHaveCount(1);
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
