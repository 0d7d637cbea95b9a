// A duel's link, opened in a tab that is already on its game.
import * as number from "./support/number.js";
import { button, closeDialog, december, expect, outlastDoublePress, test } from "./support/test.js";
import * as word from "./support/word.js";

const WINS = {
  async number(page) {
    await page.goto("./#/numero/diaria/25");
    await number.ready(page);
    await number.guess(page, 1);
    await number.winSaved(page, "d25");
  },
  async word(page) {
    await word.open(page, "#/palavra/diaria/25");
    await word.play(page, "borra");
  },
};

for (const [game, win] of Object.entries(WINS)) {
  test(`a duel that reaches a finished ${game} daily can be opened again`, async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await win(page);
    await outlastDoublePress(page);
    await button(page, "DESAFIAR").click();
    const link = await page.locator("dialog .link").textContent();
    await closeDialog(page);

    await page.goto(link);
    await expect(page.getByText("O duelo empatou.")).toBeVisible();
    await closeDialog(page);
    await expect(button(page, "VER O DUELO")).toBeVisible();
  });
}
