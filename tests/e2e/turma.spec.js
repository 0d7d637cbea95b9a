// A family's table, carried by the day's post.
import { button, closeDialog, copiedBy, december, expect, linkFrom, test } from "./support/test.js";
import * as word from "./support/word.js";

const standings = (page) => page.getByTestId("standing");

async function phone(browser, url, guesses) {
  const page = await browser.newPage();
  await page.clock.setFixedTime(december(25));
  await word.open(page, "#/palavra/diaria");
  await word.play(page, ...guesses);
  await page.goto(url);
  return page;
}

async function enter(page, name, action = "ENTRAR NA TURMA") {
  await page.getByPlaceholder("Seu nome").fill(name);
  await button(page, action).press("Space");
}

async function founder(browser) {
  const ana = await phone(browser, "./#/turma", ["aulas", "borra"]);
  await enter(ana, "Ana", "CRIAR TURMA");
  await expect(ana.getByRole("alert")).toHaveText("Escreva o nome da turma.");
  await ana.getByPlaceholder("Nome da turma").fill("Família");
  await ana.keyboard.press("Enter");
  await expect(standings(ana)).toHaveCount(1);
  await expect(ana.getByRole("heading", { name: "Família" })).toBeFocused();
  return ana;
}

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test("a post goes round a family, by a tap or by a paste", async ({ browser }) => {
  const ana = await founder(browser);
  await ana.goto("./#/hoje");
  const bia = await phone(browser, `${await linkFrom(ana)}😀`, ["borra"]);
  await expect(bia.getByText("Ana chamou você")).toBeVisible();
  await enter(bia, "Bia");
  await expect(bia.getByTestId("points")).toHaveText(["6", "5"]);

  await ana.getByRole("link", { name: "Só você na turma" }).click();
  await ana.getByPlaceholder("Cole a conversa").fill(`[8:01] Bia: ${await copiedBy(bia)} bom dia`);
  await expect(standings(ana)).toHaveText([/^1º Bia/, /^2º Ana/]);

  await button(ana, "EDITAR").press("Space");
  await ana.getByRole("switch", { name: "Bia" }).press("Space");
  await enter(ana, "Mãe", "MUDAR MEU NOME");
  await expect(ana.getByRole("dialog")).toHaveCount(0);
  await expect(standings(ana)).toHaveText([/^1º Mãe/]);

  for (const name of ["EDITAR", "SAIR DA TURMA"]) await button(bia, name).press("Space");
  await bia.getByRole("link", { name: "SIM, SAIR" }).press("Enter");
  await expect(bia).toHaveURL(/#\/turma$/);
  await expect(bia.getByRole("heading", { name: "Turma" })).toBeFocused();
  await bia.reload();
  await expect(button(bia, "CRIAR TURMA")).toBeVisible();
});

test("one person on a second device says so, and stays one row", async ({ browser }) => {
  const tablet = await phone(browser, await linkFrom(await founder(browser)), ["aulas"]);
  await tablet.getByPlaceholder("Seu nome").fill("ana");
  await expect(tablet.getByText("Se for você, toque em SOU EU")).toBeVisible();
  for (const name of ["SOU EU, DE OUTRO APARELHO", "SOU EU: Ana"])
    await button(tablet, name).press("Space");
  await expect(standings(tablet)).toHaveText([/Ana \(você\).* 5$/]);
  await expect(tablet.getByRole("heading", { name: "Família" })).toBeFocused();
  await button(tablet, "EDITAR").press("Space");
  await expect(tablet.getByRole("switch", { name: "Mentiroso" })).toBeChecked();
  await closeDialog(tablet);
});

test("the day goes to the share sheet as a picture", async ({ page }) => {
  await page.clock.setFixedTime(december(25));
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      window.sent = [file.type, width, height];
    };
  });
  await word.open(page, "#/palavra/diaria");
  await word.play(page, "borra");
  await page.goto("./#/hoje");
  await button(page, "IMAGEM").click();
  expect(await (await page.waitForFunction(() => window.sent)).jsonValue()).toEqual([
    "image/png",
    1080,
    1920,
  ]);
});

test("a newcomer is told whose challenge it is, until they play", async ({ page }) => {
  const rival = Buffer.from("Ana Sá\x01\x10:termo.").toString("base64url");
  await word.open(page, `${word.challenge("termo")}/duelo/${rival}`);
  await expect(page.locator("#invitation")).toHaveText("Palpite Ana Sá desafiou você. JOGAR");
  await button(page, "JOGAR").click();
  await expect(page.locator("#invitation")).toBeHidden();
  await word.play(page, "aulas");
  await expect(word.playedRows(page)).toHaveCount(1);
  await page.reload();
  await word.ready(page);
  await expect(page.locator("#invitation")).toBeHidden();
});
