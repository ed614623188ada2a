import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasChromium, laptop, launch, phone, serve, sit } from "./support/browser.ts";

const cast = `regras esquiva
ficha Jaci: F2 H3 R3 A1 PdF0; Acrobacia, Ataque Especial (F), Ataque Múltiplo
ficha Kenji: F0 H2 R3 A1 PdF3; Magia Elemental, Deflexão
pdm Barão: F3 H1 R9 A2 PdF1
pdm Ninja: F1 H1 R9 A0 PdF2
pdm Kombi: F2 H0 R6 A2 PdF0`;

const fight = `${cast}
combate Jaci, Kenji contra Barão
iniciativa Jaci[6] Kenji[4] Barão[1]`;

describe.runIf(hasChromium())("the GM's page", { timeout: 240_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  /** A GM at a new table, after `lines` have been played. */
  async function table(lines = "", viewport = laptop) {
    const folder = mkdtempSync(join(tmpdir(), "sumula-browser-"));
    const server = await serve(join(folder, "mesa.sumula"));
    const headers = { Authorization: `Bearer ${new URL(server.gm).hash.slice(1)}`, "Content-Type": "application/json" };
    const play = async (lines) => {
      const request = { method: "POST", headers, body: JSON.stringify({ lines }) };
      expect(await (await fetch(new URL("/api/lines", server.gm), request)).json()).toHaveProperty("commits");
    };
    if (lines) await play(lines);
    const gm = await sit(browser, server.gm, viewport);
    onTestFinished(async () => {
      await gm.page.context().close();
      await server.stop();
      rmSync(folder, { recursive: true });
      expect(gm.faults).toEqual([]);
    });
    return { ...gm, play };
  }

  test("leads from an empty table to a first blow with the keyboard alone", async () => {
    const { page, button, sees, inspect } = await table();
    async function press(name) {
      const target = button(name).and(page.locator('[aria-disabled="false"]')).first();
      await target.waitFor();
      for (let tabs = 0; !(await target.evaluate((it) => it.matches(":focus"))); tabs++) {
        expect(tabs).toBeLessThan(40);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    }
    await sees("Folha em branco");
    await inspect("empty");
    await press("Usar personagens de exemplo");
    await sees("Ninja do Brejo");
    await press("Novo combate");
    await press("Começar combate");
    await press("Rolar por todos");
    await press(/^Atacar/);
    await press(/% fere.*dano médio/);
    await sees(/^FA de/);
  });

  test("offers traits, spells and reactions with their cost", async () => {
    const gm = await table(`${fight}\nNinja entra com Barão\niniciativa Ninja[2]\ndados físicos`);
    await gm.tap(/^Ataque Múltiplo \(F\) 1\+ PM/);
    for (const name of [/^Barão/, /^Ninja/, "Confirmar alvos"]) await gm.choose(name);
    for (const face of [5, 1, 4, 2]) await gm.tap(`dado ${face}`);
    await gm.shows("Ninja", "39/45");
    await gm.shows("Jaci", "PM 13/15");

    await gm.tap(/^Magias/);
    await gm.inspect("spells");
    await gm.tap(/^Bola de Fogo/);
    await gm.dialog.getByRole("radio", { name: "4", exact: true }).check();
    await gm.choose(/^Barão/);
    await gm.inspect("spell-aim");
    await gm.choose("Confirmar alvos");
    for (const face of [3, 3]) await gm.tap(`dado ${face}`);
    await gm.shows("Kenji", "PM 11/15");

    await gm.tap(/^Atirar/);
    await gm.choose(/^Kenji/);
    await gm.tap("dado 5");
    await gm.button(/^Esquiva/).waitFor();
    await gm.inspect("reaction");
    await gm.tap("Deflexão 2 PM");
    await gm.choose("dado 4");
    await gm.sees("reage com Deflexão");
    await gm.shows("Kenji", "PM 9/15");
  });

  test("adjusts a character, changes its sheet, and brings fighters in and out, on a phone", async () => {
    const gm = await table(fight, phone);
    await gm.tap("Opções de Jaci");
    await gm.dialog.getByLabel("Ajuste").fill("4");
    await gm.choose("−4 PV");
    await gm.dialog.getByLabel("Valor").fill("-2");
    await gm.choose("Aplicar");
    await gm.choose("Impor");
    await gm.shows("Jaci", /11\/15.*Indefeso.*F−2/);
    await gm.inspect("menu");
    await gm.choose("Tirar F−2");
    await gm.choose("Tirar Indefeso");
    await gm.choose("Alterar ficha");
    await gm.dialog.getByLabel("R", { exact: true }).fill("4");
    await gm.inspect("form");
    await gm.choose("Salvar ficha");
    await gm.shows("Jaci", /16\/20.*20\/20$/);

    await gm.tap("Opções de Ninja");
    await gm.choose("Entrar com Barão");
    await gm.tap("Rolar iniciativas do mestre");
    await gm.tap("Opções de Barão");
    await gm.choose("Sair da luta");
    await gm.page.getByRole("region", { name: "No banco" }).getByText("Barão").waitFor();
    await gm.tap("Desfazer");
    await gm.page.getByRole("list", { name: "Ordem de iniciativa" }).getByText("Barão").waitFor();
  });

  test("retypes, strikes out and restores an action, even from a past session", async () => {
    const gm = await table(`${fight}\nJaci perde 9 PV\nsessão Outra noite`);
    await gm.tap("Rever a ação @9");
    await gm.choose("Anular a ação");
    await gm.choose("Refazer desde lá");
    await gm.sees("Jaci, PV: 6 → 15");
    await gm.choose("Confirmar decisão");
    await gm.tap("Rever @9");
    await gm.choose("Restaurar a ação");
    await gm.choose("Refazer desde lá");
    await gm.choose("Confirmar decisão");
    await gm.shows("Jaci", "6/15");

    await gm.play("Kenji perde 7 PV");
    await gm.tap("Rever a ação @10");
    await gm.choose("Reescrever");
    await gm.dialog.getByLabel("Como deveria ter sido").fill("Kenji perde 1 PV");
    await gm.choose("Ver o que muda");
    await gm.choose("Confirmar decisão");
    await gm.shows("Kenji", "14/15");
  });

  test("adopts a rule, mixes table dice with the program's, upholds a roll and resumes a held action", async () => {
    const gm = await table(cast);
    await gm.tap("Regras opcionais");
    await gm.dialog.getByLabel(/^Morte/).check();
    await gm.choose("Adotar regras");
    await gm.sees("Regras opcionais: morte");
    await gm.tap("Ajustes");
    await gm.page.getByLabel(/^Usar os meus dados/).check();
    await gm.tap("Mesa");
    for (const source of ["dado 6", "Deixar o programa rolar"]) {
      await gm.tap("Opções de Jaci");
      await gm.choose("Rolar teste");
      await gm.page.getByRole("dialog", { name: "Teste de Jaci" }).getByRole("button", { name: source }).click();
      await gm.dialog.waitFor({ state: "detached" });
    }
    await gm.play("contesta #1");
    await gm.tap("Julgar");
    await gm.dialog.getByText("dado da mesa").first().waitFor();
    await gm.choose("Manter");
    await gm.sees("Mantida a rolagem #1");
    await gm.tap(/^#2 teste/);
    await gm.dialog.getByText("dado do programa").first().waitFor();
    await gm.choose("Rolar de novo");
    await gm.choose("Confirmar decisão");
    await gm.sees("Rolada de novo a rolagem #2");

    await gm.play("combate Jaci contra Barão\niniciativa Jaci[3] Barão[4]\nJaci passa\ncorrige #4 [6]");
    await gm.sees("1 ação retida");
    await gm.tap("Passar");
    await gm.tap("Retomar");
    await gm.sees("Rodada 2");
    await gm.tap("Encerrar");
    await gm.choose("Encerrar sem vencedor");
    await gm.tap("Descanso");
    await gm.choose("Descansar");
    await gm.sees("Descanso de 8 horas");
  });

  test("starts a tie on the GM's own character, and previews a ruling as far as a new die", async () => {
    const gm = await table(`${cast}
regras morte
combate Jaci contra Ninja
iniciativa Jaci[2] Ninja[4]
Ninja perde 40 PV`);
    await gm.sees("Jogada de Ninja");
    await gm.play("Jaci ataca Ninja fa[1] fd[3]\nNinja passa\nJaci passa");
    await gm.tap(/^#3 FA de Jaci/);
    await gm.choose("Corrigir");
    await gm.choose("dado 5");
    await gm.sees("um dado novo (morte de Ninja)");
    const preview = await gm.dialog.getByRole("region", { name: "Antes e depois" }).textContent();
    expect(preview).toContain("Ninja, PV: 3 → 0");
    expect(preview).not.toContain("retida");
  });

  test("runs a chase with a vehicle and an obstacle, and says why a line is refused", async () => {
    const gm = await table(cast);
    await gm.tap("Nova perseguição");
    await gm.dialog.getByLabel("Veículo da frente").selectOption("Kombi");
    await gm.dialog.getByLabel("Quem corre na frente").selectOption("Ninja");
    await gm.dialog.getByLabel("Terreno").selectOption("fechado");
    await gm.choose("Começar perseguição");
    await gm.tap("Rolar por todos");
    await gm.page.getByRole("img", { name: /Jaci atrás de Ninja.*fechado, dirigindo/ }).waitFor();
    await gm.page.getByLabel("Linha de notação").fill("Kenji corre");
    await gm.tap("Anotar");
    await gm.page.getByRole("alert").getByText("Kenji").waitFor();
    await gm.inspect("vehicles");
    await gm.tap("Obstáculo");
    await gm.choose("Diante de Ninja");
    await gm.sees("Ninja colide");
  });

  test("exports for the players by default, revokes a link, and keeps its language", async () => {
    const gm = await table(cast);
    await gm.tap("Ajustes");
    const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.tap("Registro .jsonl")]);
    const exported = readFileSync(await download.path(), "utf8");
    expect([exported.includes("Jaci"), exported.includes("Kombi")]).toEqual([true, false]);

    await gm.tap("Link para Jaci");
    const jaci = await sit(browser, await gm.page.getByRole("textbox", { name: "Link de Jaci" }).inputValue(), phone);
    await jaci.shows("Jaci", "15/15");
    await gm.page.locator("summary").click();
    await gm.tap("Revogar link");
    await jaci.sees("Este link não abre a mesa");
    await jaci.inspect("no-entry");

    await gm.page.getByLabel("English").check();
    await gm.page.reload();
    await gm.sees("The table is yours");
    expect(await gm.page.locator("html").getAttribute("lang")).toBe("en");
  });
});
