import { RAND, button, expect } from "./test.js";

export const field = (page) => page.getByPlaceholder("Digite o palpite");
export const message = (page) => page.getByTestId("message");
export const onRand = (page, handler) => page.route(`${RAND}?*`, handler);

export const reply = (route, status, body) =>
  route.fulfill({ status, body, headers: { "Access-Control-Allow-Origin": "*" } });

/** Waits for the app and its secret, not just for the page's static frame. */
export const ready = (page) => expect(button(page, "ENVIAR")).toBeEnabled();

export async function openWithSecret(page, value) {
  await onRand(page, (route) => reply(route, 200, JSON.stringify({ value })));
  await page.goto("./");
  await ready(page);
}

export const expectLed = (page, number) =>
  expect(page.getByTestId("display")).toHaveAccessibleName(`Visor: ${number}`);

/** Types into whatever has the focus, as a keyboard player does. */
export async function guess(page, text) {
  await page.keyboard.type(String(text));
  await page.keyboard.press("Enter");
}

export async function winByHalving(page, max = 300) {
  await ready(page);
  for (let low = 1, high = max; low <= high;) {
    const middle = (low + high) >> 1;
    await guess(page, middle);
    await expectLed(page, middle);
    const hint = await message(page).textContent();
    if (hint === "Você acertou!!!") return middle;
    if (hint === "É menor") high = middle - 1;
    else low = middle + 1;
  }
  throw new Error("the hints contradict each other");
}

/** Plays the secret of a round that has a guess in it, and so is saved. */
export async function winSaved(page, slot) {
  const saved = await page.evaluate(() => localStorage.getItem("palpite.number.open"));
  await guess(page, saved.match(new RegExp(`^${slot} .* (\\d+):`, "m"))[1]);
  await expect(message(page)).toHaveText("Você acertou!!!");
}
