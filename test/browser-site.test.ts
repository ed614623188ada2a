import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, writeNonceFile } from "@sumula/journal";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { firstVisit } from "../bench/site.mjs";
import { openAdventure, verifyAt } from "../packages/library/src/index.ts";
import { hasChromium, launch, openLink, phone } from "./support/browser.ts";
import { temporaryFile } from "./support/corpus.ts";
import { staticHost } from "./support/static-host.mjs";

const example = readFileSync(new URL("../examples/feira.txt", import.meta.url), "utf8");
const duel = `ficha Ana: F1 H2 R3 A1 PdF0; 9000 PV
  pdm Ogro: F1 H1 R3 A1 PdF0; 9000 PV
  combate Ana contra Ogro
  iniciativa Ana[6] Ogro[1]
  ${"Ana ataca Ogro\nOgro ataca Ana\n".repeat(20)}`;

const upload = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const choose = (page, ...files) => page.locator("input[type=file]").setInputFiles(files);

async function type(page, line) {
  const field = page.getByLabel("Linha de notação");
  await field.fill(line);
  await page.getByRole("button", { name: "Anotar" }).click();
}

/** The field is emptied when the line is acknowledged. */
async function play(page, line) {
  await type(page, line);
  await expect.poll(() => page.getByLabel("Linha de notação").inputValue(), { timeout: 30_000, interval: 10 }).toBe("");
}

/** Saves a copy from the page, and gives its path. */
async function saveCopy(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Salvar cópia" }).last().click(),
  ]);
  const path = temporaryFile("");
  await download.saveAs(path);
  return path;
}

describe.skipIf(!hasChromium())("the static site", () => {
  let browser;
  let host;
  beforeAll(async () => {
    [browser, host] = await Promise.all([launch(), staticHost()]);
  });
  afterAll(async () => {
    host.stop();
    await browser.close();
  });

  async function visit(url = host.url) {
    const person = await openLink(browser, url, { viewport: phone, secure: true });
    onTestFinished(async () => {
      await person.page.context().close();
      expect(person.faults).toEqual([]);
    });
    return person;
  }

  async function anotherTab({ page }, url = page.url()) {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return tab;
  }

  test("a first visit fetches less than 1 MB before the example can be played", async () => {
    const context = await browser.newContext({ locale: "en" });
    onTestFinished(() => context.close());
    expect(await firstVisit(context, host)).toBeLessThan(1_000_000);
  });

  test("after one visit it works with no network, and a closed tab keeps every line", async () => {
    const own = await staticHost();
    onTestFinished(own.stop);
    const gm = await visit(own.url);
    await gm.sees("Pronto para usar sem internet.");
    await gm.inspect("site-first-page");

    own.stop();
    const cdp = await gm.page.context().newCDPSession(gm.page);
    await cdp.send("Network.clearBrowserCache");
    await gm.tap("Abrir o exemplo");
    await gm.shows("Lia", /PV/);
    await gm.inspect("site-table");
    await gm.tap("Rolar por todos");
    await gm.sees(/^Vez de /);
    await play(gm.page, "fim");
    await play(gm.page, "pacote alpha");
    await play(gm.page, "> A última linha.");
    const tab = await anotherTab(gm, "about:blank");
    await gm.page.close();
    await tab.goto(own.url);
    await tab.getByRole("listitem", { name: "Exemplo" }).getByRole("button", { name: "Jogar" }).click();
    await tab.getByText("A última linha.").waitFor();
    await tab.getByRole("button", { name: "Súmula" }).click();
    await tab.waitForURL(/session=1/);
    await tab.reload();
    await tab.getByText("A feira de Pedra Torta").first().waitFor({ state: "attached" });
  });

  test("the manual is read and searched with no network, and each of its links leads to a passage", async () => {
    const own = await staticHost();
    onTestFinished(own.stop);
    const reader = await visit(own.url);
    const { page } = reader;
    await reader.sees("Pronto para usar sem internet.");
    own.stop();
    await page.goto(new URL(await page.getByRole("link", { name: "Manual" }).getAttribute("href"), own.url).href);
    const contents = page.url();
    await page.getByRole("searchbox").fill("pastorêar");
    await reader.inspect("manual-results");
    await page
      .getByRole("link", { name: /Pastorear/ })
      .first()
      .click();
    await page.locator("tr:target", { hasText: "Pastorear" }).waitFor();
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    await reader.inspect("manual-rules");
    await page.goBack();
    await page.getByRole("heading", { name: /^\d+ trechos?$/ }).waitFor();

    const [wanted, found] = [new Set(), new Set()];
    for (const file of readdirSync(new URL("../docs/pt", import.meta.url))) {
      const address = contents.replace("README", file.replace(".md", ""));
      await page.goto(address);
      await page.locator("article h1").waitFor();
      for (const href of await page.$$eval("article a", (links) => links.map(({ href }) => href))) wanted.add(href);
      for (const id of await page.$$eval("article [id]", (all) => all.map(({ id }) => id)))
        found.add(address).add(new URL(`#${id}`, address).href);
    }
    expect(wanted.size).toBeGreaterThan(20);
    expect([...wanted].filter((href) => href.startsWith(own.url) && !found.has(href))).toEqual([]);
  });

  test("the manual's search answers a GM's question with its first result", async () => {
    const { page } = await visit(`${host.url}manual.html`);
    const answers = {
      esquiva: /Antes da FD, o defensor/,
      "como desfazer": /Desfazer um clique errado/,
      "bola de fogo": /Magias\s*Bola de Fogo/,
      "corrigir rolagem": /Para corrigir uma rolagem/,
      "como faço para apagar um personagem": /Aposentar/,
      "teste de morte": /cai a 0 PV/,
      "goblins capangas": /Bandos de capangas/,
      "rendeu inimigo": /Os inimigos se rendem/,
      "descartou querer": /… Use Descartar a primeira/,
    };
    for (const [question, answer] of Object.entries(answers)) {
      await page.getByRole("searchbox").fill(question);
      await expect.poll(() => page.locator(".search-results li").first().textContent()).toMatch(answer);
    }
  });

  test("a GM with only a phone sees the first dice, and notes a dispute for later", async () => {
    const gm = await visit();
    const { page } = gm;
    const isInView = async (locator) => {
      const { y, height } = await locator.boundingBox();
      return y > 0 && y + height <= (await page.getByRole("navigation").boundingBox()).y;
    };
    await page.getByLabel("Nome da aventura").fill("Minas");
    await gm.tap("Nova aventura");
    await gm.tap("Nova ficha");
    await page
      .getByLabel("Cole uma ou mais fichas")
      .fill("Iara: F0 H9 R3 A1 PdF0; Magia Elemental; Magias: Bola de Fogo, Cura Mágica");
    await gm.choose("Pôr na mesa");
    await gm.dialog.waitFor({ state: "detached" });
    await play(page, "pdm 6x Rato: F0 H0 R1 A0 PdF0");
    await gm.sees("Na mesa: Iara, Rato ×6");
    await gm.tap("Novo combate");
    const start = await gm.button("Começar combate").boundingBox();
    expect(start.y + start.height).toBeLessThan(phone.height);
    await gm.choose("Começar combate");
    await page.locator(".roll-button", { hasText: "Rolar por todos" }).click();
    await gm.sees("Vez de Iara");
    await page.evaluate("scrollTo(0, 0)");
    const die = page.getByRole("button", { name: /^Iniciativa de Iara/ });
    await expect.poll(() => isInView(die)).toBe(true);

    await die.click();
    await gm.choose("Julgar depois");
    await gm.choose("Contestar");
    await gm.sees(/Rolagem #\d contestada/);
    await gm.tap(/^Magias/);
    await gm.sees(/A ficha traz Bola de Fogo, Cura Mágica. Só aparece aqui/);
  });

  test("a file goes both ways with its packed replays, and the GM is reminded to save it", async () => {
    const path = join(temporaryFile(""), "..", "vale.sumula");
    const adventure = await openAdventure(path, { create: true });
    for (const lines of [duel, "corrige #3 [1]", "corrige #3 [2]"]) await adventure.play(lines);
    const receipt = await adventure.receipt();
    await adventure.close();
    const bytes = readFileSync(path);

    const gm = await visit();
    await choose(gm.page, upload("cortada.sumula", bytes.subarray(0, bytes.length - 100)));
    await gm.sees(/cortada está danificado ou cortado/);
    await choose(gm.page, upload("O Vale (d'Água).sumula", bytes));
    await gm.shows("Ogro", /PV/);
    await play(gm.page, "corrige #3 [5]");
    await play(gm.page, "fim");
    await gm.sees("Fim de sessão? Salve uma cópia");
    await gm.tap("Sair");
    await gm.sees("Salvar antes de sair?");
    await gm.inspect("site-leaving");
    const verified = await verifyAt(await saveCopy(gm.page), { receipt });
    expect(verified).toMatchObject({ ok: true });
    expect(verified.commits).toBeGreaterThan(verified.vouched + 40);
    await gm.choose("Sair");
    await gm.sees(/cópia salva/);
    expect(await gm.page.getByRole("heading", { level: 3 }).allTextContents()).toEqual(["O Vale (d'Água)"]);
    await gm.inspect("site-adventures");
    await gm.tap("Apagar");
    await gm.choose("Apagar");
    await gm.page.getByRole("listitem").waitFor({ state: "detached" });
  });

  test("two tabs write one log, and the players' window follows it without the GM's secrets", async () => {
    const gm = await visit();
    await gm.page.getByLabel("Nome da aventura").fill("Dupla");
    await gm.tap("Nova aventura");
    await play(gm.page, "ficha Ana: F1 H2 R3 A1 PdF0");
    await play(gm.page, "pdm Espião: F1 H1 R1 A1 PdF0");
    const [television] = await Promise.all([gm.page.context().waitForEvent("page"), gm.tap("TV")]);
    const second = await anotherTab(gm);
    await Promise.all(
      [gm.page, second].map(async (page, tab) => {
        for (const line of [1, 2, 3]) await play(page, `> Aba ${tab}, linha ${line}.`);
      }),
    );
    for (const tab of [0, 1]) await television.getByText(`Aba ${tab}, linha 3.`).waitFor();
    expect(await television.locator("main").textContent()).not.toContain("Espião");
    await gm.page.close();
    await play(second, "rola 2d");
    const copy = await saveCopy(second);
    expect(await verifyAt(copy)).toMatchObject({ ok: true, commits: 10 });
  });

  test("a full storage is said before play, and a line that it refuses is said and changes nothing", async () => {
    const gm = await visit();
    await gm.sees("Pronto para usar sem internet.");
    await gm.tap("Abrir o exemplo");
    await play(gm.page, "> Ainda cabe.");
    const cdp = await gm.page.context().newCDPSession(gm.page);
    const origin = new URL(host.url).origin;
    await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await type(gm.page, "> Não cabe.");
    await gm.sees(/O navegador não deixou gravar/);
    const first = await anotherTab(gm, host.url);
    await first.getByText(/O armazenamento deste site está cheio/).waitFor();
    const rescued = await verifyAt(await saveCopy(first));
    await cdp.send("Storage.overrideQuotaForOrigin", { origin });
    await play(gm.page, "> Cabe de novo.");
    const { receipt, commits } = rescued;
    expect(await verifyAt(await saveCopy(gm.page), { receipt })).toMatchObject({ ok: true, commits: commits + 1 });
  });

  test("a browser that refuses storage is told so before play, and still verifies", async () => {
    const own = await staticHost();
    onTestFinished(own.stop);
    const refuse =
      'StorageManager.prototype.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"));';
    for (const [name, file] of own.files)
      if (name.includes("/worker-")) own.files.set(name, Buffer.from(refuse + file));
    const player = await visit(own.url);
    await player.sees(/não deixa o site guardar aventuras/);
    expect(await player.button("Nova aventura").isDisabled()).toBe(true);
    await choose(player.page, upload("antiga.jsonl", readFileSync(new URL("frozen/format-1.jsonl", import.meta.url))));
    await player.sees("A súmula confere.");
  });

  test("an update waits while a table is open, and then opens what the earlier version stored", async () => {
    const own = await staticHost();
    onTestFinished(own.stop);
    const gm = await visit(own.url);
    await gm.sees("Pronto para usar sem internet.");
    await gm.tap("Abrir o exemplo");
    await gm.shows("Lia", /PV/);
    const change = (name, from, to) => own.files.set(name, Buffer.from(String(own.files.get(name)).replace(from, to)));
    change("index.html", "<body>", '<body class="newer">');
    change("sw.js", /(url:"index.html",revision:")/, "$1newer");
    const other = await anotherTab(gm, own.url);
    await other.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})");
    const isWaiting = () => other.evaluate("navigator.serviceWorker.ready.then((it) => it.waiting !== null)");
    await expect.poll(isWaiting, { timeout: 30_000 }).toBe(true);
    await play(gm.page, "> Antes da troca.");
    expect(await isWaiting()).toBe(true);
    await gm.tap("Sair");
    await gm.choose("Sair sem cópia");
    for (const page of [gm.page, other]) await page.locator("body.newer").waitFor();
    await gm.tap("Jogar");
    await gm.sees("Antes da troca.");
  });

  test("the verifier says what is proved, names a changed commit, and opens the replay", async () => {
    const adventure = await openAdventure();
    await adventure.play(`${example}\nrola 3d\nrevela`);
    const receipt = await adventure.receipt();
    const [players, whole] = await Promise.all(
      ["players", "gm"].map(async (as) => (await collect(adventure.export("jsonl", { as }))).join("")),
    );
    const player = await visit();
    const changed = players.split("\n").map((line, n) => (n === 7 ? line.replace('"time":"2', '"time":"1') : line));
    await choose(player.page, upload("feira.jsonl", changed.join("\n")));
    await player.sees("Registro 7: o hash não confere");
    await choose(player.page, upload("foto.png", "not a log"));
    await player.sees(/não é uma aventura da Súmula nem uma exportação/);
    await choose(player.page, upload("feira.jsonl", players));
    await player.sees("1 rolagem recalculada a partir de sementes reveladas.");
    await player.sees(/cole abaixo um recibo/);
    const field = player.page.getByLabel("Recibo");
    await field.fill(receipt.slice(0, -1));
    await player.tap("Conferir");
    await player.sees(/Isso não é um recibo/);
    await player.sees("A súmula confere.");
    await field.fill(receipt.replace(/.$/, (digit) => (digit === "0" ? "1" : "0")));
    await player.tap("Conferir");
    await player.sees(/a súmula foi reescrita/);
    await field.fill(`Recibo de hoje: ${receipt}.`);
    await player.tap("Conferir");
    await player.sees(/O recibo confere/);
    await choose(player.page, upload("sumula-nonces.json", writeNonceFile({ receipt, nonces: [] })));
    await player.sees(/0 rolagens usaram o nonce/);
    await player.inspect("site-verified");
    await player.tap("Ver os lances e os dados");
    await player.sees(/Encurralado no beco/);
    await player.inspect("site-replay");
    await player.tap("Sair");

    await player.sees("Abrir o exemplo");
    await choose(player.page, upload("feira.jsonl", whole));
    await player.tap("Jogar a partir dela");
    await player.shows("Troll", /PV/);
    expect(await verifyAt(await saveCopy(player.page), { receipt })).toMatchObject({ ok: true });
  });
});
