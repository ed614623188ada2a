import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openAdventure } from "../dist/index.js";
import { serve } from "../dist/server.js";
import { hasChromium, launch, openLink, phone } from "./support/browser.ts";

const party = ["Lia", "Bento", "Caio", "Dora", "Enzo", "Flor", "Gil", "Hana"];

describe.runIf(hasChromium())("browsing the record", { timeout: 240_000 }, () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  /** Session 1 has a fight of eight in which Lia loses 5 PV, and then `narrations` more plays. Session 2 is current. */
  async function campaign({ narrations = 0, locale = "pt-BR" } = {}) {
    const adventure = await openAdventure();
    const play = async (...lines) => expect(await adventure.play(lines.join("\n"))).toMatchObject({ ok: true });
    await play(
      ...party.map((name) => `ficha ${name}: F2 H1 R3 A0 PdF0`),
      "sessão A ponte",
      "> A ponte range.",
      `combate ${party.slice(0, 4).join(", ")} contra ${party.slice(4).join(", ")}`,
      `iniciativa ${party.map((name) => `${name}[${name === "Enzo" ? 6 : 1}]`).join(" ")}`,
      "Enzo ataca Lia fa[5] fd[2]",
      "fim",
      ...Array.from({ length: narrations }, (_, index) => `> Passo ${index + 1}.`),
      "sessão A feira",
      "> Chove na feira.",
    );
    const server = await serve(adventure, { port: 0 });
    onTestFinished(() => server.close());
    async function open(url) {
      const person = await openLink(browser, url, { viewport: phone, locale });
      onTestFinished(() => person.page.context().close());
      return person;
    }
    const { token } = server.players;
    const reader = await open(new URL(`/#${token}`, server.url).href);
    const asked: string[] = [];
    reader.page.on("request", (request) => asked.push(request.url().replace(/^.*\/api|[?&]lang=.*/g, "")));
    const moment = reader.page.locator(".moment");
    const showsMoment = (text) => moment.getByText(text).first().waitFor();
    return { play, open, token, reader, asked, moment, showsMoment };
  }

  test("a session's summary leads to the play in which PV were lost, with a chart for each of eight", async () => {
    const { reader, moment, showsMoment } = await campaign();
    await reader.tap("Súmula");
    await reader.sees("Sessão 2: A feira");
    expect(await reader.page.getByRole("option").allTextContents()).toEqual([
      expect.stringMatching(/^2\. A feira · .*\d{4}/),
      expect.stringMatching(/^1\. A ponte · /),
      expect.stringMatching(/^Antes da primeira sessão/),
    ]);
    await reader.tap("Sessão anterior");
    await reader.button(/^Combate Lia, Bento, Caio, Dora contra Enzo/).waitFor();
    const enzo = reader.page.getByRole("row", { name: /^Enzo/ });
    expect(await enzo.getByRole("cell").allTextContents()).toEqual(["5", "0", "0"]);
    expect(await reader.page.getByLabel("Recibo da sessão").inputValue()).not.toBe("");
    await reader.inspect("record-summary");
    await reader.tap("Dano sofrido por Lia: 5");
    await reader.page.getByText("1 lance", { exact: true }).waitFor();
    await reader.inspect("record-search");
    await reader.tap(/^Ver o momento/);
    await showsMoment("Enzo ataca Lia");
    await showsMoment("−5");
    expect((await moment.locator(".chart-rows span").allTextContents()).sort()).toEqual([...party].sort());
    await reader.shows("Lia", "10/15");
    await reader.inspect("record-moment");
    await reader.page.goBack();
    await reader.page.getByText("1 lance", { exact: true }).waitFor();
    expect(reader.faults).toEqual([]);
  });

  test("searches all sessions by text and by kind of roll, in English", async () => {
    const { reader, showsMoment } = await campaign({ locale: "en-US" });
    await reader.tap("Log");
    await reader.tap("Search");
    await reader.page.getByLabel("Text").fill("ponte range");
    await reader.tap("Find");
    await reader.sees("No play found");
    await reader.page.getByLabel("All", { exact: true }).check();
    await reader.tap("Find");
    await reader.tap(/^See the moment/);
    await showsMoment("A ponte range.");
    await reader.tap("Search");
    await reader.page.getByLabel("Text").fill("");
    await reader.page.getByLabel("Kind").selectOption("FD");
    await reader.tap("Find");
    await reader.sees("Enzo attacks Lia");
    expect(await reader.button(/^See the moment/).count()).toBe(1);
    await reader.page.waitForURL(/view=search&kind=fd&in=all&/);
    await reader.page.reload();
    await reader.sees("Enzo attacks Lia");
    expect(await reader.page.getByLabel("All", { exact: true }).isChecked()).toBe(true);
    await reader.page.goBack();
    await reader.page.goBack();
    await reader.sees("A ponte range.");
    expect(await reader.page.getByLabel("Text").inputValue()).toBe("ponte range");
    expect(reader.faults).toEqual([]);
  });

  test("reaches every play of a long session, and keeps the moment in an address that has no token", async () => {
    const { reader, open, token, showsMoment } = await campaign({ narrations: 210 });
    const { page } = reader;
    await reader.tap("Súmula");
    await reader.page.getByRole("option", { name: /A ponte/ }).waitFor({ state: "attached" });
    await reader.tap("Sessão anterior");
    await reader.tap("Lances");
    await showsMoment("A ponte range.");
    await page.getByRole("slider").press("End");
    await showsMoment("Passo 210.");
    await reader.button("Lance anterior").dblclick();
    await showsMoment("Passo 208.");
    await page.keyboard.press("ArrowLeft");
    await showsMoment("Passo 207.");
    const address = await page.getByLabel(/^Endereço/).inputValue();
    await page.waitForURL(address);
    expect(address).not.toContain(token);
    await page.reload();
    await showsMoment("Passo 207.");
    await reader.tap("Mesa");
    await page.waitForURL((url) => url.hash === `#${token}` && url.search === "");

    const other = await open(address);
    await other.sees("não dá acesso");
    await other.page.goto(page.url());
    await other.button("Súmula").waitFor();
    const tab = await other.page.context().newPage();
    await tab.goto(address);
    await tab.locator(".moment").getByText("Passo 207.").waitFor();
    await tab.goto(address.replace("session=1", "session=9"));
    await tab.getByRole("status").getByText(/9/).waitFor();
    expect([...reader.faults, ...other.faults]).toEqual([]);
  });

  test("new plays do not move the moment, and a past session is read again only after a ruling", async () => {
    const { play, reader, asked, moment, showsMoment } = await campaign();
    await reader.tap("Súmula");
    await reader.tap("Lances");
    await showsMoment("Lance 1 de 1");
    await play("> O sol volta.");
    await showsMoment("Lance 1 de 2");
    await showsMoment("Chove na feira.");
    expect(asked.filter((path) => /statistics|session=1|sessions\/1/.test(path))).toEqual([]);
    expect(asked.filter((path) => path === "/audit?session=2")).toHaveLength(1);

    await reader.tap("Sessão anterior");
    await reader.tap(/^Combate/);
    await showsMoment("Lance 2 de 5");
    for (const _ of [1, 2]) await reader.tap("Próximo lance");
    await reader.shows("Lia", "10/15");
    asked.length = 0;
    await play("rola 1d");
    await play("contesta #11: caiu");
    await reader.sees("Rolagem #11 contestada");
    expect(asked.filter((path) => /session|series|state\?at/.test(path))).toEqual([]);

    await play("corrige #9 [3]; refazer");
    await showsMoment(/Decidido em .*, na sessão 2/);
    await showsMoment("Enzo ataca Lia");
    await reader.shows("Lia", "12/15");
    await play("corrige #9 [1]; sem refazer");
    await moment.locator(".record-only").getByText("Não aplicada").waitFor();
    expect(await moment.locator(".former-faces del").count()).toBe(1);
    await reader.inspect("record-rulings");
    await reader.tap("Dados");
    await reader.sees("Os dados são honestos?");
    await reader.inspect("record-dice");
    expect(reader.faults).toEqual([]);
  });

  test("the table shows a ruling that decided all of its recent plays again, even after a reload", async () => {
    const { play, reader } = await campaign({ narrations: 40 });
    await reader.sees("Chove na feira.");
    await play("corrige #9 [3]; refazer");
    await play("> O sol volta.");
    await reader.sees("O sol volta.");
    await reader.sees("Corrigida a rolagem");
    await reader.page.reload();
    await reader.sees("Corrigida a rolagem");
    expect(reader.faults).toEqual([]);
  });
});
