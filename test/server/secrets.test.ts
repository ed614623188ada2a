import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportFormats, Failure } from "@sumula/library";
import { expect, onTestFinished, test, vi } from "vitest";
import { fight, table, until } from "./table.ts";

// Two adventures with the same public outcomes: the Urso's sheet, its secret dice and a lurker's name all differ.
const twin = ({ urso, lurker, fa, fd, bonus }) => `
  ficha Iara: F2 H3 R3 A1 PdF1
  pdm Urso: ${urso}
  pdm ${lurker}: F1 H1 R1 A1 PdF1
  escudo
  combate Iara contra Urso
  iniciativa Iara[6] Urso[${fd}]
  Urso recebe A+${bonus}
  Iara ataca Urso fa[5] fd[${fd}]
  corrige #4 [${fd + 1}]: por causa de ${lurker}
  Urso ataca Iara fa[${fa}] fd[2]`;

const twins = [
  { urso: "F3 H1 R6 A2 PdF2", lurker: "Jararaca", fa: 4, fd: 1, bonus: 1 },
  { urso: "F4 H2 R9 A0 PdF0; Aceleração", lurker: "Boitatá", fa: 2, fd: 2, bonus: 2 },
];

async function allThatPlayersGet(secrets) {
  const now = () => new Date(0);
  const { adventure, gm, player, spectator, ids, link, follow } = await table(twin(secrets), {}, { now });
  await gm(`PATCH /api/links/${link.id}`, { tableDice: true });
  const got = [];
  const ask = async (who, route, body) => got.push(`${route} ${(await who(route, body)).text}`);
  const attack = { type: "Attack", character: ids.Iara, stat: "F", targets: [ids.Urso] };
  const readAll = async () => {
    const head = await adventure.head();
    const readings = [
      "state",
      "options",
      "story",
      "audit",
      "statistics",
      "series",
      "sessions",
      "sessions/0",
      "story?text=Boit",
      "audit?character=Jara",
      "audit?roll=4",
      "receipt",
      "chain",
      "verify",
      "held",
    ];
    const exports = exportFormats.map((format) => `exports/${format}`);
    const past = Array.from({ length: head }, (_, at) => `state?at=${at}`);
    for (const path of [...readings, ...exports, ...past, "state?as=gm", "exports/jsonl?as=gm"])
      for (const who of [player, spectator]) await ask(who, `GET /api/${path}`);
    await ask(player, "POST /api/odds", { command: attack });
    for (const lines of ["Iara passa", "Iara ataca Jara", "Iara ataca Boit", "Urso passa", "Iara ataca Urso fa[6]"])
      await ask(player, "POST /api/preview", { lines });
    const answer = { type: "Answer", dice: [{ purpose: "fd", faces: [1] }] };
    await ask(player, "POST /api/preview", { command: answer });
    const stream = await follow("player");
    await until(() => expect(stream.messages).toHaveLength(head));
    got.push(JSON.stringify(stream.messages));
  };
  const must = async (command) => expect((await gm("POST /api/commands", { command })).status).toBe(200);

  await readAll();
  // Somebody whom the players have not met has a roll due.
  await must({ type: "TestCharacteristic", character: ids[secrets.lurker], stat: "H", pace: "given" });
  await ask(player, "POST /api/lines", { lines: "Iara passa" });
  await readAll();
  await must({ type: "Undo" });
  await ask(player, "POST /api/lines", { lines: "Iara passa" });
  // Iara's FD is due, against a secret FA that is not the same in the two.
  const dice = [{ purpose: "fa", faces: [secrets.bonus + 2] }];
  await must({ type: "Attack", character: ids.Urso, stat: "F", targets: [ids.Iara], dice });
  await readAll();
  return got.map((text) => text.replace(/[\da-f]{8}-[\da-f-]{27,}|[\da-f]{40,}/g, "·"));
}

test("two adventures that differ only in secrets look the same to players, on every route", async () => {
  const [one, other] = await Promise.all(twins.map(allThatPlayersGet));
  expect(one).toEqual(other);
  expect(one.join()).toMatch(/"code":"roll-due","name":null/);
  expect(one.join()).not.toMatch(/Jararaca/);
});

async function allThatPlayersGetOfPack(secret) {
  const { gm, player, spectator, ids, adventure } = await table(
    "ficha Iara: F2 H3 R3 A1 PdF1; Couro, Magia Branca; Magias: Lama\npdm Urso: F3 H1 R6 A2 PdF2",
    {},
    { now: () => new Date(0) },
  );
  const source = `name: Casa
traits:
  Couro: { points: 1, modifiers: [{ change: A+1 }] }
  Presa ${secret}: { points: 3, grants: [Pontos de Vida Extras] }
items: { Elixir ${secret}: { do: [{ heal: 5 PV }] } }
conditions: { Praga ${secret}: { modifiers: [{ change: H-1 }] } }
spells:
  Lama: { pm: 1, do: [{ attack: 1d }] }
  Raio ${secret}: { pm: 2, do: [{ attack: 2d }] }
sheets: { Servo ${secret}: { F: 1, H: 1, R: 1, A: 1, PdF: 0 } }`;
  expect((await gm("POST /api/packs", { source })).status).toBe(200);
  const lines = `ajusta Urso: +Presa ${secret}\nUrso ganha 1x Elixir ${secret}\nUrso fica Praga ${secret}`;
  expect(await adventure.play(`${lines}\ncombate Iara contra Urso\niniciativa Iara[6] Urso[1]`)).toMatchObject({
    ok: true,
  });
  const got = [];
  const ask = async (who, route, body) => got.push(`${route} ${(await who(route, body)).text}`);
  for (const path of ["entries", "entries?as=gm", "packs", "packs/Casa", "state", "options", "story", "exports/jsonl"])
    for (const who of [player, spectator]) await ask(who, `GET /api/${path}`);
  const sheet = { name: "Iara", F: 1, H: 1, R: 1, A: 1, PdF: 1, traits: ["Couro", "Presa Negra"] };
  await ask(player, "POST /api/sheet-reading", { sheet });
  await ask(player, "POST /api/packs", { add: { name: "Casa" } });
  const cast = { type: "CastSpell", character: ids.Iara, spell: "Raio Negra", targets: [ids.Urso] };
  for (const route of ["odds", "preview"]) await ask(player, `POST /api/${route}`, { command: cast });
  return got.map((text) => text.replace(/[\da-f]{8}-[\da-f-]{27,}|[\da-f]{40,}/g, "·"));
}

test("players learn nothing of a private pack but the entries that their sheets name", async () => {
  const [one, other] = await Promise.all(["Negra", "Rubra"].map(allThatPlayersGetOfPack));
  expect(one).toEqual(other);
  expect(other.join()).not.toMatch(/Rubra/);
  expect(one[0]).toMatch(/"id":"Couro".*"id":"Lama"/);
});

test("an attack from behind the screen still asks the player to defend, and takes the answer", async () => {
  const { player, ids } = await table(`${fight}\nescudo\nIara passa\nCaíque passa\nUrso ataca Iara; pendente fa[5]`);
  expect((await player("GET /api/audit")).body.rolls.at(-1)).toSatisfy(({ secret, faces }) => secret && !faces);
  expect((await player("GET /api/state")).body.due).toMatchObject({ by: "Iara", purpose: "fd" });
  const [{ command }] = (await player("GET /api/options")).body.characters[0].options;
  expect(command).toMatchObject({ type: "Answer", character: ids.Iara });
  expect((await player("POST /api/commands", { command })).status).toBe(200);
  expect((await player("GET /api/state")).body).toMatchObject({ due: null, encounter: { round: 2 } });
});

test("the GM can ask for the players' view, and players cannot ask for the GM's", async () => {
  const { gm, player } = await table();
  const { body: seen } = await player("GET /api/state");
  expect((await gm("GET /api/state?as=players")).body).toEqual(seen);
  expect((await gm("GET /api/state")).body).not.toEqual(seen);
  expect((await player("GET /api/state?as=gm")).body).toMatchObject({ status: 403, code: "gm-only" });
});

test("notation reads no file, even the GM's", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sumula-secrets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "curupira.txt");
  writeFileSync(file, "Curupira: F1 H4 R2 A0 PdF0");
  const { gm, adventure } = await table();
  const lines = `pdm "${file}"`;
  expect(await adventure.preview(lines, { load: () => "Curupira: F1 H4 R2 A0 PdF0" })).toMatchObject({ ok: true });
  for (const route of ["POST /api/lines", "POST /api/preview"]) {
    const { status, text } = await gm(route, { lines });
    expect([status, text.includes("H4")]).toEqual([422, false]);
  }
});

test("a store's failure is told to the host, and its path to no caller", async () => {
  const { adventure, player, errors } = await table(fight);
  const failure = new Failure({ code: "disk-full", where: "/home/mestre/o-traidor-e-o-rei.sumula" });
  vi.spyOn(adventure.store, "append").mockRejectedValueOnce(failure).mockRejectedValueOnce(new Error("o-traidor"));
  const answers = [];
  for (const _ of [1, 2]) answers.push((await player("POST /api/lines", { lines: "Iara passa" })).body);
  expect(answers).toMatchObject([
    { status: 503, code: "store-failed", trouble: "disk-full" },
    { status: 500, code: "internal" },
  ]);
  expect(JSON.stringify(answers)).not.toContain("traidor");
  expect(errors.splice(0)).toEqual([failure, new Error("o-traidor")]);
});
