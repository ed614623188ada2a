import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { hasChromium, launch, phone } from "./support/browser.ts";
import { openTable } from "./support/gm-table.ts";

const cast = `ficha Jaci: F2 H3 R3 A1 PdF0; Acrobacia, Ataque Especial (F)
ficha Kenji: F0 H2 R3 A1 PdF3; Magia Elemental
pdm Barão: F3 (corte) H1 R2 A2 PdF1 (fogo); 14 PV; escala Sugoi`;

// A test spends much of its time waiting for its page, so a few run at once.
vi.setConfig({ maxConcurrency: 3 });

describe.runIf(hasChromium()).concurrent("preparing, on a phone", { timeout: 240_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function table(context, lines = cast) {
    const gm = await openTable(browser, context, lines, phone);
    const characters = async () => (await gm.state()).characters;
    return {
      ...gm,
      characters,
      character: async (name) => (await characters()).find((who) => who.name === name),
      field: (label) => gm.dialog.getByLabel(label, { exact: true }),
      closes: () => gm.dialog.waitFor({ state: "detached" }),
    };
  }

  test("adds every pasted block or names it, each with its own count and its ranges asked", async (context) => {
    const gm = await table(context);
    const blocks = (rat) => `Orc: F1-2 H1 R2 A1 PdF0; 10-20 PV\n\nRato: ${rat}\n\nJaci: F1 H1 R1 A1 PdF1`;
    const block = (name) => gm.dialog.getByRole("group", { name, exact: true });
    await gm.tap("Nova ficha");
    await gm.field("Mestre").check();
    await gm.field("Cole uma ou mais fichas").fill(blocks("F0 H2 R1 A0"));
    await gm.sees(/Rato: Falta o valor de Poder de Fogo/);
    await block("F de Orc").getByLabel("2").check();
    await gm.field("PV de Orc").fill("12");
    await gm.shows("Orc", /F2.*12\/12/);
    expect(await gm.button("Pôr na mesa").isDisabled()).toBe(true);
    await gm.inspect("ranges");
    await gm.dialog.getByLabel("Deixar de fora 1 ficha").check();
    expect(await gm.button("Pôr na mesa").isDisabled()).toBe(false);

    await gm.dialog.getByRole("textbox").first().fill(blocks("F0 H2 R1 A0 PdF0"));
    await block("Rato").getByLabel("Cópias").fill("3");
    await gm.choose("Pôr na mesa");
    await gm.dialog.getByText('Já existe Jaci. Use outro nome, ou "Alterar ficha"').waitFor();
    expect(await gm.characters()).toHaveLength(3);
    await gm.inspect("blocks");
    await block("Jaci").getByLabel("Nome").fill("Sósia");
    await gm.choose("Pôr na mesa");
    await gm.closes();
    const added = (await gm.characters()).slice(3);
    expect(added.map(({ name }) => name)).toEqual(["Orc", "Rato 1", "Rato 2", "Rato 3", "Sósia"]);
    expect(added[0]).toMatchObject({ owner: "gm", maxPv: 12, stats: { F: 2 } });

    await gm.tap("Nova ficha");
    await gm.field("Preencher").check();
    await gm.field("Nome").fill("3x Sapo: o rei");
    await gm.dialog.getByLabel("Vantagens").fill("Armadura Extra [fogo, frio], Arena");
    await gm.shows("3x Sapo: o rei", "Arena");
    await gm.inspect("fill-in");
    await gm.choose("Pôr na mesa");
    await gm.closes();
    expect((await gm.character("3x Sapo: o rei")).traits).toHaveLength(2);
  });

  test("changes one sheet only, asks about printed PV, and warns of a fall and a death", async (context) => {
    const gm = await table(context, `regras morte\n${cast}\nJaci perde 6 PV`);
    await gm.shows("Barão", "Escala Sugoi · F: corte · PdF: fogo");
    await gm.tap("Opções de Barão");
    await gm.choose("Alterar ficha");
    await gm.field("Colar texto").check();
    await gm.dialog.getByLabel("Cole a ficha nova").fill("Um: F1 H1 R1 A1 PdF1\n\nDois: F2 H2 R2 A2 PdF2");
    await gm.sees("Há 2 fichas aqui");
    expect(await gm.button("Salvar ficha").isDisabled()).toBe(true);
    await gm.field("Preencher").check();
    await gm.field("R").fill("4");
    await gm.sees("Os PV vieram escritos na ficha");
    expect(await gm.button("Salvar ficha").isDisabled()).toBe(true);
    await gm.inspect("printed");
    await gm.field("Passar a 24").check();
    await gm.play("altera Barão: F5 H1 R2 A2 PdF1; 14 PV; Voo");
    await gm.field("Voo").waitFor();
    await gm.choose("Salvar ficha");
    await gm.closes();
    expect(await gm.character("Barão")).toMatchObject({
      maxPv: 24,
      maxPm: 20,
      stats: { F: 5, R: 4 },
      traits: [{ text: "Voo" }],
    });

    await gm.tap("Opções de Jaci");
    await gm.choose("Alterar ficha");
    await gm.field("Acrobacia").uncheck();
    await gm.sees("Sai da ficha: Acrobacia");
    await gm.field("R").fill("1");
    await gm.sees("Jaci fica com 0 PV e cai");
    await gm.choose("Salvar ficha");
    await gm.page.getByRole("dialog", { name: "Tem certeza?" }).getByText("Jaci faz o teste de morte").waitFor();
    await gm.inspect("fall");
    expect((await gm.character("Jaci")).pv).toBe(9);
    await gm.choose("Fazer mesmo assim");
    await gm.shows("Jaci", "0/5");
  });

  test("asks before retiring and revoking, tells links apart, and saves the log that the report names", async (context) => {
    const gm = await table(context);
    await gm.tap("Opções de Barão");
    await gm.choose("Aposentar");
    await gm.inspect("retire");
    expect(gm.sent).toEqual([]);
    await gm.choose("Aposentar Barão");
    await gm.closes();
    expect(await gm.character("Barão")).toBeUndefined();

    await gm.tap("Ajustes");
    await gm.tap("Link para Jaci");
    await gm.page.locator("summary", { hasText: /joga com Jaci · criado em \d\d\/\d\d\/\d{4}/ }).click();
    await gm.page.getByLabel("Joga com Kenji").check();
    await gm.page.getByLabel("Joga com Jaci").uncheck();
    await gm.tap("Revogar link");
    await gm.dialog.getByText("joga com Kenji ·").waitFor();
    await gm.choose("Cancelar");
    await gm.inspect("links");

    const download = async (name) => (await Promise.all([gm.page.waitForEvent("download"), gm.tap(name)]))[0];
    const report = readFileSync(await (await download("Relatório .html")).path(), "utf8");
    expect(report).toContain(`verify ${(await download("Registro .jsonl")).suggestedFilename()} `);
  });

  test("says which traits Básicas stops before adopting it, and drops it again", async (context) => {
    const gm = await table(context);
    await gm.tap("Regras opcionais");
    await gm.dialog.getByLabel(/^Básicas/).check();
    await gm.sees("Jaci perde o efeito automático de Ataque Especial (F).");
    await gm.inspect("basic");
    await gm.choose("Adotar regras");
    await gm.choose("Fazer mesmo assim");
    await gm.shows("Kenji", "Magia Elemental · por conta da mesa");
    await gm.tap("Regras opcionais");
    await gm.dialog.getByLabel(/^Básicas/).click();
    await gm.shows("Kenji", /Magia Elemental$/);
    expect((await gm.state()).rules).toEqual([]);
    expect(await gm.dialog.getByLabel(/^Básicas/).isChecked()).toBe(false);
  });

  test("refuses a power's name that is taken, and teaches, unteaches and edits a power", async (context) => {
    const gm = await table(context, `${cast}\ngolpe Ataque Especial Perigoso: 2 PM; FA F+2d`);
    const pupil = (power, name) => gm.page.getByRole("article", { name: power }).getByRole("button", { name });
    const knows = (power, name) => pupil(power, name).and(gm.page.locator("[aria-pressed=true]")).waitFor();
    await gm.tap("Fichas");
    await gm.tap("Nova magia ou golpe");
    for (const name of ["Sono", "Aceleração", "Ataque Especial Perigoso"]) {
      await gm.field("Nome").fill(name.toLowerCase());
      await gm.choose("Criar magia");
      await gm.dialog.getByText(`Já existe ${name}.`).waitFor();
    }
    await gm.field("Nome").fill("Raio");
    await gm.field("PM").fill("3");
    await gm.choose("Criar magia");
    await pupil("Raio", "Kenji").click();
    await knows("Raio", "Kenji");
    await pupil("Raio", "Jaci").click();
    await gm.sees("Jaci não tem nenhuma escola de magia");
    await gm.choose("Fazer mesmo assim");
    await knows("Raio", "Jaci");
    await gm.shows("Raio", "Magia · 3 PM · FA H+1d");
    await pupil("Ataque Especial Perigoso", "Kenji").click();
    await knows("Ataque Especial Perigoso", "Kenji");
    expect((await gm.character("Kenji")).traits.flatMap(({ id }) => id ?? [])).toEqual(["magia-elemental"]);
    await gm.inspect("powers");

    await gm.tap("Editar Raio");
    await gm.field("Dados").fill("2");
    await gm.choose("Salvar");
    await gm.shows("Raio", "Magia · 3 PM · FA H+2d");
    await pupil("Raio", "Jaci").click();
    await gm.shows("Jaci", /Ataque Especial \(F\)$/);

    await gm.play("magia Segredo: 1 PM; FA 1d\najusta Barão: +Segredo");
    await gm.tap("Ajustes");
    const jaci = await gm.invite("Jaci");
    const [answer] = await Promise.all([jaci.page.waitForResponse(/api\/state/), jaci.page.reload()]);
    expect(await answer.text()).not.toContain("Segredo");
    await jaci.shows("Kenji", /Magia ElementalRaioPoder: Ataque Especial Perigoso$/);
  });

  test("renames a character, hands it to a player and takes it back", async (context) => {
    const gm = await table(context);
    await gm.tap("Ajustes");
    const jaci = await gm.invite("Jaci");
    await gm.tap("Fichas");
    await gm.tap("Opções de Barão");
    await gm.choose("Renomear");
    await gm.field("Nome").fill("  ");
    await gm.choose("Salvar nome");
    await gm.dialog.getByText("Nome está em branco").waitFor();
    await gm.field("Nome").fill("Duque");
    await gm.choose("Salvar nome");
    await gm.shows("Duque", "14/14");
    await gm.choose("Entregar a…");
    await gm.dialog.getByRole("option", { name: /^Jaci: joga com Jaci/ }).waitFor({ state: "attached" });
    await gm.field("Para quem").selectOption({ index: 1 });
    await gm.sees("A mesa toda passa a ver esta ficha");
    await gm.inspect("hand-over");
    await gm.choose("Entregar");
    await jaci.button("Opções de Duque").waitFor();

    await gm.choose("Entregar a…");
    await gm.choose("Entregar");
    await jaci.button("Opções de Duque").waitFor({ state: "detached" });
    expect((await gm.character("Duque")).owner).toBe("gm");
  });

  test("defines a condition, and gives a character points, labels and rolls, whoever else writes", async (context) => {
    const gm = await table(context, `${cast}\ncombate Jaci, Kenji contra Barão\niniciativa Jaci[6] Kenji[4] Barão[1]`);
    await gm.tap("Fichas");
    await gm.tap("Nova condição");
    await gm.field("Nome").fill("Veneno");
    await gm.field("F").fill("-1");
    await gm.choose("Perda ou cura por rodada");
    await gm.inspect("condition");
    await gm.choose("Salvar condição");
    await gm.shows("Veneno", "F-1; perde 1 PV por rodada");

    await gm.tap("Mesa");
    await gm.tap("Opções de Kenji");
    await gm.field("Número ou dados").fill("1d8");
    await gm.dialog.getByText(/d8/).waitFor();
    await gm.field("Ganha").check();
    for (const [amount, points, shown] of [
      ["5", "PV temporários", "+5 PV temporários"],
      ["3", "PE", "3 PE"],
    ]) {
      await gm.field("Número ou dados").fill(amount);
      await gm.field("De quê").selectOption(points);
      await gm.choose("Anotar pontos");
      await gm.shows("Kenji", shown);
    }
    await gm.field("Condição").selectOption("Veneno");
    await gm.choose("Impor");
    await gm.shows("Kenji", "Veneno");
    await gm.field("Condição").selectOption("Só um rótulo…");
    await gm.field("Rótulo").fill("Com medo");
    await gm.field("Ou até").first().selectOption("o próximo turno de Jaci");
    await gm.play("Kenji sai");
    await gm.button("Entrar com Jaci").waitFor();
    await gm.choose("Impor");
    await gm.shows("Kenji", "Com medo até o turno de Jaci");
    await gm.inspect("conditions");
    await gm.choose("Tirar Com medo");
    await gm.field("Perde").check();
    await gm.field("Número ou dados").fill("1d+6");
    await gm.field("De quê").selectOption("PM");
    await gm.choose("Anotar pontos");
    await gm.shows("Kenji", /PM [3-8]\/15/);
    await gm.inspect("points");
    await gm.field("Contra").fill("gás");
    await gm.choose("Rolar teste");
    await gm.sees(/gás/);
    await gm.shows("Kenji", /3 PE/);
    await gm.inspect("card");

    await gm.play("dados físicos");
    await gm.tap("Ajustes");
    await gm.page.getByLabel("Novos links podem informar").check();
    const kenji = await gm.invite("Kenji");
    await kenji.tap("Opções de Kenji");
    await kenji.choose("Gastar PE");
    await kenji.shows("Kenji", "2 PE");
    await kenji.dialog.getByLabel("Dados", { exact: true }).check();
    await kenji.dialog.getByLabel("Soma").fill("1d+H+4");
    await kenji.dialog.getByLabel("Para quê").fill("queda");
    await kenji.inspect("free-roll");
    await kenji.choose("Rolar dados");
    await kenji.choose("dado 5");
    await kenji.sees(/queda.*11/);
  });
});
