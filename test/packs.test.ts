import { readFileSync } from "node:fs";
import { collect } from "@sumula/journal";
import { Adventure } from "@sumula/library/adventure";
import { describe, expect, test } from "vitest";
import { explain, openAdventure } from "../packages/library/src/index.ts";
import { duel } from "./support/cast.ts";
import { game } from "./support/game.ts";
import { playScene } from "./support/scenes.ts";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const house = /```yaml\n(.*?)```/s.exec(read("docs/packs.md"))[1];

async function withPack(source, script = "") {
  const table = await game();
  expect(await table.adventure.send({ type: "InstallPack", source })).toMatchObject({ ok: true });
  await table.play(script);
  return table;
}

const swamp = `ficha Lia: F2 (corte) H3 R3 A1 PdF0; Arcano
  pdm 2x Jacaré
  combate Lia contra Jacaré*
  iniciativa Lia[6] Jacaré*[1]`;

describe("a table's own pack", () => {
  test("the manual's works as it says", async () => {
    const table = await withPack(house, `${swamp}\nLia ataca Jacaré 1; extra fa[4] fd[1]`);
    expect([(await table.roll(-1)).total, await table.pv("Jacaré 1")]).toEqual([1 + 3 + 1, 11]);
    await table.play("Lia conjura Lama Viva 4 PM em Jacaré 2 fa[3 3] fd[1] teste[3]");
    expect(await table.character("Jacaré 2")).toMatchObject({ pv: 9, effects: [{ id: "Atolado", lastRound: 2 }] });
  });

  test("the example installs over Alpha, and its house rule takes the place of the program's", async () => {
    const table = await game("pacote alpha");
    const result = await table.adventure.play("pacote de pantanal.yaml", { load: (name) => read(`examples/${name}`) });
    expect(result.ok || explain(result.problem, "en")).toBe(true);
    await table.play(`${duel({ iara: "Arena" })}\nIara ativa Arena\nIara ataca Urso fa[1] fd[1]`);
    expect((await table.roll(-2)).total).toBe(3 + 3 + 2 + 1);
  });

  test("may spell a damage type as a sheet would, and declare one of its own as a tag", async () => {
    const source = `name: X
traits:
  Profano: { tags: [sagrado], modifiers: [{ change: FD-1, roll: sagrado }] }
spells:
  Geada: { do: [{ attack: 9, types: [gelo, sagrado] }] }`;
    const table = await withPack(source, duel({ iara: "Arcano" }));
    await table.play("ajusta Urso: H2, A2; +Vulnerabilidade (frio), +Profano\nIara conjura Geada em Urso fd[3]");
    expect((await table.roll(-1)).total).toBe(2 + 0 + 3 - 1);
  });

  test("tells a dodge from a defence, and knows the attack that is dodged", async () => {
    const source = `name: X
traits:
  Ligeiro: { modifiers: [{ change: test+1, roll: dodge + fogo }, { change: test+5, roll: dodge + melee }] }
spells:
  Brasa:
    do: [{ attack: 9, types: [fogo], defence: [{ change: H-1, roll: dodge }, { change: H-3, roll: defence }] }]`;
    const table = await withPack(source, `regras esquiva\n${duel({ iara: "Arcano" })}`);
    await table.play("ajusta Iara: H1\najusta Urso: H5, A0; +Ligeiro\nIara conjura Brasa em Urso esquiva[6] fd[1]");
    expect([(await table.roll(-2)).target, (await table.roll(-1)).total]).toEqual([5 - 1 + 1 - 1, 5 - 3 + 1]);
  });

  test("keeps the cost of a spell of the program's when it changes only the steps", async () => {
    const table = await withPack("name: X\nspells:\n  Cegueira: { do: [{ lose: 1 PV }] }", duel({ iara: "Arcano" }));
    const { pm } = await table.character("Iara");
    await table.play("Iara conjura Cegueira em Urso");
    expect((await table.character("Iara")).pm).toBe(pm - 3);
  });

  test("leaves an entry of the program's whatever it does not give", async () => {
    const source = `name: X
traits:
  Regeneração: { modifiers: [{ change: FD+1 }] }
spells:
  Sono: { pm: 1 }
  Proteção Mágica: { effect: { modifiers: [{ change: A+PM }] } }
conditions:
  Paralisado: { modifiers: [{ change: A-1 }] }
  Dormindo: { helpless: false }`;
    await playScene(
      `ficha Iara: F0 H3 R4 A1 PdF0; Arcano, Regeneração
      pdm 2x Rato: F1 H1 R3 A2 PdF0
      combate Iara contra Rato*
      iniciativa Iara[6] Rato*[1]
      Iara conjura Sono em Rato 1, Rato 2; extra teste[6] teste[1] => Iara 18 PM
      Iara ataca Rato 1; extra fa[2] fd[1] => FD 4; Rato 1 is not dormindo
      Rato 2 fica Paralisado
      Iara ataca Rato 2; extra fa[1] => FD 1; Rato 2 is not paralisado
      Iara conjura Proteção Mágica 2 PM => Iara 16 PM
      Rato 1 ataca Iara fa[1] fd[1] => FD 8
      Iara perde 5 PV
      Rato 2 passa => Iara 14 PM; Iara 16 PV`,
      { type: "InstallPack", source },
    );
  });

  test("tells a hurt trigger of the blow, and sends away a creature whose spell names no duration", async () => {
    const source = `name: X
traits:
  Braseiro: { triggers: { hurt: [{ gain: damage PM, roll: fogo }] } }
  Mira: { modifiers: [{ change: FA+level, roll: PdF }] }
spells:
  Chamado: { do: [{ summon: Eco }] }
sheets:
  Eco: { F: 0, H: 0, R: 0, A: 0, PdF: 0 }`;
    await playScene(
      `ficha Iara: F2 (corte) H3 R4 A1 PdF2 (fogo); Arcano, Mira 2
      pdm Urso: F1 H1 R4 A1 PdF0; Braseiro
      Urso perde 20 PM
      Iara conjura Chamado => Eco 1 exists
      combate Iara contra Urso
      iniciativa Iara[6] Urso[1]
      Iara ataca Urso; extra fa[1] fd[1] => Urso 17 PV; Urso 0 PM
      Iara atira em Urso fa[1] fd[1] => Urso 12 PV; Urso 5 PM
      fim => Eco 1 has gone`,
      { type: "InstallPack", source },
    );
  });

  test("reads the same with no-break spaces", async () => {
    const tables = [await withPack(house), await withPack(house.replaceAll(" ", "\u00a0"))];
    expect((await tables[1].state()).packs).toEqual((await tables[0].state()).packs);
  });

  test("reads again the sheets at the table, and says which changed", async () => {
    const table = await game("ficha Lia: F1 H1 R1 A1 PdF0; Couro de Jacaré\nficha Bento: F1 H1 R1 A1 PdF0");
    const { commits } = await table.adventure.send({ type: "InstallPack", source: house });
    expect(commits[0].events.map(({ type }) => type)).toEqual(["PackInstalled", "SheetChanged"]);
    expect((await table.character("Lia")).traits).toMatchObject([{ automated: true, support: "automated" }]);
    await table.play("desfaz");
    expect((await table.character("Lia")).traits).toMatchObject([{ automated: false, support: "unknown" }]);
  });

  test("a newer copy replaces it from then on, and older actions keep the old one", async () => {
    const attack = "combate Lia contra Jacaré\niniciativa Lia[6] Jacaré[1]\nLia ataca Jacaré fa[1] fd[1]\nfim";
    const table = await withPack(house, `ficha Lia: F2 (corte) H3 R3 A1 PdF0\npdm Jacaré\n${attack}`);
    await table.adventure.send({ type: "InstallPack", source: house.replace("change: A+2", "change: A+5") });
    await table.play(`${attack}\ncorrige #4 [2]`);
    expect([(await table.roll(4)).total, (await table.roll(8)).total]).toEqual([6, 8]);
    expect([(await table.state()).packs.length, (await table.adventure.verify()).ok]).toEqual([1, true]);
  });

  test("is in the log and in no snapshot, and a script that is exported installs it", async () => {
    const { adventure, play } = await withPack(house, `${"> Chove.\n".repeat(130)}${swamp}`);
    expect((await adventure.store.snapshot(128, "2")).state).not.toContain("Lama Viva");
    await play("Lia conjura Lama Viva em Jacaré 1 fa[6] fd[1] teste[6]");
    expect(await new Adventure(adventure.store).position()).toEqual(await adventure.position());
    const copy = await openAdventure();
    expect(await copy.play((await collect(adventure.export("script", { as: "gm" }))).join(""))).toMatchObject({
      ok: true,
    });
    const pools = async (one) => (await one.state()).characters.map(({ pv, pm, effects }) => [pv, pm, effects.length]);
    expect(await pools(copy)).toEqual(await pools(adventure));
  });

  test("is the GM's secret, but for what a player's sheet names", async () => {
    const answers = [];
    for (const source of [house, house.replace("Lama Viva", "Lodo Morto").replace("name: Casa", "name: Outra")]) {
      const { adventure, character } = await withPack(source, swamp.replace("Arcano", "Arcano, Couro de Jacaré"));
      const sender = { role: "player", characters: [(await character("Lia")).id] };
      const asked = [
        "Lia conjura Lama Viva em Jacaré 1",
        "Lia conjura Lama Vivo em Jacaré 1",
        "Lia desativa Lama Viva",
        "Lia conjura L",
      ];
      const problems = [];
      for (const line of asked) problems.push((await adventure.preview(line, { sender })).problem);
      const entries = (await adventure.entries({ as: "players" })).filter(({ pack }) => pack).map(({ id }) => id);
      const options = (await adventure.options(sender.characters[0])).map(({ entry }) => entry);
      answers.push({ problems, entries, options, state: await adventure.state({ as: "players" }) });
    }
    expect(answers[0]).toEqual(answers[1]);
    expect(answers[0].entries).toEqual(["Couro de Jacaré"]);
  });

  test("is refused to a player, and during an encounter", async () => {
    const table = await game(duel());
    expect(await table.refusal("pacote alpha")).toEqual({ code: "encounter-running" });
    const sender = { role: "player", characters: [] };
    expect((await table.adventure.play("pacote alpha", { sender })).problem).toEqual({ code: "not-allowed" });
  });
});

const bomb = `name: X\nabout: &a0 [x, x, x, x, x, x, x, x, x]\n${Array.from(
  { length: 30 },
  (_, index) => `k${index}: &a${index + 1} [${Array(9).fill(`*a${index}`)}]`,
).join("\n")}`;
const chain = Array.from(
  { length: 11 },
  (_, index) => `  T${"x".repeat(index)}t: { grants: [T${"x".repeat(index + 1)}t] }`,
).join("\n");
const trait = (fields) => `name: X\ntraits:\n  Um:\n    ${fields}`;
const sheet = (fields) => `name: X\nsheets:\n  Um: { F: 1, H: 1, R: 1, A: 1, PdF: 1, ${fields} }`;
const spell = (fields) => `name: X\nspells:\n  Um:\n    pm: 1\n    do:\n      - lose: 1 PV\n      - ${fields}`;

test.each(
  [
    ["name: X\ntraits: [\n", "syntax", 3, "malformed"],
    ["traits: {}", "missing", 1, "name"],
    ["- a\n- b", "wrong-value", 1, "object"],
    [trait("modifers: []"), "unknown-field", 4, "Did you mean modifiers?"],
    [trait("points: muitos"), "wrong-value", 4, "number"],
    [trait("modifiers: [{ change: FA+1d }]"), "formula", 4, "1d"],
    [trait("modifiers: [{ change: Sorte+1 }]"), "change", 4, "Sorte+1"],
    [trait("modifiers: [{ change: FA+1, roll: atack }]"), "unknown-name", 4, "Did you mean attack?"],
    [trait("grants: [Aceleraçãp]"), "unknown-name", 4, "Did you mean Aceleração?"],
    [trait("opens: [Bola de Fgo]"), "unknown-name", 4, "Did you mean bola de fogo?"],
    [`${trait("opens: [lodo, lamma]")}\nspells:\n  Dois: { schools: lodo | lama }`, "unknown-name", 4, "lamma"],
    ["name: X\nspells:\n  Um: { schools: fogo }", "unknown-name", 3, "fogo"],
    [trait("apt: [Aceleraçãp]"), "unknown-name", 4, "Did you mean Aceleração?"],
    [trait("printed: Força 2"), "wrong-value", 4, "F+2, R+1"],
    [trait("do: [{ attack: 1d, types: [fogoo] }]"), "unknown-name", 4, "Did you mean fogo?"],
    [trait("modifiers: [{ change: type magya }]"), "unknown-name", 4, "Did you mean magia?"],
    [trait("modifiers: [{ change: FA+1, self: Armadura Extra mgia }]"), "unknown-name", 4, "mgia"],
    [trait("modifiers: [{ change: FA+1, foe: attack }]"), "unknown-name", 4, "attack"],
    [trait("immune: fogo"), "unknown-name", 4, "fogo"],
    [sheet("traits: [Voa alto, Aceleraçãp]"), "unknown-name", 3, "Did you mean Aceleração?"],
    [sheet("spells: [Bola de Fgo]"), "unknown-name", 3, "Did you mean Bola de Fogo?"],
    [sheet("damage: { F: osso e perfurasão }"), "unknown-name", 3, "Did you mean perfuracao?"],
    [trait("attack: { modifiers: [{ change: FA+1, foe: Arena }] }"), "unknown-field", 4, "foe"],
    ["name: X\ntraits:\n  Energia Extra:\n    pm: 1", "unknown-field", 4, "pm"],
    [
      `${trait("effect: { endsOn: [hurt] }")}\n    do: [{ summon: Eco }]\nsheets:\n  Eco: { F: 0, H: 0, R: 0, A: 0, PdF: 0 }`,
      "unknown-field",
      4,
      "endsOn",
    ],
    [trait("pm: 5-2"), "cost", 4, "5-2"],
    [trait("triggers: { hurt: [{ attack: 1d }] }"), "step", 4, "attack"],
    [`${trait("grants: [Dois]")}\n  Dois: { grants: [Um] }`, "cycle", 3, "Um → Dois → Um"],
    [`name: X\ntraits:\n${chain}\n  T${"x".repeat(11)}t: {}`, "too-deep", 12, "more than 8"],
    [`${trait("points: 1")}\n  Um: {}`, "named-twice", 5, "Um"],
    [`${trait("points: 1")}\nraces:\n  um: {}`, "named-twice", 3, "Um"],
    [spell("attack: 1d"), "step", 7, "first"],
    [spell("{ gain: 1 PV, lose: 1 PV }"), "step", 7, "one thing"],
    [spell("lose: 1d20 PV"), "formula", 7, "1d20"],
    [spell(`lose: 1${"+1".repeat(20)} PV`), "formula", 7, "20 terms"],
    [spell("condition: Tonto"), "unknown-name", 7, "Tonto"],
    [spell("summon: Gato"), "unknown-name", 7, "Gato"],
    [bomb, "aliases", 1, "aliases"],
    ["name: X\ntraits: &t { Um: *t }", "unknown-field", 2, "Um"],
    [`name: ${"[".repeat(50_000)}`, "syntax", 1, "malformed"],
  ].map(([source, ...rest]) => [...rest, source]),
)("a mistake of the kind %s is refused at line %i, with %s", async (cause, line, words, source) => {
  const { adventure, state } = await game();
  const { problem } = await adventure.send({ type: "InstallPack", source });
  expect(problem).toMatchObject({ code: "bad-pack", cause, line });
  expect([explain(problem, "en"), (await state()).packs]).toEqual([expect.stringContaining(words), []]);
});

test("a pack past a limit is refused by that limit's name", async () => {
  const { adventure } = await game();
  const limitOf = async (source) => (await adventure.send({ type: "InstallPack", source })).problem?.limit;
  const many = Array.from({ length: 2001 }, (_, index) => `  T${index}: {}`).join("\n");
  expect([await limitOf(`# ${"x".repeat(2 ** 20)}`), await limitOf(`name: X\ntraits:\n${many}`)]).toEqual([
    "packBytes",
    "packEntries",
  ]);
  for (let index = 0; index < 20; index++) await limitOf(`name: P${index}`);
  expect(await limitOf("name: Last")).toBe("packs");
});

test("with Alpha, a specialty that looks like a slip or a heading is read as it is", async () => {
  const { adventure, character } = await game("pacote alpha");
  const { warnings } = await adventure.play("ficha Lia: F1 H1 R1 A1 PdF0; Corrida, História, Canto");
  expect([warnings, (await character("Lia")).traits.map(({ automated }) => automated)]).toEqual([
    [],
    [true, true, true],
  ]);
});

test("the csv export tells the dice of a cure from those of damage", async () => {
  const { adventure } = await game(`pacote alpha
    ficha Lia: F1 H1 R3 A1 PdF0; Arcano
    Lia perde 2d PV dano[4 4]
    Lia conjura Cura Mágica dano[3]`);
  const rows = (await collect(adventure.export("csv", { as: "gm", lang: "pt" }))).join("").trim().split("\n");
  expect(rows.map((row) => row.split(";")[4])).toEqual(["para", "dano", "cura"]);
});

test("a player ends the spells that their character sustains, and no other of a pack's", async () => {
  const table = await game(`pacote alpha
    ficha Iara: F0 H3 R8 A1 PdF0; Arcano, Paladino
    pdm Urso: F1 H3 R4 A1 PdF0; Arcano
    combate Iara contra Urso
    iniciativa Iara[6] Urso[1]
    Iara conjura Nevoeiro de Hyninn em Urso; extra
    Iara conjura Sacrifício do Herói; extra teste[6]
    Urso conjura Escuridão em Iara; extra
    Urso conjura Nevasca em Iara; extra`);
  const sender = { role: "player", characters: [(await table.character("Iara")).id] };
  const ended = [];
  for (const spell of ["Nevoeiro de Hyninn", "Sacrifício do Herói", "Escuridão", "Nevasca"])
    if ((await table.adventure.play(`Iara desativa ${spell}`, { sender })).ok) ended.push(spell);
  expect(ended).toEqual(["Nevoeiro de Hyninn"]);
  const refusalOf = async (spell) => (await table.adventure.play(`Urso desativa ${spell}`, { sender })).problem.code;
  expect([await refusalOf("Nevasca"), await refusalOf("Asfixia")]).toEqual(["not-allowed", "not-allowed"]);
});

describe("linked sheets", () => {
  const cast = "ficha Lia: F1 H2 R4 A0 PdF0\npdm Lobo: F3 H1 R2 A0 PdF0";

  test("whoever plays a character plays its ally, until it is unlinked", async () => {
    const table = await game(`${cast}\nvincula Lobo a Lia`);
    const sender = { role: "player", characters: [(await table.character("Lia")).id], tableDice: true };
    const rolls = async () => (await table.adventure.play("Lobo testa H teste[1]", { sender })).problem?.code;
    expect(await rolls()).toBeUndefined();
    await table.play("desvincula Lobo");
    expect(await rolls()).toBe("not-your-character");
  });

  test("a form lends its sheet, and PV fall to its maximum and do not rise again", async () => {
    const table = await game(cast);
    expect(await table.refusal("Lia vira Lobo")).toMatchObject({ code: "not-a-form" });
    await table.play("vincula Lobo a Lia como forma\nLia vira Lobo");
    expect(await table.character("Lia")).toMatchObject({ stats: { F: 3 }, pv: 10, maxPv: 10 });
    await table.play("entrega Lia ao mestre\nentrega Lia aos jogadores\nLia vira Lia");
    expect(await table.character("Lia")).toMatchObject({ stats: { F: 1 }, pv: 10, maxPv: 20 });
    expect((await table.state({ as: "players" })).characters).toEqual((await table.state()).characters);
  });
});
