import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, type TestContext, test } from "vitest";
import { hasChromium, launch, openLink, type Person, phone, serve } from "./support/browser.ts";
import { chance } from "./support/random-game.ts";

const cast = (jaci) => `regras esquiva, morte
ficha Jaci: F2 H4 R4 A1 PdF1; ${jaci}
ficha Kenji: F0 H4 R3 A1 PdF3; Deflexão
pdm Barão: F3 H1 R9 A2 PdF1
pdm Ninja: F1 H1 R1 A0 PdF2`;

const fight = (jaci, initiative = "Jaci[6] Kenji[4] Barão[2] Ninja[1]") => `${cast(jaci)}
combate Jaci, Kenji contra Barão, Ninja
iniciativa ${initiative}`;

describe.runIf(hasChromium())("fighting in the page, on phones", { timeout: 240_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function table({ onTestFinished }: TestContext, lines) {
    const folder = mkdtempSync(join(tmpdir(), "sumula-browser-"));
    const server = await serve(join(folder, "mesa.sumula"));
    const people: Person[] = [];
    onTestFinished(async () => {
      for (const { page } of people) await page.context().close();
      await server.stop();
      rmSync(folder, { recursive: true });
      expect(people.flatMap(({ faults }) => faults)).toEqual([]);
    });
    const headers = { Authorization: `Bearer ${new URL(server.gm).hash.slice(1)}`, "Content-Type": "application/json" };
    const api = async (path, body?) => {
      const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
      return (await fetch(new URL(`/api/${path}`, server.gm), request)).json();
    };
    const play = async (lines) => expect((await api("lines", { lines })).detail).toBeUndefined();
    const character = async (name) => (await api("state")).characters.find((who) => who.name === name);
    /** Opens a character's link, or with no name the GM's. */
    async function open(name?, tableDice = false) {
      const link =
        name && (await api("links", { role: "player", name, tableDice, characters: [(await character(name)).id] }));
      const person = await openLink(browser, link ? new URL(`#${link.token}`, server.gm).href : server.gm, {
        viewport: phone,
      });
      people.push(person);
      return person;
    }
    await play(lines);
    return { api, play, character, open };
  }

  const latestPlay = ({ page }: Person, text) =>
    page.getByRole("region", { name: "Último lance" }).getByText(text).first().waitFor();

  const actions = [
    "Ataque Especial III (F, paralisante), Ataque Especial II (PdF, amplo)",
    "Ataque Especial II (perigoso), Ataque Múltiplo",
    "Tiro Múltiplo, Tiro Carregável",
    "Paralisia, Membros Extras",
    "Toque de Energia, Invisibilidade",
    "Arcano",
  ];
  const burdens = ["Poder Vingativo", "Restrição de Poder", "Energia Vital"];

  test.for([0, 1, 2])("in random game %i, every choice charges the cost that it shows", async (seed, context) => {
    const { pick } = chance(seed + 1);
    const burden = burdens[seed];
    // Between them the games have every action. No foe can fall, since a blow at the fallen is neither made nor paid.
    // The foes are the GM's, so that the server works out no odds for this player.
    const traits = [actions[seed], actions[seed + 3], pick(actions.slice(0, 5)), burden];
    const { api, play, character, open } = await table(
      context,
      `ficha Jaci: F${pick([1, 2])} H${pick([3, 4, 5])} R${pick([6, 9])} A${pick([2, 3])} PdF2; ${traits.join(", ")}
      pdm Ogro: F1 H0 R1 A1 PdF1; 900 PV
      pdm Troll: F1 H0 R1 A1 PdF1; 900 PV
      combate Jaci contra Ogro, Troll
      iniciativa Jaci[6] Ogro[2] Troll[1]
      Jaci perde ${pick([1, 8, 16])} PM
      ${burden === "Restrição de Poder" ? `Jaci ativa ${burden}` : ""}`,
    );
    const { page, dialog, button, choose } = await open("Jaci");
    const before = await character("Jaci");
    const cards = page.locator(".choice-card:not([aria-pressed])");
    async function settledCost() {
      await dialog.locator(".total-cost", { hasNotText: "…" }).waitFor();
      return dialog.locator(".total-cost").innerText();
    }
    /** Fills in the dialog at random, as far as the engine takes it, and returns the cost that it then shows. */
    async function aim() {
      const targets = dialog.locator(".target-choice");
      const isSeveral = (await button("Confirmar alvos").count()) > 0;
      const isPriced = (await dialog.locator(".total-cost").count()) > 0;
      for (const box of await dialog.getByRole("checkbox").all()) {
        if (!pick([true, false])) continue;
        await box.check();
        if (!(await settledCost()).startsWith("Custo")) await box.uncheck();
      }
      for (const group of await dialog.getByRole("group").all()) {
        const radios = await group.getByRole("radio").all();
        await pick(radios).check();
        if (!(await settledCost()).startsWith("Custo")) await radios[0].check();
      }
      if (isSeveral) for (const index of [0, 1]) await targets.nth(index).click();
      const shown = isPriced ? await settledCost() : "";
      await (isSeveral ? choose("Confirmar alvos") : targets.first().click());
      return shown;
    }

    await button("Passar").waitFor();
    if (await button(/^Magias/).count()) await button(/^Magias/).click();
    // What the page sends is held back and played afterwards, so that the page need not follow each play and its undoing.
    await page.route(/api\/commands/, (route) => route.fulfill({ status: 409, json: { detail: "Retido." } }));
    const sent = [];
    for (const card of await cards.all()) {
      const [name, onCard] = [await card.innerText(), (await card.locator(".cost").allInnerTexts()).join()];
      const request = page.waitForRequest(/api\/commands/);
      await card.click();
      const hasDialog = (await dialog.count()) > 0;
      const shown = hasDialog ? await aim() : onCard;
      sent.push({ name, shown, command: (await request).postDataJSON().command });
      if (hasDialog) await choose("Fechar");
    }
    await page.close();

    expect(sent.length).toBeGreaterThan(5);
    for (const { name, shown, command } of sent) {
      const { commits } = await api("commands", { command: { ...command, pace: "whole" } });
      expect(commits, `${name}: ${shown}`).toHaveLength(1);
      const after = await character("Jaci");
      const amountOf = (pool) => Number(new RegExp(`(\\d+) ${pool}`).exec(shown)?.[1] ?? 0);
      expect([before.pm - after.pm, before.pv - after.pv], `${name}: ${shown}`).toEqual([
        amountOf("PM"),
        amountOf("PV"),
      ]);
      await play("desfaz");
    }
  });

  test("each Ataque Especial has a card and levels, and quick taps count as blows", async (context) => {
    const traits = "Ataque Especial III (F, paralisante), Ataque Especial (F), Ataque Múltiplo";
    const { open } = await table(context, `${fight(traits)}\nNinja perde 5 PV morte[1]`);
    const jaci = await open("Jaci");
    await jaci.button(/^Ataque Especial \(F\) 1 PM/).waitFor();
    await jaci.inspect("fighting-cards");
    await jaci.tap(/^Ataque Especial III/);
    await jaci.sees("Custo: 6 PM");
    await jaci.dialog.getByRole("group", { name: "Nível" }).getByLabel("1").check();
    await jaci.sees("Custo: 4 PM");
    await jaci.button(/^Ninja fora de combate/).waitFor();
    await jaci.inspect("fighting-levels");
    await jaci.choose("Fechar");

    await jaci.tap(/^Ataque Múltiplo/);
    await jaci.button(/^Barão/).click({ clickCount: 3 });
    await jaci.sees("Custo: 3 PM");
    await jaci.inspect("fighting-blows");
    await jaci.button(/^Barão/).dblclick();
    await jaci.page.locator(".total-cost.warning").waitFor();
    await jaci.choose("Confirmar alvos");
    await jaci.dialog.getByRole("alert").waitFor();
    await jaci.choose("Fechar");
    await jaci.page.getByRole("alert").waitFor({ state: "detached" });
  });

  test("with physical dice, a plain link sees the FA and may react, and quick taps of the GM's all count", async (context) => {
    const lines = `${fight("Parceiro")}\ndados físicos\nJaci passa\nKenji passa\nBarão atira em Kenji fa[5]; pendente`;
    const { open, play } = await table(context, lines);
    const [kenji, gm] = [await open("Kenji"), await open()];
    await kenji.button("Deflexão 2 PM").waitFor();
    const fa = await kenji.page.getByRole("region", { name: "Dado de Kenji" }).getByText("FA de").boundingBox();
    expect(fa?.y).toBeLessThan(phone.height / 2);
    await kenji.inspect("fighting-reaction");
    await kenji.tap(/^Esquiva/);
    await gm.sees("Kenji rola esquiva");
    await gm.tap("dado 1");
    await latestPlay(kenji, "se esquiva");

    await gm.tap("Opções de Jaci");
    await gm.button("−1 PV").click({ clickCount: 3 });
    await gm.shows("Jaci", "17/20");
    await gm.choose("Fechar");

    await play("fim\ncombate Jaci contra Barão, Ninja");
    await gm.tap("Rolar por todos");
    await gm.choose("dado 6");
    await gm.page.getByRole("dialog", { name: "Barão" }).waitFor();
    await gm.inspect("fighting-dice");
    await gm.choose("Apagar o último dado");
    await gm.dialog.getByRole("button", { name: "dado 2" }).click({ clickCount: 3 });
    await gm.page
      .getByRole("listitem")
      .filter({ hasText: /^6.*Jaci/ })
      .waitFor();
    await gm.page
      .getByRole("listitem")
      .filter({ hasText: /^3.*Barão=.*Ninja/ })
      .waitFor();
  });

  test("faces and a half-made choice outlast what others write", async (context) => {
    const lines = fight("Ataque Múltiplo, Arcano, Deflexão", "Jaci[6] Kenji[6] Barão[2] Ninja[1]");
    const { open, play, character } = await table(context, lines);
    const jaci = await open("Jaci", true);
    await jaci.tap("Ajustes");
    await jaci.page.getByLabel("Usar os meus dados de verdade").check();
    await jaci.tap("Mesa");
    await jaci.tap(/^Ataque Múltiplo/);
    await jaci.button(/^Barão/).dblclick();
    await play("Kenji atira em Jaci fa[1]; pendente");
    await jaci.tap("Deflexão 2 PM");
    await jaci.page.getByRole("dialog", { name: "FD de Jaci" }).waitFor();
    await play("> Um trovão.");
    await jaci.choose("dado 6");
    await jaci.button(/^Barão.*×2/).waitFor();
    await jaci.sees("Custo: 2 PM");
    await jaci.choose("Fechar");

    await play("Jaci passa\nBarão passa\nNinja passa");
    await jaci.sees("Barão passa");
    await jaci.tap(/^Magias/);
    await jaci.tap(/^Cura Mágica/);
    await jaci.choose(/^Jaci/);
    await jaci.page.getByRole("dialog", { name: "Cura de Jaci" }).waitFor();
    await play("Kenji atira em Barão fa[1]; pendente");
    await jaci.choose("dado 4");
    await jaci.dialog.getByText("Os seus dados (4) estão guardados.").waitFor();
    await jaci.inspect("fighting-kept");
    await play("rola fd[6]");
    await jaci.choose("Enviar de novo");
    await latestPlay(jaci, /^Cura de Jaci/);
    await jaci.dialog.waitFor({ state: "detached" });
    expect((await character("Jaci")).pm).toBe(16);
  });

  test("the latest play tells of an immunity, a player proposes a pair, and a free roll asks for its dice", async (context) => {
    const { open, play } = await table(
      context,
      `${fight("Parceiro, Arcano")}\ndados físicos\nJaci conjura Sono em Barão`,
    );
    const [jaci, gm] = [await open("Jaci", true), await open()];
    await latestPlay(jaci, "imune");
    await jaci.inspect("fighting-immune");
    await play("Kenji passa");
    await latestPlay(jaci, "Kenji passa");

    await jaci.tap("Opções de Jaci");
    await jaci.choose("Propor dupla");
    await jaci.choose(/^Kenji/);
    await gm.sees("Jaci quer lutar em dupla com Kenji");
    await gm.inspect("fighting-pair");
    await gm.tap("Formar a dupla");
    await jaci.shows("Kenji", "Em dupla");

    await jaci.tap("Opções de Jaci");
    await jaci.dialog.getByRole("radio", { name: "Dados" }).check();
    await jaci.dialog.getByLabel("Soma").fill("2d");
    await jaci.choose("Rolar dados");
    await jaci.button("dado 5").dblclick();
    await latestPlay(jaci, /^10$/);
  });

  const rats = `regras esquiva
    ficha Jaci: F2 H4 R9 A3 PdF1; 200 PV
    pdm 12x Rato: F0 H1 R1 A0 PdF0`;

  test("a round of twelve minions takes the GM four taps, against a defender who may dodge", async (context) => {
    const { open, api } = await table(
      context,
      `${rats}\ncombate Jaci contra Rato*\niniciativa Jaci[6] Rato*[1]\nJaci passa`,
    );
    const gm = await open();
    await gm.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)");
    await gm.page.getByRole("radio", { name: "Rato ×12" }).check();
    await gm.tap(/^Atacar/);
    await gm.choose(/^Jaci/);
    await gm.tap("Resolver tudo com esquiva");
    await gm.sees("Vez de Jaci");
    expect(await gm.page.evaluate("taps")).toBe(4);
    const { events } = (await api("story")).passages.at(-1);
    expect(events.filter(({ type }) => type === "AttackDeclared")).toHaveLength(12);
    expect(events.some(({ purpose }) => purpose === "dodge")).toBe(true);
    expect((await api("state")).encounter.round).toBe(2);
  });

  test("with physical dice, a batch has one initiative die, and several rolls are asked for in turn", async (context) => {
    const { open, api, character } = await table(context, `${rats}\ndados físicos\ncombate Jaci contra Rato*`);
    const gm = await open();
    await gm.tap("Rolar iniciativas do mestre");
    await gm.choose("dado 3");
    await gm.dialog.waitFor({ state: "detached" });
    expect((await api("state")).encounter.toRoll).toEqual(["Jaci"]);

    await gm.tap("Vários");
    for (const name of [/^Rato 1 /, /^Rato 2 /]) await gm.dialog.getByRole("checkbox", { name }).check();
    await gm.dialog.getByLabel("Número ou dados").fill("1d");
    await gm.choose("Anotar pontos");
    await gm.choose("dado 1");
    await gm.page.getByRole("dialog", { name: "Rato 2" }).getByRole("button", { name: "dado 2" }).click();
    await gm.shows("Rato 2", "3/5");
    expect((await character("Rato 1")).pv).toBe(4);
    await gm.choose("Fechar");

    await gm.tap("Opções de Jaci");
    await gm.dialog.getByRole("radio", { name: "Dados" }).check();
    await gm.dialog.getByLabel("Vezes").fill("3");
    await gm.choose("Rolar dados");
    for (const face of [4, 5, 6]) await gm.choose(`dado ${face}`);
    await gm.dialog.waitFor({ state: "detached" });
    expect((await api("audit")).rolls.slice(-3).map(({ total }) => total)).toEqual([4, 5, 6]);
  });

  test("the GM is offered the way through a refusal, and a spell that cannot be paid", async (context) => {
    const { open, api, character } = await table(context, `${fight("Arcano")}\nJaci perde 99 PM`);
    const gm = await open();
    const overrides = async () =>
      (await api("story")).passages.at(-1).events.find(({ type }) => type === "OverridesApplied")?.overrides;
    const line = gm.page.getByLabel("Linha de notação");
    await line.fill("Ninja ataca Barão fa[1] fd[6]");
    await gm.tap("Anotar");
    await gm.tap("Fazer como ação extra");
    await expect.poll(() => line.inputValue(), { timeout: 10_000 }).toBe("");
    expect(await overrides()).toEqual({ extra: true });

    await gm.tap(/^Magias/);
    await gm.tap("Bola de Fogo sem custo");
    await gm.dialog.getByText("Decisão do mestre").click();
    await gm.dialog.getByLabel("± FD").fill("-1");
    await gm.dialog.getByLabel("Outra FA").fill("H+2d");
    await gm.dialog.getByLabel("Dano fixo").fill("3");
    await gm.choose(/^Barão/);
    await gm.inspect("fighting-overrides");
    await gm.choose("Confirmar alvos");
    await gm.shows("Barão", "42/45");
    expect(await overrides()).toEqual({
      modifiers: [{ on: "FD", amount: -1 }],
      fa: { stats: ["H"], dice: 2, bonus: 0 },
      damage: 3,
      free: true,
    });
    expect((await character("Jaci")).pm).toBe(0);
  });

  test("a foe is surprised, a player waits and acts in another's turn, and the GM gives an extra action", async (context) => {
    const { open, play, api } = await table(context, cast("Acrobacia"));
    const [gm, jaci] = [await open(), await open("Jaci")];
    await gm.tap("Novo combate");
    await gm.dialog.getByText("Surpresa").click();
    await gm.dialog.getByRole("checkbox", { name: /^Barão/ }).check();
    await gm.choose("Começar combate");
    await gm.shows("Barão", "Surpreso");
    await play("iniciativa Jaci[6] Kenji[4] Barão[2] Ninja[1]");
    await jaci.tap(/^Esperar/);
    await gm.page.getByRole("list", { name: "Ordem de iniciativa" }).getByText("espera").waitFor();
    await play("Kenji passa");
    await jaci.sees("Vez de Barão");
    await jaci.tap(/^Atacar/);
    await jaci.choose(/^Barão/);
    await latestPlay(gm, "Indefeso");

    await gm.tap("Opções de Ninja");
    await gm.choose("Ação extra");
    await gm.choose(/^Atacar/);
    await gm.choose(/^Jaci/);
    await jaci.button("Rolar FD").waitFor();
    await gm.tap("Resolver tudo sem reagir");
    await jaci.sees("Vez de Barão");
    expect((await api("state")).encounter).toMatchObject({ toAct: ["Barão"], waiting: [] });

    await gm.tap("Vários");
    await gm.choose("Os meus de pé");
    await gm.inspect("fighting-several");
    await gm.choose("Tirar da luta");
    await jaci.sees(/^Vitória de Jaci/);
  });

  test("in a chase those above are waited for, until the GM passes for them", async (context) => {
    const { open } = await table(
      context,
      `${cast("Acrobacia")}
      perseguição Jaci, Kenji atrás de Barão; distância 8
      iniciativa Jaci[6] Kenji[4] Barão[1]
      Jaci corre fa[1] fd[5]
      Barão corre fa[1] fd[5]`,
    );
    const [kenji, gm] = [await open("Kenji"), await open()];
    await kenji.sees("Antes é a vez de Jaci.");
    expect(await kenji.button(/^(Atirar|Passar)/).count()).toBe(0);
    await gm.button("Passar por todos").waitFor();
    await Promise.all([kenji.inspect("fighting-waiting"), gm.inspect("fighting-chase")]);
    await gm.page.getByRole("radio", { name: "Kenji" }).check();
    await gm.tap("Passar por Jaci");
    await kenji.button(/^Atirar/).waitFor();
    await gm.tap("Passar por todos");
    await gm.tap(/^Correr/);
    await kenji.sees("Rodada 2");
  });
});
