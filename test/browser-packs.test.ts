import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasChromium, launch, phone } from "./support/browser.ts";
import { openTable } from "./support/gm-table.ts";

describe.runIf(hasChromium())("packs in the page", { timeout: 240_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  const field = ({ dialog }, label) => dialog.getByLabel(label, { exact: true });

  test("a new table gets Alpha with its first sheet, whose names are completed and points advised", async (context) => {
    const gm = await openTable(browser, context, "", phone);
    expect(await gm.page.getByLabel("Pacote Alpha").isChecked()).toBe(true);
    await gm.inspect("welcome");
    await gm.tap("Nova ficha");
    await field(gm, "Preencher").check();
    await field(gm, "Nome").fill("Lia");
    await field(gm, "F").fill("20");
    await field(gm, "Vantagens, desvantagens e perícias").fill("Arcano, elf");
    await gm.choose("Completar: Elfo");
    await gm.sees(/27 pontos: acima de Lenda/);
    await gm.inspect("sheet-editor");
    await gm.choose("Sobre Elfo");
    await gm.sees(/Números duvidosos/);
    await gm.inspect("explanation");
    await gm.choose("Fechar");
    await gm.choose("Pôr na mesa");
    await gm.dialog.waitFor({ state: "detached" });
    expect(await gm.state()).toMatchObject({ packs: [{ name: "Alpha" }], characters: [{ name: "Lia" }] });
  });

  test("a file is installed, each kind of entry joins it, and it is saved again", async (context) => {
    const gm = await openTable(browser, context, "ficha Zé: F1 H1 R1 A1 PdF0; Couro", phone);
    const upload = (text) =>
      gm.page
        .getByLabel("Instalar de um arquivo YAML")
        .setInputFiles({ name: "casa.yaml", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
    const source = "name: Sertão\ntraits:\n  Couro:\n    modifiers: [{ change: A+2 }]\n";
    await gm.tap("Ajustes");
    await upload(source.replace("modifiers", "modifers"));
    await gm.sees(/linha 4.*Quis dizer modifiers/);
    await upload(source);
    await gm.sees("Pacote Sertão instalado. Fichas que mudaram: Zé.");
    const kinds = [
      ["Vantagem ou desvantagem", "Garra"],
      ["Magia de ataque", "Brasa"],
      ["Condição", "Atolado"],
      ["Magia com teste de R", "Lama"],
      ["Poção", "Garapa"],
    ];
    for (const [index, [label, name]] of kinds.entries()) {
      await gm.tap("Nova entrada");
      await field(gm, "O que é").selectOption({ label });
      await field(gm, "Nome").fill(name);
      if (name === "Lama") await field(gm, "Quem falha fica").selectOption({ label: "Atolado" });
      if (name === "Garra") await gm.inspect("entry-form");
      await gm.choose("Pôr no pacote");
      await gm.sees(`${index + 2} entradas`);
    }
    await gm.inspect("packs");
    const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.tap("Salvar Sertão em arquivo")]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/Couro:.*Garra:.*FA\+1.*Garapa:.*Lama:.*Atolado:/s);
  });

  test("a player changes form, drinks a potion, finds a spell and commands what it summons", async (context) => {
    const cast = `pacote alpha
      ficha Lia: F1 H4 R6 A1 PdF0; Arcano; Magias: Cajado em Cobra
      ficha Onça: F3 H4 R6 A1 PdF0
      pdm Ogro: F1 H0 R9 A0 PdF0`;
    const gm = await openTable(browser, context, cast);
    await gm.tap("Opções de Onça");
    await gm.choose("Aliado ou forma de…");
    await field(gm, "Forma").check();
    await field(gm, "De quem").selectOption({ label: "Lia" });
    await gm.choose("Salvar vínculo");
    await gm.button("Salvar vínculo").waitFor({ state: "detached" });
    await gm.shows("Onça", "Forma de Lia");
    await gm.choose("Fechar");
    await gm.tap("Opções de Lia");
    await field(gm, "Item").selectOption({ label: "Cura Menor" });
    await gm.choose("Dar item");
    await gm.shows("Lia", "Cura Menor ×1");
    await gm.choose("Fechar");
    await gm.tap("Ajustes");
    const lia = await gm.invite("Lia");
    await lia.tap("Opções de Lia");
    await lia.choose("Virar Onça");
    await lia.shows("Lia", /F3.*Na forma de Onça/);
    await lia.tap("Opções de Lia");
    await lia.choose("Voltar à própria forma");
    await lia.shows("Lia", /F1/);

    await gm.play("Lia perde 9 PV\ncombate Lia contra Ogro\niniciativa Lia[6] Ogro[1]");
    await lia.tap(/^Itens/);
    await lia.inspect("turn");
    await lia.tap(/^Cura Menor/);
    await lia.choose(/^Lia/);
    await lia.shows("Lia", "26/30");
    await gm.play("Ogro passa");
    await lia.tap(/^Magias/);
    await lia.inspect("spell-list");
    expect(await lia.dialog.getByRole("region").first().textContent()).toMatch(/^Da fichaCajado em Cobra/);
    await field(lia, "Buscar magia").fill("cobra caj");
    await lia.choose(/^Cajado em Cobra/);
    await lia.choose(/^Lia/);
    await lia.tap("Rolar iniciativa: Cobra 1");
    await lia.sees("Jogada de Cobra 1");
    await gm.play("Lia conjura Criar Vento; extra");
    await gm.tap("Mesa");
    await gm.page
      .getByRole("region", { name: "A cargo do mestre" })
      .getByText(/o mestre desconta o bônus/)
      .first()
      .waitFor();
  });

  test("an elf, a dwarf, a fairy and a mecha fight a mummy and its skeletons, with no modifier typed", async (context) => {
    const cast = `pacote alpha
      dados físicos
      ficha Lia: F1 H3 R2 A1 PdF3 (perfuração); Elfa
      ficha Bruna: F3 (esmagamento) H2 R3 A2 PdF0; Anã
      ficha Pim: F0 H4 R2 A0 PdF0; Fada (branca); Magias: Cura Mágica
      ficha Zeta: F2 H2 R3 A3 PdF3 (fogo); Mecha
      pdm Múmia: F3 H3 R3 A2 PdF0; Múmia
      pdm 2x Esqueleto: F1 (corte) H1 R1 A1 PdF0; Esqueleto`;
    const gm = await openTable(browser, context, cast, phone);
    await gm.tap("Fichas");
    await gm.inspect("party");
    await gm.tap("Mesa");
    await gm.tap("Novo combate");
    await gm.choose("Começar combate");
    await gm.sees("Iniciativa");
    await gm.play("iniciativa Lia[6] Bruna[6] Pim[3] Zeta[4] Múmia[2] Esqueleto*[1]");
    async function strike(card, target, faces, choose = async () => {}) {
      await gm.tap(card);
      await choose();
      await gm.choose(target);
      if (await gm.button("Confirmar alvos").isVisible()) await gm.choose("Confirmar alvos");
      for (const face of faces) await gm.tap(`dado ${face}`);
    }

    // FA 3+3+1, and 1 for an elf's arrow. FD 1+2, and the skeleton's A twice against piercing.
    await strike(/^Atirar/, /^Esqueleto 1/, [1, 2]);
    await gm.shows("Esqueleto 1", "2/5");
    // FA 2+3+5, and 1 for the PM. FD 3+1, and the mummy's A twice.
    await gm.sees("Jogada de Bruna");
    await gm.inspect("fight-turn");
    await strike(/^Atacar/, /^Múmia/, [5, 1], async () => {
      await gm.dialog.getByLabel("+ Ataque Especial 0").check();
      await gm.inspect("fight-target");
    });
    await gm.shows("Múmia", "12/15");
    // The mummy's A counts once against magic and fire: FA 4+5+1 and then 2+3+5, each against FD 3+2+1.
    await gm.sees("Jogada de Pim");
    await gm.tap(/^Magias/);
    await gm.inspect("fight-spells");
    await strike(/^Bola de Fogo/, /^Múmia/, [5, 1]);
    await gm.shows("Múmia", "8/15");
    await gm.sees("Jogada de Zeta");
    await strike(/^Atirar/, /^Múmia/, [5, 1]);
    await gm.shows("Múmia", "4/15");
    // FA 3+3+3 against FD 2+2+1. Only a 6 fails the dwarf's test against the curse.
    await gm.sees("Jogada de Múmia");
    await strike(/^Atacar/, /^Bruna/, [3, 1, 6]);
    await gm.shows("Bruna", /11\/15.*Maldição da Múmia/);
    await gm.inspect("fight-curse");
    await gm.tap(/^Sobre Maldição da Múmia/);
    await gm.inspect("fight-explained");
    await gm.choose("Fechar");
    await gm.sees(/^Jogada de Esqueleto/);
    await gm.play("Esqueleto* passa");
    await gm.sees("Jogada de Lia");
    await strike(/^Atirar/, /^Múmia/, [6, 1]);
    await gm.shows("Múmia", "Fora de combate");
    // The curse leaves FA 1+2+5, against FD 1+1+1.
    await gm.sees("Jogada de Bruna");
    await gm.page.getByRole("region", { name: "Assistidos neste encontro" }).scrollIntoViewIfNeeded();
    await gm.inspect("fight-assisted");
    await strike(/^Atacar/, /^Esqueleto 2/, [5, 1]);
    await gm.sees("Jogada de Pim");
    await gm.tap(/^Magias/);
    await gm.dialog.getByRole("region", { name: "Recentes" }).getByText("Bola de Fogo").waitFor();
    await strike(/^Bola de Fogo/, /^Esqueleto 1/, [5, 1]);
    await gm.sees(/Vitória de/);
    expect(JSON.stringify(gm.sent)).not.toMatch(/modifiers|overrides/i);
  });
});
