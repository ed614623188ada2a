import { copyFileSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openAdventure } from "../dist/index.js";
import { serve } from "../dist/server.js";
import { scratch } from "./proof/records.ts";
import { hasChromium, launch, openLink, phone } from "./support/browser.ts";
import { cheatingHost } from "./support/cheating-host.ts";

const path = scratch();

describe.runIf(hasChromium())("a player's browser", { timeout: 240_000 }, () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function table() {
    const adventure = await openAdventure();
    await adventure.play("ficha Lia: F1 H1 R1 A1 PdF1");
    const server = await serve(adventure, { port: 0 });
    onTestFinished(() => server.close());
    const characters = (await adventure.state()).characters.map(({ id }) => id);
    async function newLink(tableDice = false) {
      const response = await fetch(new URL("/api/links", server.url), {
        method: "POST",
        headers: { Authorization: `Bearer ${server.gm.token}`, "Content-Type": "application/json" },
        body: JSON.stringify({ role: "player", name: "Ana", characters, tableDice }),
      });
      return new URL(`/#${(await response.json()).token}`, server.url).href;
    }
    async function join(tableDice = false) {
      const person = await openLink(browser, await newLink(tableDice), { viewport: phone });
      onTestFinished(() => person.page.context().close());
      return person;
    }
    return { adventure, newLink, join };
  }

  async function rollFreely(lia) {
    await lia.tap("Fichas");
    await lia.tap("Opções de Lia");
    await lia.choose("Rolar teste");
  }

  async function savedNonces(lia) {
    const [download] = await Promise.all([lia.page.waitForEvent("download"), lia.tap("Salvar recibo e nonces")]);
    return readFileSync(await download.path(), "utf8");
  }

  test("trusts an honest host, and warns of each way to cheat, even after a reload", async () => {
    const { adventure, join } = await table();
    const host = cheatingHost(adventure);
    const lia = await join();
    host.cheat = "writes first";
    await rollFreely(lia);
    await lia.dialog.getByText("A mesa mudou antes do seu toque").waitFor();
    host.cheat = "honest";
    await lia.choose("Rolar teste");
    await lia.dialog.waitFor({ state: "detached" });
    await vi.waitFor(
      async () => {
        await lia.tap("Mesa");
        await lia.tap("Ajustes");
        expect(await lia.page.textContent("main")).toContain("no lugar certo: 1. Nonces enviados e não usados: 1.");
      },
      { timeout: 30_000 },
    );
    await lia.button("Salvar recibo e nonces").scrollIntoViewIfNeeded();
    await lia.inspect("own-rolls");
    expect(await lia.page.getByRole("alert").count()).toBe(0);
    expect(await adventure.verify({ nonces: await savedNonces(lia) })).toMatchObject({
      nonces: { used: 1, unused: 1 },
    });

    for (const [cheat, code, warning] of [
      ["replaces the nonce", "nonce-replaced", "a rolagem não usou o nonce"],
      ["draws a die first", "nonce-moved", "outro dado ou registro foi posto antes"],
      ["changes the seed", "nonce-seed-changed", "a semente foi trocada"],
    ]) {
      host.cheat = cheat;
      const commit = (await adventure.head()) + 1;
      await rollFreely(lia);
      await lia.sees(`Registro ${commit}: ${warning}`);
      await lia.page.reload();
      await lia.sees(`Registro ${commit}: ${warning}`);
      if (code === "nonce-moved") await lia.inspect("nonce-warning");
      expect(await adventure.verify({ nonces: await savedNonces(lia) })).toEqual({
        ok: false,
        problem: { code, commit },
      });
      await lia.tap("Esquecer essas rolagens");
    }
    expect(lia.faults).toEqual([]);
  });

  test("keeps eight visible pages live, each on a link of its own", async () => {
    const { adventure, newLink, join } = await table();
    const lia = await join();
    const pages = [lia.page];
    while (pages.length < 8) {
      pages.push(await lia.page.context().newPage());
      await pages.at(-1).goto(await newLink());
    }
    const allSee = async (text) => {
      await adventure.send({ type: "Narrate", text });
      for (const page of pages) await page.getByText(text).first().waitFor();
    };
    for (const page of pages) {
      expect(await page.evaluate("document.visibilityState")).toBe("visible");
      await page.getByRole("button", { name: "Súmula", exact: true }).click();
      await page.getByRole("button", { name: "Lances", exact: true }).click();
    }
    await allSee("Chove na feira");
    for (const page of pages.splice(0, 2)) await page.close();
    await allSee("O sol volta");
    expect(lia.faults).toEqual([]);
  });

  test.each(["a reset", "a shorter log"])(
    "reads everything anew after %s, and says that its log is gone",
    async (how) => {
      const [lost, restored] = [await table(), await table()];
      await lost.adventure.send({ type: "Narrate", text: "Chove na feira" });
      const lia = await lost.join();
      await lia.tap("Súmula");
      await lia.tap("Lances");
      await lia.sees("Chove na feira");
      const [other, { adventure }] = [
        new URL(await restored.newLink()),
        await lost.adventure.position().then((it) => it.ledger),
      ];
      let resets = how === "a reset" ? 1 : 0;
      await lia.page.route("**/api/**", async (route) => {
        const { pathname, search } = new URL(route.request().url());
        if (pathname === "/api/events")
          return route.fulfill({ body: resets-- > 0 ? "event: reset\ndata: {}\n\n" : "event: ready\ndata: {}\n\n" });
        if (resets > 0) return route.fallback();
        const headers = { Authorization: `Bearer ${other.hash.slice(1)}` };
        const response = await fetch(new URL(pathname + search, other), { headers });
        const json = await response.json();
        return route.fulfill({
          status: response.status,
          json: pathname === "/api/me" ? { ...json, adventure, ...(how === "a reset" && { head: 99 }) } : json,
        });
      });
      await lia.page.evaluate("dispatchEvent(new Event('offline'))");
      await lia.sees("O registro que este aparelho viu não existe mais");
      await lia.page.locator("[aria-current=page]", { hasText: "Mesa" }).waitFor();
      expect(await lia.page.getByText("Chove na feira").count()).toBe(0);
      await lia.page.unrouteAll({ behavior: "ignoreErrors" });
    },
  );

  test("follows a backup that is copied over the served file", async () => {
    const [file, backup] = [path("served.sumula"), path("backup.sumula")];
    const adventure = await openAdventure(file, { create: true });
    await adventure.play("ficha Lia: F1 H1 R1 A1 PdF1");
    const server = await serve(adventure, { port: 0 });
    onTestFinished(() => server.close().then(() => adventure.close()));
    copyFileSync(file, backup);
    const other = await openAdventure(backup);
    await other.play("ficha Bento: F1 H1 R1 A1 PdF1\nficha Nina: F1 H1 R1 A1 PdF1").finally(() => other.close());
    await adventure.play("ficha Tadeu: F1 H1 R1 A1 PdF1");
    const screen = await openLink(browser, new URL(`/#${server.players.token}`, server.url).href, { viewport: phone });
    onTestFinished(() => screen.page.context().close());
    await screen.sees("Tadeu");
    copyFileSync(backup, file);
    await screen.sees("Nina");
    expect(await screen.page.getByText("Tadeu").count()).toBe(0);
    expect(await adventure.play("Nina testa H")).toMatchObject({ ok: true });
    expect(await adventure.verify()).toMatchObject({ ok: true });
  });

  test("with physical dice, sends a free roll with its faces, or leaves it to the GM", async () => {
    const { adventure, join } = await table();
    await adventure.send({ type: "SetDice", physical: true });
    const [plain, trusted] = [await join(), await join(true)];
    await rollFreely(plain);
    await plain.dialog.getByText("diga o resultado ao mestre").waitFor();
    await rollFreely(trusted);
    await trusted.dialog.locator("button.face").nth(3).click();
    await vi.waitFor(() => expect(trusted.sent).toMatchObject([{ command: { dice: [{ faces: [4] }] } }]), 30_000);
    await vi.waitFor(async () => expect((await adventure.audit()).rolls).toMatchObject([{ faces: [4] }]), 30_000);
    expect((await adventure.state()).due).toBeNull();
  });

  test("plays without the dialogs and built-ins that Safari 15.0 lacks", async () => {
    const { adventure, join } = await table();
    const lia = await join();
    await lia.page.addInitScript(`
      for (const name of ["showModal", "show", "close", "open"]) delete HTMLDialogElement.prototype[name];
      delete window.HTMLDialogElement;
      for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"]) delete Array.prototype[name];
      delete Object.hasOwn; delete Object.groupBy; delete Map.groupBy; delete AbortSignal.timeout;
      delete window.structuredClone; delete window.BroadcastChannel; delete Element.prototype.moveBefore;`);
    await lia.page.reload();
    await lia.tap("Fichas");
    await lia.tap("Opções de Lia");
    await lia.page.locator("dialog + .backdrop").waitFor();
    await lia.inspect("old-dialog");
    await lia.choose("Rolar teste");
    await lia.page.locator("dialog, .backdrop, ._dialog_overlay").first().waitFor({ state: "detached" });
    await lia.tap("Ajustes");
    expect((await adventure.verify()).dice.unrevealed).toBe(1);
    expect(lia.faults).toEqual([]);
  });
});
