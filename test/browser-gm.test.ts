import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { hasChromium, launch, phone } from "./support/browser.ts";
import { openTable } from "./support/gm-table.ts";

const cast = `regras esquiva
ficha Jaci: F2 H3 R3 A1 PdF0; Acrobacia, Ataque Especial (F), Ataque Múltiplo
ficha Kenji: F0 H2 R3 A1 PdF3; Magia Elemental, Deflexão
pdm Barão: F3 H1 R9 A2 PdF1
pdm Ninja: F1 H1 R9 A0 PdF2
pdm Kombi: F2 H0 R6 A2 PdF0`;

const fight = `${cast}
combate Jaci, Kenji contra Barão
iniciativa Jaci[6] Kenji[4] Barão[1]`;

// A test spends much of its time waiting for its page, so a few run at once.
vi.setConfig({ maxConcurrency: 3 });

describe.runIf(hasChromium()).concurrent("the GM's page", { timeout: 240_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  const table = (context, lines, viewport) => openTable(browser, context, lines, viewport);

  test("leads from an empty table to a first blow with the keyboard alone", async (context) => {
    const { page, button, sees, inspect } = await table(context);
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

  test("offers traits, spells and reactions with their cost", async (context) => {
    const gm = await table(context, `${fight}\nNinja entra com Barão\niniciativa Ninja[2]\ndados físicos`);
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
    await gm.inspect("spell-target");
    await gm.choose("Confirmar alvos");
    for (const face of [3, 3]) await gm.tap(`dado ${face}`);
    await gm.shows("Kenji", "PM 11/15");

    await gm.tap(/^Atirar/);
    await gm.choose(/^Kenji/);
    await gm.tap("dado 5");
    await gm.button(/^Esquiva/).waitFor();
    await gm.sees(/^Esquiva: Antes da FD/);
    await gm.inspect("reaction");
    await gm.tap("Deflexão 2 PM");
    await gm.tap("dado 4");
    await gm.sees("reage com Deflexão");
    await gm.shows("Kenji", "PM 9/15");
  });

  test("attacks with another damage type, and shares a spell's PM unevenly, on a phone", async (context) => {
    const gm = await table(context, `${fight}\nNinja entra com Barão\niniciativa Ninja[2]`, phone);
    await gm.tap(/^Atacar/);
    await gm.dialog.getByLabel("Tipo de dano").selectOption("fogo");
    await gm.sees("custa F−1");
    await gm.inspect("damage-type");
    await gm.choose(/^Barão/);
    await gm.sees(/Jaci ataca Barão.*fogo/);
    await gm.sees("Jogada de Kenji");

    await gm.tap(/^Magias/);
    await gm.tap(/^Ataque Mágico/);
    for (const name of [/^Barão/, /^Ninja/]) await gm.choose(name);
    const amount = (name, pm) => gm.dialog.getByRole("group", { name }).getByRole("radio", { name: String(pm) });
    expect(await amount("PM no efeito", 2).isChecked()).toBe(true);
    await amount("PM no efeito", 5).check();
    await amount("PM em Ninja", 4).check();
    await gm.button(/^Barão.*42% fere.*1 PM$/).waitFor();
    await gm.inspect("shares");
    await gm.choose("Confirmar alvos");
    await gm.shows("Kenji", "PM 10/15");
    expect(gm.sent.find(({ command }) => command?.type === "CastSpell")?.command).toMatchObject({ shares: [1, 4] });
  });

  test("defines a spell that a player learns, and an attack with no FA", async (context) => {
    const gm = await table(context, `${fight}\nJaci passa`);
    await gm.tap("Fichas");
    await gm.tap("Nova magia ou golpe");
    await gm.dialog.getByLabel("Nome").fill("Raio <b>");
    await gm.dialog.getByLabel("PM", { exact: true }).fill("3");
    await gm.dialog.getByLabel("Dados").fill("2");
    await gm.dialog.getByLabel("Tipo de dano").selectOption("elétrico");
    await gm.choose("Criar magia");
    await gm.page.getByRole("article", { name: "Raio <b>" }).getByRole("button", { name: "Kenji" }).click();
    await gm.shows("Kenji", "Raio <b>");

    await gm.tap("Nova magia ou golpe");
    await gm.dialog.getByRole("radio", { name: "Golpe" }).check();
    await gm.dialog.getByLabel("Nome").fill("Rede");
    await gm.dialog.getByLabel("H", { exact: true }).uncheck();
    await gm.dialog.getByLabel("Dados").fill("0");
    expect(await gm.button("Criar golpe").isDisabled()).toBe(true);
    await gm.dialog.getByLabel("O alvo testa R").selectOption("Indefeso");
    await gm.dialog.getByLabel("Ajuste em R").fill("-1");
    await gm.dialog.getByLabel("Rodadas").fill("2");
    await gm.inspect("power");
    await gm.choose("Criar golpe");
    await gm.shows("Rede", "Golpe · 1 PM · R−1 ou Indefeso · 2 rodadas");
    expect(gm.sent.flatMap(({ command }) => command?.power ?? [])).toEqual([
      { name: "Raio <b>", kind: "spell", pm: 3, fa: { stats: ["H"], dice: 2, bonus: 0 }, damageType: "eletrico" },
      { name: "Rede", kind: "attack", pm: 1, resist: { condition: "indefeso", modifier: -1, rounds: 2 } },
    ]);

    await gm.tap("Ajustes");
    const kenji = await gm.invite("Kenji");
    await kenji.tap(/^Magias/);
    expect(await kenji.button(/^Rede/).count()).toBe(0);
    await kenji.tap(/^Raio <b> 3 PM/);
    await kenji.choose(/^Barão/);
    await kenji.choose("Confirmar alvos");
    await kenji.shows("Kenji", "PM 12/15");
  });

  test("reveals the seed of the secret dice only after a warning", async (context) => {
    const gm = await table(context, cast);
    await gm.tap("Ajustes");
    await gm.tap("Revelar a dos dados secretos…");
    await gm.sees("Não dá para desfazer");
    await gm.inspect("reveal");
    await gm.choose("Manter em segredo");
    expect(gm.sent).toEqual([]);
    await gm.tap("Revelar a dos dados secretos…");
    await gm.choose("Revelar a semente");
    await gm.sees(/dos dados secretos: [0-9a-f]{64}/);
  });

  test("adjusts a character, changes its sheet, and brings fighters in and out, on a phone", async (context) => {
    const gm = await table(context, fight, phone);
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

  test("drops held actions only once confirmed, and brings them back, on a phone", async (context) => {
    const gm = await table(context, `${fight}\nJaci passa\nKenji passa\nBarão passa\ncorrige #1 [1]`, phone);
    const held = gm.page.getByRole("region", { name: "Ações retidas" });
    await held.getByText(/vez de Kenji/i).waitFor();
    expect(await gm.button("Retomar").getAttribute("aria-disabled")).toBe("true");
    await gm.inspect("cannot-resume");
    await gm.tap("Descartar todas");
    await gm.dialog.getByText("Barão passa").waitFor();
    await gm.sees("A mesa fica como está");
    await gm.inspect("drop");
    expect(gm.sent).toEqual([]);
    await gm.choose("Confirmar decisão");
    await held.waitFor({ state: "detached" });
    await gm.tap("Desfazer");
    await gm.sees("Traz de volta 3 ações");
    await gm.inspect("undo-drop");
    await gm.choose("Confirmar decisão");
    await held.getByText("3 ações retidas").waitFor();

    await gm.play("descarta tudo\nKenji passa");
    await held.waitFor({ state: "detached" });
    await gm.tap(/^Rever @/);
    await gm.choose("Restaurar as 3 descartadas");
    await gm.sees("Traz de volta 3 ações");
    await gm.inspect("restore-all");
    await gm.choose("Confirmar decisão");
    await held.getByText("Jaci passa").waitFor();
  });

  test("shows every dispute of a roll, upholds it with a reason, and undoes into a past session", async (context) => {
    const disputes = "contesta #1: caiu da mesa\ncontesta #1: bateu no copo";
    const gm = await table(context, `${fight}\nJaci perde 2 PV\ncorrige #2 [3]; sem refazer\n${disputes}`, phone);
    await gm.page.locator(".dispute", { hasText: /caiu da mesa.*bateu no copo/ }).waitFor();
    await gm.inspect("disputes");
    await gm.tap("Julgar");
    await gm.choose("Manter");
    await gm.dialog.getByLabel("Motivo da decisão").fill("eu vi o 6");
    await gm.inspect("uphold");
    await gm.choose("Confirmar decisão");
    await gm.sees(/Mantida a rolagem #1.*eu vi o 6/);
    await gm.page.locator(".log-line.roll", { hasText: "só em registro" }).first().scrollIntoViewIfNeeded();
    await gm.inspect("record-only");

    await gm.play("sessão Outra noite");
    await gm.tap("Desfazer");
    await gm.choose("Só registrar, sem refazer");
    await gm.dialog.getByText("só em registro; nada muda").waitFor();
    await gm.choose("Refazer desde lá");
    await gm.sees("Jaci, PV: 13 → 15");
    await gm.inspect("undo-session");
    await gm.choose("Confirmar decisão");
    await gm.shows("Jaci", "PV 15/15");
  });

  test("retypes, strikes out and restores an action, even from a past session", async (context) => {
    const gm = await table(context, `${fight}\nJaci perde 9 PV\nsessão Outra noite`);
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

  test("adopts a rule, mixes table dice with the program's, upholds a roll and resumes a held action", async (context) => {
    const gm = await table(context, cast);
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
    await gm.choose("Confirmar decisão");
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
    await gm.sees("Fim, sem vencedor");
    await gm.play("Jaci perde 2 PV\nBarão perde 3 PV");
    await gm.shows("Barão", "42/45");
    await gm.tap("Descanso");
    await gm.choose("Descansar");
    await gm.sees("Descanso de 8 horas");
    await gm.shows("Jaci", "PV 15/15");
    await gm.shows("Barão", "42/45");
    await gm.tap("Descanso");
    await gm.dialog.getByLabel(/^Os personagens do mestre/).check();
    await gm.choose("Descansar");
    await gm.shows("Barão", "PV 45/45");
  });

  test("starts a tie on the GM's own character, and previews a ruling as far as a new die", async (context) => {
    const gm = await table(
      context,
      `${cast}
regras morte
combate Jaci contra Ninja
iniciativa Jaci[2] Ninja[4]
Ninja perde 40 PV`,
    );
    await gm.sees("Jogada de Ninja");
    await gm.play("Jaci ataca Ninja fa[1] fd[3]\nNinja passa\nJaci passa");
    await gm.tap(/^#3 FA de Jaci/);
    await gm.choose("Corrigir");
    await gm.choose("dado 5");
    await gm.sees("um dado novo (morte de Ninja)");
    const preview = await gm.dialog.getByRole("region", { name: "Antes e depois" }).textContent();
    expect(preview).toContain("Ninja, PV: 3 → 0");
    expect(preview).toContain("A prévia vai só até esse dado");
    expect(preview).not.toMatch(/ficam? retida/);
  });

  test("runs a chase with a vehicle and an obstacle, and says why a line is refused", async (context) => {
    const gm = await table(context, cast);
    await gm.tap("Nova perseguição");
    await gm.choose("Deixar os meus de fora");
    expect(await gm.button("Começar perseguição").isDisabled()).toBe(true);
    for (const name of ["Barão", "Ninja", "Kombi"])
      await gm.dialog.getByRole("group", { name }).getByLabel("Foge").check();
    await gm.dialog.getByLabel("Lugar de Kombi").selectOption("é o veículo de Ninja");
    await gm.dialog.getByLabel("Lugar de Barão").selectOption("vai com Ninja");
    await gm.dialog.getByLabel("Lugar de Kenji").selectOption("vai com Jaci");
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

  test("exports for the players by default, revokes a link, and keeps its language", async (context) => {
    const gm = await table(context, cast);
    await gm.tap("Ajustes");
    const [download] = await Promise.all([gm.page.waitForEvent("download"), gm.tap("Registro .jsonl")]);
    const exported = readFileSync(await download.path(), "utf8");
    expect([exported.includes("Jaci"), exported.includes("Kombi")]).toEqual([true, false]);

    const jaci = await gm.invite("Jaci");
    await jaci.shows("Jaci", "15/15");
    await gm.page.locator("summary").click();
    await gm.tap("Revogar link");
    await gm.choose("Revogar");
    await jaci.sees("Este link não abre a mesa");
    await jaci.inspect("no-entry");

    await gm.page.getByLabel("English").check();
    await gm.page.reload();
    await gm.sees("The table is yours");
    expect(await gm.page.locator("html").getAttribute("lang")).toBe("en");
  });
});
