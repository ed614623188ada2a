import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasChromium, launch, openLink, type Person, phone, serve } from "./support/browser.ts";

// The H are so far apart that the order of play and the winners do not depend on the program's dice.
const heroes = "Jaci: F2 H20 R3 A1 PdF0\nKenji: F1 H10 R3 A1 PdF2";
const foes = `Vulto: F1 H1 R2 A0 PdF0; 5 PV, 987123 PM; Medo de Jabuticaba
Capanga: F12 H1 R2 A0 PdF0; 22 PV
Tia Zuleica: F9 H9 R9 A9 PdF9`;
const markup = '<img src=x onerror="reportFault(1)"><b>oi</b>';

describe.runIf(hasChromium())("an evening at the live table", () => {
  let folder: string;
  let file: string;
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  let gm: Person;
  let jaci: Person;
  let kenji: Person;
  let tv: Person;
  let failed = false;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "sumula-browser-"));
    file = join(folder, "mesa.sumula");
    [browser, server] = await Promise.all([launch(), serve(file)]);
    gm = await openLink(browser, server.gm, { record: true });
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  /** Each step continues from the previous one, so the steps after a failure are skipped. */
  const step = (name, play) =>
    test(name, { timeout: 240_000 }, async ({ skip }) => {
      skip(failed, "an earlier step failed");
      failed = true;
      await play();
      failed = false;
    });

  const place = (name, side) => gm.dialog.getByRole("group", { name, exact: true }).getByLabel(side).check();
  const getJson = async (url, path) => {
    const headers = { Authorization: `Bearer ${new URL(url).hash.slice(1)}` };
    return (await fetch(new URL(`/api/${path}`, url), { headers })).json();
  };

  async function toggleSetting(name) {
    await gm.tap("Ajustes");
    const box = gm.page.getByRole("checkbox", { name });
    const checked = !(await box.isChecked());
    await gm.page.locator('[aria-disabled="false"]').first().waitFor();
    await box.click();
    await gm.page.getByRole("checkbox", { name, checked }).waitFor();
    await gm.tap("Mesa");
  }

  step("the GM pastes sheets and hands out a link to each player", async () => {
    for (const [sheets, owner, last] of [
      [heroes, "Jogador", "Kenji"],
      [foes, "Mestre", "Tia Zuleica"],
    ]) {
      await gm.tap("Nova ficha");
      await gm.dialog.getByLabel("Cole uma ou mais fichas").fill(sheets);
      await gm.dialog.getByRole("article", { name: last }).waitFor();
      await gm.dialog.getByLabel(owner, { exact: true }).check();
      if (owner === "Mestre") await gm.inspect("paste");
      await gm.choose("Pôr na mesa");
      await gm.dialog.waitFor({ state: "detached" });
    }
    await gm.tap("Ajustes");
    await gm.page.getByLabel("Título da sessão").fill("O sumiço do apito");
    await gm.tap("Abrir sessão");
    await gm.page.getByLabel("Novos links podem informar").check();
    const linkFor = async (name) => {
      await gm.tap(`Link para ${name}`);
      await gm.page.getByRole("img", { name: `Código QR do link de ${name}` }).waitFor();
      return gm.page.getByRole("textbox", { name: `Link de ${name}` }).inputValue();
    };
    const [jaciLink, kenjiLink] = [await linkFor("Jaci"), await linkFor("Kenji")];
    [jaci, kenji, tv] = await Promise.all([
      openLink(browser, jaciLink, { viewport: phone, record: true }),
      openLink(browser, kenjiLink, { viewport: phone, record: true }),
      openLink(browser, server.players, { viewport: { width: 1280, height: 720 }, locale: "en-GB", record: true }),
      gm.inspect("settings"),
    ]);
    await gm.tap("Mesa");
    await jaci.shows("Kenji", "15/15");
    await jaci.inspect("player-welcome");
  });

  step("narration stays text", async () => {
    await gm.page.getByLabel("Linha de notação").fill(`> ${markup}`);
    await gm.tap("Anotar");
    await kenji.sees(markup);
    expect(await kenji.page.locator("main img").count()).toBe(0);
  });

  step("they play a chase with the program's dice", async () => {
    await gm.tap("Nova perseguição");
    await place("Capanga", "Fora");
    await place("Tia Zuleica", "Fora");
    await gm.dialog.getByLabel("Lugar de Kenji").selectOption("vai com Jaci");
    await gm.dialog.getByLabel("Distância").fill("27");
    await gm.inspect("chase-setup");
    await gm.choose("Começar perseguição");
    await jaci.button("Rolar iniciativa").waitFor();
    await jaci.inspect("player-initiative");
    await Promise.all([
      jaci.tap("Rolar iniciativa"),
      kenji.tap("Rolar iniciativa"),
      gm.tap("Rolar iniciativas do mestre"),
    ]);

    await jaci.page.getByRole("img", { name: "distância 27, fuga em 81" }).waitFor();
    const corner = jaci.button(/^Encurralar/);
    expect(await corner.isDisabled()).toBe(true);
    expect(await corner.textContent()).toContain("5 ou menos");
    await gm.button(/^Correr.*100% consegue/).waitFor();
    expect(await jaci.button(/^Correr/).textContent()).not.toContain("%");
    await Promise.all([jaci.inspect("player-chase"), gm.inspect("chase")]);

    await jaci.tap(/^Correr/);
    // The GM's page rolls Vulto's FD by itself.
    await gm.sees("Vez de Vulto");
    await gm.tap(/^Correr/);
    await jaci.tap("Rolar FD");
    await kenji.sees("Antes é a vez de Jaci.");
    await jaci.tap("Passar");
    await kenji.tap("Passar");
    await tv.sees("Kenji passes");
    await jaci.sees("A próxima rodada espera por Vulto.");
    await gm.sees("Jogada de Vulto");
    await gm.tap("Passar");
    await jaci.tap(/^Correr/);
    await tv.sees("Victory for Jaci and Kenji!");
    // An initiative that somebody else got in front of is sent again with a new nonce.
    const rolled = jaci.sent.filter(({ command }) => command?.type !== "Pass");
    const nonces = rolled.map(({ nonce }) => nonce).slice(-4);
    expect(rolled.slice(0, -3).every(({ command }) => command?.type === "RollInitiative")).toBe(true);
    expect(await jaci.page.getByRole("alert").count()).toBe(0);
    expect(new Set(nonces).size).toBe(4);
    const { rolls } = await getJson(server.gm, "audit");
    expect(rolls.filter(({ by }) => by === "Jaci").map(({ nonce }) => nonce)).toEqual(nonces);
  });

  step("they start a fight with table dice, and a double tap acts once", async () => {
    await toggleSetting(/^Dados físicos/);
    await gm.tap("Novo combate");
    await place("Tia Zuleica", "Fora");
    await gm.choose("Começar combate");
    for (const player of [jaci, kenji]) {
      await player.sees(/^Combate.*dados físicos/);
      await player.tap("dado 3");
    }
    await gm.tap("Rolar iniciativas do mestre");
    for (const name of ["Vulto", "Capanga"]) {
      await gm.page.getByRole("dialog", { name }).getByRole("button", { name: "dado 2" }).click();
    }
    await tv.page
      .getByRole("listitem")
      .filter({ hasText: /Vulto=.*Capanga/ })
      .waitFor();

    await jaci.tap(/^Atacar/);
    await jaci.inspect("player-target");
    await jaci.choose(/^Capanga/);
    await jaci.tap("dado 2");
    await gm.sees("Capanga rola FD");
    await gm.tap("dado 3");
    await gm.shows("Capanga", "2/22");

    // The GM plays for Kenji, and the next fighter's "Passar" comes under the same finger.
    const sentBefore = gm.sent.length;
    await gm.button("Passar").dblclick({ delay: 60 });
    await gm.sees("Vez de Vulto e Capanga");
    await gm.inspect("fight");
    expect(gm.sent.slice(sentBefore).filter(({ command }) => command.type === "Pass")).toHaveLength(1);
    await gm.page.getByRole("radio", { name: "Capanga" }).check();
    await gm.tap(/^Atacar/);
    await gm.choose(/^Kenji/);
    await gm.tap("dado 4");
    await kenji.sees("Kenji rola FD");
    await kenji.inspect("player-die");
    await kenji.tap("dado 1");
    await kenji.shows("Kenji", "10/15");
  });

  step("a player disputes a roll, and its correction holds a later action", async () => {
    await jaci.tap(/FA de Jaci.*F 2.*= 24/);
    await jaci.dialog.getByLabel("O que houve?").fill("era um 5");
    await jaci.inspect("player-dispute");
    await jaci.choose("Contestar");
    await kenji.sees("por Jaci: “era um 5”");

    await gm.tap("Julgar");
    await gm.choose("Corrigir");
    await gm.choose("dado 5");
    await gm.sees("1 ação fica retida");
    const preview = await gm.dialog.getByRole("region", { name: "Antes e depois" }).textContent();
    expect(preview).toContain("Capanga, PV: 2 → 0");
    expect(preview).toContain("Kenji, PV: 10 → 15");
    await gm.inspect("ruling");
    await gm.choose("Confirmar decisão");

    await kenji.shows("Kenji", "15/15");
    await tv.shows("Capanga", "Out");
    await jaci.page.getByRole("region", { name: "Ações retidas" }).waitFor();
    await gm.page.getByRole("region", { name: "Ações retidas" }).getByText("Capanga ataca Kenji").waitFor();
    await gm.inspect("held");
    await gm.tap("Descartar a primeira");
    await gm.choose("Confirmar decisão");
    await kenji.page.getByRole("region", { name: "Ações retidas" }).waitFor({ state: "detached" });
    await kenji.page.locator("del", { hasText: "FA de Capanga" }).waitFor();
  });

  step("a reload and a restart of the server lose nothing", async () => {
    await jaci.page.reload();
    await jaci.sees("Vez de Vulto");
    await server.stop("SIGKILL");
    copyFileSync(file, join(folder, "earlier.sumula"));
    await kenji.sees("Sem conexão com a mesa");
    await kenji.inspect("player-offline");
    server = await serve(file, server.port);
    for (const { page } of [gm, jaci, kenji]) await page.getByText("Sem conexão").waitFor({ state: "detached" });
  });

  step("the fight ends with the GM's rolls behind the screen", async () => {
    await toggleSetting(/^Dados físicos/);
    await gm.tap("Escudo");
    await gm.tap(/^Atacar/);
    await gm.choose(/^Jaci/);
    await jaci.page.getByRole("img", { name: "dado secreto" }).waitFor();
    await jaci.inspect("player-roll");
    await jaci.tap("Rolar FD");
    await jaci.tap(/^Atacar/);
    await jaci.choose(/^Vulto/);
    for (const person of [gm, jaci, kenji]) await person.sees("Vitória de Jaci e Kenji!");
    await tv.inspect("spectator");
  });

  step("the slider replays the table", async () => {
    async function asPlayer() {
      await kenji.tap("Súmula");
      await kenji.tap("Lances");
      await kenji.page.getByRole("slider").press("Home");
      await kenji.page.getByRole("heading", { name: "Aquecimento" }).waitFor();
      await kenji.inspect("player-log");
      for (const screen of ["Fichas", "Ajustes"]) {
        await kenji.tap(screen);
        await kenji.inspect(`player-${screen}`);
      }
    }
    async function asGm() {
      await gm.tap("Súmula");
      await gm.tap("Lances");
      await gm.shows("Vulto", "0/5");
      await gm.page.getByRole("slider").press("ArrowLeft");
      await gm.shows("Vulto", "5/5");
      await gm.inspect("log");
      await gm.tap("Dados");
      await gm.sees("anulada");
      await gm.page.getByRole("table").getByText("anulados").first().waitFor();
      await gm.tap("Fichas");
      await gm.inspect("sheets");
    }
    await Promise.all([asPlayer(), asGm()]);
  });

  step("no secret reached a player's browser", async () => {
    const received = [jaci, kenji, tv].map(({ received }) => received.join(""));
    const { rolls } = await getJson(server.gm, "audit");
    const hidden = rolls.filter(({ secret }) => secret).map(({ number }) => number);
    expect(hidden).toHaveLength(2);
    await gm.page.getByRole("button", { name: "Mesa", exact: true }).click();
    for (const line of ["revela", "revela escudo"]) {
      await gm.page.getByLabel("Linha de notação").fill(line);
      await gm.tap("Anotar");
      await expect.poll(() => gm.page.getByLabel("Linha de notação").inputValue(), { timeout: 30_000 }).toBe("");
    }
    const seeds = (await getJson(server.gm, "audit")).seeds.flatMap(({ seed }) => seed ?? []);
    expect(seeds).toHaveLength(2);

    const secrets = [/Jabuticaba/, /Zuleica/, /\b987123\b/, /"maxPv":22\b/, /"F":12\b/, /"value":12\b/, ...seeds];
    const faces = hidden.map((roll) => new RegExp(`"(roll|number)":${roll},[^{}]*"(faces|total)"`));
    for (const secret of [...secrets, ...faces]) {
      // The GM's page did receive it, so the search can find it.
      expect(gm.received.join("")).toMatch(secret);
      for (const text of received) expect(text.match(secret)?.[0]).toBeUndefined();
    }
    for (const text of received) {
      expect(text.includes("event: ready")).toBe(true);
      expect(text.includes(new URL(server.gm).hash.slice(1))).toBe(false);
    }
  });

  step("a player is warned when the GM brings back an earlier copy of the log", async () => {
    const warning = "A súmula não bate com o seu recibo";
    expect(await jaci.page.getByText(warning).count()).toBe(0);
    await server.stop();
    server = await serve(join(folder, "earlier.sumula"), server.port);
    await jaci.sees(warning);
    await jaci.page.reload();
    await jaci.sees(warning);
    await jaci.inspect("player-receipt-warning");
  });

  step("no page threw, failed an inspection, broke its security policy or asked another site for anything", () => {
    expect([gm, jaci, kenji, tv].flatMap(({ faults }) => faults)).toEqual([]);
  });
});
