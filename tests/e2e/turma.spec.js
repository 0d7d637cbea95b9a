// A family's table, carried by the day's post.
import {
  button,
  copiedBy,
  december,
  expect,
  linkFrom,
  outlastDoublePress,
  test,
} from "./support/test.js";
import * as word from "./support/word.js";

const standings = (page) => page.getByTestId("standing");

async function phone(browser, url, guesses = []) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.clock.setFixedTime(december(25));
  if (guesses.length > 0) {
    await word.open(page, "#/palavra/diaria");
    await word.play(page, ...guesses);
  }
  await page.goto(url);
  return page;
}

async function enter(page, name, action = /^ENTRAR NA TURMA/) {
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
  await expect(button(ana, "COMPARTILHAR com Família")).toBeFocused();
  return ana;
}

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test("a morning is three taps: the link, JOGAR and COMPARTILHAR", async ({ browser }) => {
  const ana = await founder(browser);
  const bia = await phone(browser, await linkFrom(ana));
  await enter(bia, "Bia");
  await word.ready(bia);
  await word.play(bia, "borra");
  await expect(button(bia, "COMPARTILHAR com Família")).toBeVisible();

  for (const page of [ana, bia]) await page.clock.setFixedTime(december(26));
  await ana.reload();
  await bia.goto(await linkFrom(ana));
  await bia.getByRole("link", { name: "JOGAR Palavra" }).click();
  await word.ready(bia);
  await word.win(bia, "d1-26");
  await expect(button(bia, "COMPARTILHAR com Família")).toBeInViewport({ ratio: 1 });
  expect(await copiedBy(bia)).toMatch(
    /^Bia · Família · dia 26\nPalavra 2\/6\n.*11 pontos na semana\n\S+#\/turma\/\w+$/s,
  );
});

test("a post goes round by a paste, and someone who leaves stays out", async ({ browser }) => {
  const ana = await founder(browser);
  const bia = await phone(browser, `${await linkFrom(ana)}😀`, ["borra"]);
  await expect(bia.getByText("Convite para a turma")).toBeVisible();
  await enter(bia, "Bia");
  await expect(bia.getByTestId("points")).toHaveText(["6", "5"]);

  await ana.getByPlaceholder("Cole a conversa").fill(`[8:01] Bia: ${await copiedBy(bia)} bom dia`);
  await expect(standings(ana)).toHaveText([/^Bia/, /^Ana/]);

  await button(ana, "EDITAR").press("Space");
  await ana.getByRole("switch", { name: "Bia" }).press("Space");
  await enter(ana, "Mãe", "MUDAR MEU NOME");
  await expect(ana.getByRole("dialog")).toHaveCount(0);
  await expect(standings(ana)).toHaveText([/^Mãe/]);

  for (const name of ["EDITAR", "SAIR DA TURMA", "SIM, SAIR"])
    await button(bia, name).press("Space");
  await expect(bia).toHaveURL(/#\/hoje$/);
  await bia.goBack();
  await expect(bia.getByText("Você saiu da turma")).toBeVisible();
  await expect(standings(bia)).toHaveCount(0);
  await button(bia, "Bia").press("Space");
  await button(bia, "ENTRAR NA TURMA como Bia").press("Space");
  await expect(standings(bia)).toHaveCount(2);
});

test("a second device taps its name, and a wrong tap can be taken back", async ({ browser }) => {
  const link = await linkFrom(await founder(browser));
  const tablet = await phone(browser, link);
  await button(tablet, "Ana").click();
  await button(tablet, "ENTRAR NA TURMA como Ana").click();
  await word.ready(tablet);
  await tablet.goBack();
  await expect(standings(tablet)).toHaveText([/^Ana \(você\).*5$/]);

  for (const name of ["EDITAR", "NÃO SOU ANA"]) await button(tablet, name).press("Space");
  await tablet.waitForFunction(() => !history.state?.dialogs);
  await tablet.goto("./#/hoje");
  await button(tablet, "VER CONVITE Família").press("Space");
  await enter(tablet, "ana");
  await expect(tablet.getByRole("dialog")).toContainText("Você é Ana?");
  await button(tablet, "NÃO, SOU OUTRA PESSOA").press("Space");
  await word.ready(tablet);
  await tablet.goBack();
  await expect(standings(tablet)).toHaveText([/^Ana/, /^ana 2 \(você\)/]);
});

test("a pasted invitation takes the place of the form for a new turma", async ({ browser }) => {
  const link = await linkFrom(await founder(browser));
  const bia = await phone(browser, "./#/turma");
  await bia.getByPlaceholder("Cole a conversa").fill(link);
  await expect(bia.getByPlaceholder("Nome da turma")).toHaveCount(0);
  await expect(button(bia, /^ENTRAR NA TURMA/)).toBeInViewport({ ratio: 1 });
});

test("with two turmas, each share asks which", async ({ browser }) => {
  const ana = await founder(browser);
  await button(ana, "CRIAR TURMA").click();
  await ana.getByPlaceholder("Nome da turma").fill("Trabalho");
  await enter(ana, "Sra. Ana", "CRIAR TURMA");
  for (const [turma, name] of [
    ["Família", "Ana"],
    ["Trabalho", "Sra. Ana"],
  ]) {
    await outlastDoublePress(ana);
    await button(ana, "COMPARTILHAR escolher a turma").press("Space");
    expect(await copiedBy(ana, `${turma} Só você, por enquanto`)).toContain(
      `${name} · ${turma} · dia 25`,
    );
  }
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
