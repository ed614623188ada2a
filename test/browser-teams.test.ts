import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasChromium, launch, type Person, phone } from "./support/browser.ts";
import { openTable } from "./support/gm-table.ts";

// All have the same H, so a margin is the difference of the dice.
const party = `ficha Lia: F1 H2 R2 A1 PdF0
ficha Caio: F1 H2 R2 A1 PdF0
ficha Bento: F1 H2 R2 A1 PdF0`;

const lanes = ({ page }: Person) => page.getByRole("region", { name: /^(Pista|Classificação)$/ }).getByRole("listitem");
const laneSays = (person: Person, hasText: RegExp) => lanes(person).filter({ hasText }).waitFor();

describe.runIf(hasChromium())("many teams in the page", { timeout: 240_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  test("three phones play a chase, and a disputed roll changes who is caught and who escapes", async (context) => {
    const gm = await openTable(browser, context, `dados físicos\n${party}`);
    await gm.tap("Ajustes");
    await gm.page.getByLabel("Novos links podem informar").check();
    const [lia, caio, bento] = [await gm.invite("Lia"), await gm.invite("Caio"), await gm.invite("Bento")];
    await gm.tap("Mesa");
    await gm.tap("Nova perseguição");
    for (const name of ["Lia", "Caio"]) await gm.dialog.getByRole("group", { name }).getByLabel("Foge").check();
    await gm.dialog.getByLabel("Distância").fill("4");
    await gm.choose("Começar perseguição");
    for (const [person, face] of [
      [lia, 6],
      [caio, 4],
      [bento, 1],
    ] as const)
      await person.tap(`dado ${face}`);

    async function contest(runner: Person, fa: number, rival: Person, fd: number) {
      await runner.tap(/^Correr/);
      await runner.tap(`dado ${fa}`);
      await rival.tap(`dado ${fd}`);
    }
    await lia.button(/^Correr.*42% consegue/).waitFor();
    await contest(lia, 1, bento, 2);
    await contest(caio, 2, bento, 1);
    await bento.page.getByLabel("Caio (5)").check();
    await bento.button(/^Encurralar.*5 ou menos.*42% consegue/).waitFor();
    await bento.page.getByLabel("Lia (4)").check();
    await bento.inspect("teams-rival");
    await contest(bento, 6, lia, 1);
    await laneSays(caio, /^\s*Lia.*não escapou/);
    await laneSays(caio, /^\s*Caio.*escapou/);
    await caio.inspect("teams-caught");

    await lia.tap(/FA de Lia/);
    await lia.dialog.getByLabel("O que houve?").fill("era um 5");
    await lia.choose("Contestar");
    await gm.tap("Julgar");
    await gm.choose("Corrigir");
    await gm.choose("dado 5");
    await gm.sees(/Lia, desfecho: não escapou → escapou/);
    await gm.inspect("teams-ruling");
    await gm.choose("Confirmar decisão");
    for (const person of [lia, caio, bento]) {
      await laneSays(person, /^\s*Lia.*escapou/);
      await laneSays(person, /^\s*Bento.*alcançou Caio/);
    }
    await Promise.all([lia.inspect("teams-corrected"), gm.inspect("teams-over")]);

    await gm.tap("Combate: Bento contra Caio");
    await caio.sees("Rolem a iniciativa!");
    expect((await gm.state()).encounter).toMatchObject({ kind: "fight", sides: [["Bento"], ["Caio"]] });
  });

  test("a GM on a phone runs a pack with one tap, and then a race of eight", async (context) => {
    const gm = await openTable(browser, context, `${party}\npdm 5x Lobo: F1 H2 R2 A0 PdF0`, phone);
    await gm.play(
      "perseguição Lobo* atrás de Lia | Caio | Bento; distância 9\niniciativa Lobo*[6] Lia[3] Caio[2] Bento[1]",
    );
    await gm.play("Lia corre; extra fa[5] fd[1]\nLobo 2 corre; extra fa[4] fd[1]");
    await gm.page.getByLabel("Lobo ×5").waitFor();
    await gm.inspect("teams-pack");
    await gm.tap(/^Correr/);
    await gm.button("Rolar FD por Caio").waitFor();
    await gm.tap("Resolver tudo");
    await gm.sees("Vez de Lia");
    await gm.play("fim");

    await gm.tap("Nova corrida");
    await gm.dialog.getByLabel("Chegada em").fill("8");
    await gm.inspect("race-setup");
    await gm.choose("Começar corrida");
    await laneSays(gm, /Lobo 5/);
    await gm.play(
      "iniciativa Lia[6] Caio[5] Bento[4] Lobo*[1]\nLia manobra Pé na Tábua fa[5] fd[1]\nCaio corre fa[3] fd[1]",
    );
    await gm.page.getByLabel("Lia (9)").check();
    await gm.button(/^Arrancada.*avanço/).waitFor();
    expect(await gm.button(/^Ziguezague/).count()).toBe(0);
    await gm.page.evaluate("scrollTo(0, 0)");
    await gm.inspect("race");
    await gm.play(`Bento corre fa[3] fd[1]\nLobo* corre${" fa[1] fd[1]".repeat(5)}`);
    await gm.sees("Vitória de Lia!");
    const standings = (await lanes(gm).allTextContents()).map((text) => text.trim().split(/\s+/).join(" "));
    expect(standings.slice(0, 4)).toEqual(["1º Lia 9", "2º Caio 5", "2º Bento 5", "4º Lobo 1 3"]);
  });
});
