import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { startBot } from "../packages/discord/src/index.ts";
import { openAdventure, openCollection } from "../packages/library/src/index.ts";
import { discordStandIn } from "./support/discord.ts";
import { describeOnPostgres } from "./support/postgres.ts";
import { program, terminal } from "./support/terminal.ts";

const { path, sumula } = terminal();
let folders = 0;

async function standIn() {
  const discord = await discordStandIn();
  onTestFinished(async () => {
    await discord.close();
    expect(discord.breaches).toEqual([]);
  });
  return discord;
}

/** The same dice, ids and times in every adventure. */
function fixedEnvironment() {
  let [seeds, ids] = [0, 0];
  return {
    now: () => new Date(0),
    newSeed: () => String(++seeds).padStart(64, "0"),
    newId: () => `00000000-0000-7000-8000-${String(++ids).padStart(12, "0")}`,
  };
}

/** A bot on the stand-in, and a channel whose GM has played `script` and given Lia to Ana. */
async function table(script = "", location = path(`tables-${++folders}`)) {
  const discord = await standIn();
  const [adventures, reports] = [new Map(), []];
  const stores = await openCollection(location);
  const open = async (name, options) => {
    adventures.set(name, await stores.open(name, { ...options, ...(options.create && fixedEnvironment()) }));
    return adventures.get(name);
  };
  const options = { token: discord.token, api: discord.api, report: (error) => reports.push(error) };
  const start = () => startBot({ ...stores, open }, options);
  let bot = await start();
  onTestFinished(async () => {
    await bot.close();
    await stores.close();
    expect(reports).toEqual([]);
  });
  /** Each of a user's steps also waits for the channel to be up to date. */
  const patient = ({ id, ...steps }) => {
    const waiting =
      (step) =>
      (...args) =>
        step(...args).finally(() => bot.settled());
    return {
      id,
      hasty: steps,
      /** Takes steps in one private message. A step is a button's label, or a menu's hint and what to choose in it. */
      async go(from, ...path) {
        let message = from;
        for (const step of path)
          message = await (Array.isArray(step) ? this.answer(message, ...step) : this.press(message, step));
        return message;
      },
      ...Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, waiting(step)])),
    };
  };
  const [gm, ana, bia] = ["Mestre", "Ana", "Bia"].map((name) => patient(discord.user(name)));
  const manager = patient(discord.user("Gerente", { isManager: true }));
  const channel = discord.channel();
  const play = (linha, user = gm) => user.command(channel, "jogar", { linha });
  await gm.command(channel, "iniciar");
  if (script) {
    expect((await gm.submit(await gm.command(channel, "jogar"), script)).content).not.toContain("❌");
    await gm.command(channel, "dar", { personagem: "lia", jogador: ana.id });
  }
  const boards = () => channel.messages.filter((message) => labelsIn(message).includes("Agir"));
  return {
    ...{ discord, channel, gm, ana, bia, manager, play, reports, boards },
    board: () => structuredClone(boards().at(-1)),
    adventure: () => adventures.get(channel.id),
    settled: () => bot.settled(),
    async restart(meanwhile = () => {}) {
      await bot.close();
      await meanwhile(stores);
      bot = await start();
      await bot.settled();
    },
  };
}

const componentsIn = ({ components }) => components.flatMap((row) => row.components);
const labelsIn = (message) =>
  componentsIn(message).flatMap(({ label, options }) => label ?? options.map((one) => one.label));
const powers = "Manobras, vantagens e magias";
const count = (text, part) => text.split(part).length - 1;
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

const cast = "regras esquiva\nficha Lia: F2 H4 R3 A1 PdF0; Ataque Múltiplo\npdm Troll: F2 H1 R4 A1 PdF0";
const fight = `${cast}\ncombate Lia contra Troll\niniciativa Lia[6] Troll[1]`;

test("a fight is played with buttons, under one board that calls whoever is next", async () => {
  const { channel, gm, ana, bia, board, boards, adventure } = await table(cast);
  const sides = [
    ["Lado 1", "Lia"],
    ["Lado 2", "Troll"],
  ];
  await gm.go(await gm.command(channel, "agir"), "Combate", ...sides, "Confirmar", "Iniciativa dos PdMs");
  await ana.press(await ana.press(board(), "Agir"), "Rolar iniciativa");
  expect(board().content).toMatch(new RegExp(`^<@${ana.id}>\n### Combate · rodada 1\nVez de \\*\\*Lia`));

  const panel = await ana.press(board(), "Agir");
  const blows = await ana.choose(structuredClone(panel), "Ataque Múltiplo (F)");
  expect(labelsIn(blows)).toEqual(
    [1, 2, 3, 4].map((count) => `Golpes em Troll: ${count}`).concat("Confirmar", "Voltar"),
  );
  expect(blows.content).toContain("> Golpes em Troll: 2");
  await ana.press(await ana.choose(blows, "Golpes em Troll: 3"), "Confirmar");
  for (let { due } = await adventure().state(); due; { due } = await adventure().state())
    await (due.by === "Lia" ? ana : gm).press(board(), "Rolar");
  expect(count(channel.text(), "FA de")).toBe(3);
  expect(channel.text()).toMatch(/#3 FA de \*\*Lia\*\*: .*\\\[\d\\\].* = \*\*\d+\*\*/);
  expect((await ana.press(panel, "Atacar")).content).toContain("nada foi feito");

  const npc = await gm.press(board(), "Agir");
  expect(npc.content).toMatch(/Atacar: \d+% fere/);
  channel.pings.length = 0;
  await gm.press(npc, "Atacar");
  expect(channel.pings).toEqual([ana.id]);
  expect(labelsIn(board())).toEqual(["Rolar", "Esquiva", "Agir"]);
  expect((await bia.press(board(), "Esquiva")).content).toContain("Você não joga com Lia");
  expect(await ana.press(board(), "Esquiva")).toEqual({ deleted: true });
  expect(channel.text()).toMatch(/esquiva de \*\*Lia/i);
  expect(boards()).toEqual([channel.messages.at(-1)]);

  await gm.press(await gm.command(channel, "agir"), "Encerrar");
  expect(channel.text()).toContain(`Recibo: \`${await adventure().receipt()}\``);
});

test.each([
  [
    "Perseguição",
    [
      ["Quem persegue", "Troll", "Rato"],
      ["Quem foge", "Lia"],
    ],
  ],
  ["Corrida", [["Quem corre", "Lia", "Troll", "Rato"]]],
])("a round of a %s of three teams is played with buttons and menus", async (kind, sides) => {
  const { channel, gm, ana, board, adventure } = await table(`${cast}\npdm Rato: F0 H2 R2 A0 PdF0`);
  let panel = await gm.go(await gm.command(channel, "agir"), kind, ...sides, "Confirmar", "Iniciativa dos PdMs");
  const manoeuvres = () => count(JSON.stringify(moves), "ManoeuvreDeclared");
  let moves = [];
  for (let steps = 0; manoeuvres() < 3; steps++) {
    expect(steps).toBeLessThan(20);
    const user = board().content.startsWith(`<@${ana.id}>`) ? ana : gm;
    panel = await user.press(board(), "Agir");
    const basic = labelsIn(panel).find((label) => /^(Rolar|Passar)/.test(label));
    const menu = componentsIn(panel).find(({ placeholder }) => placeholder?.startsWith("Manobras"));
    panel = await (basic ? user.press(panel, basic) : user.choose(panel, menu.options[0].label));
    if (labelsIn(panel).includes("Voltar")) panel = await user.press(panel, labelsIn(panel)[1]);
    expect(panel.content).not.toMatch(/❌|⏱️/);
    moves = [];
    for await (const { events } of adventure().feed()) moves.push(events);
  }
  expect(board().content).toMatch(new RegExp(`### ${kind}(.|\n)*\\*\\*Rato\\*\\* · (persegue · )?posição \\d+`));
});

test("a chase is given vehicles, riders and a terrain from menus, across a restart", async () => {
  const more = "ficha Bento: F1 H2 R2 A1 PdF2\npdm Moto: F1 H3 R3 A1 PdF0\npdm Jipe: F2 H1 R4 A2 PdF0";
  const { channel, gm, board, adventure, restart } = await table(`${cast}\n${more}`);
  let draft = await gm.go(await gm.command(channel, "agir"), "Perseguição", ["Quem persegue", "Troll"]);
  expect(labelsIn(draft)).not.toContain("Confirmar");
  draft = await gm.go(draft, ["Quem foge", "Lia"], ["Veículo de Troll", "Veículo de Troll: Moto"]);
  draft = await gm.go(draft, ["Veículo de Troll", "Veículo de Troll: Jipe"], "Mais");
  await restart();
  draft = await gm.go(draft, ["Veículo de Lia", "Veículo de Lia: Moto"], ["Vão com Lia", "Bento"]);
  draft = await gm.go(draft, ["Terreno", "Terreno: fechado"]);
  expect(draft.content).toContain("> Quem persegue: Troll\n> Quem foge: Lia\n> Veículo de Troll: Jipe");
  await gm.press(structuredClone(draft), "Confirmar");
  expect((await adventure().state()).encounter).toMatchObject({
    terrain: "closed",
    track: [
      { name: "Troll", side: "pursuer", vehicle: "Jipe", riders: [] },
      { name: "Lia", side: "target", vehicle: "Moto", riders: ["Bento"] },
    ],
  });
  expect(board().content).toMatch(/\*\*Lia\*\* · foge · em Moto[\s\S]*\*\*Bento\*\* · com Lia/);
  await adventure().play("fim");
  expect((await gm.press(draft, "Confirmar")).content).toContain("nada foi feito");
});

test("a fight has as many sides as are filled, and nothing is confirmed that has changed since it was shown", async () => {
  const { channel, gm, adventure } = await table(`${cast}\npdm 2x Rato: F0 H2 R2 A0 PdF0`);
  const sides = [
    ["Lado 1", "Lia"],
    ["Lado 2", "Troll"],
    ["Lado 3", "Rato 1", "Rato 2"],
  ];
  let draft = await gm.go(await gm.command(channel, "agir"), "Combate", ...sides, ["Surpresos", "Troll"]);
  await adventure().play("aposenta Rato 2");
  draft = await gm.press(draft, "Confirmar");
  expect(draft.content).toMatch(/nada foi feito[\s\S]*Lado 3: Rato 1\n> Surpresos: Troll$/);
  await gm.press(draft, "Confirmar");
  expect((await adventure().state()).encounter.sides).toEqual([["Lia"], ["Troll"], ["Rato 1"]]);
});

const lastCommandOf = async (adventure) => {
  let last;
  for await (const { command } of adventure.commits({ after: (await adventure.head()) - 1 })) last = command;
  return last;
};

test("an attack combines the traits that the rules allow, and shares its blows unevenly", async () => {
  const lia = "ficha Lia: F2 H3 R3 A1 PdF1; Ataque Múltiplo, Ataque Especial II, Tiro Múltiplo";
  const { channel, ana, adventure } = await table(
    `${lia}\npdm 2x Rato: F0 H0 R9 A9 PdF0\ncombate Lia contra Rato*\niniciativa Lia[6] Rato*[1]`,
  );
  let draft = await ana.go(await ana.command(channel, "agir"), [powers, "Ataque Especial (F)"]);
  expect(labelsIn(draft)).not.toContain("Ataque Múltiplo (F)");
  draft = await ana.go(draft, "Voltar", [powers, "Ataque Múltiplo (F)"]);
  expect(labelsIn(draft)).toEqual(["Rato 1", "Rato 2", "Ataque Especial (F)", "Voltar"]);
  draft = await ana.go(draft, ["Alvo", "Rato 1", "Rato 2"], ["Junto com", "Ataque Especial (F)"]);
  draft = await ana.choose(await ana.choose(draft, "Golpes em Rato 1: 2"), "Golpes em Rato 2: 2");
  expect([draft.content.slice(0, 1), labelsIn(draft).includes("Confirmar")]).toEqual(["❌", false]);
  draft = await ana.press(await ana.choose(draft, "Golpes em Rato 1: 1"), "Mais");
  await ana.press(await ana.choose(draft, "Nível de Ataque Especial (F): 1"), "Confirmar");
  const [, one, two] = (await adventure().state()).characters.map(({ id }) => id);
  expect(await lastCommandOf(adventure())).toMatchObject({
    targets: [one, two, two],
    using: [{ trait: "ataque-multiplo" }, { trait: "ataque-especial", level: 1 }],
  });
});

test("a spell's PM are shared unevenly", async () => {
  const { channel, ana, play } = await table(
    "ficha Lia: F0 H3 R3 A0 PdF0; Magia Branca\npdm 2x Rato: F0 H0 R9 A0 PdF0\ncombate Lia contra Rato*\niniciativa Lia[6] Rato*[1]",
  );
  const draft = await ana.go(
    await ana.command(channel, "agir"),
    [powers, "Ataque Mágico"],
    ["Alvo", "Rato 1", "Rato 2"],
  );
  await ana.press(await ana.choose(draft, "PM em Rato 2: 3"), "Confirmar");
  await play("continua");
  expect(channel.text()).toMatch(/15 → 11 PM[\s\S]* 1 Ataque Mágico[\s\S]* 3 Ataque Mágico/);
});

test("a target that has gone since its button was shown is not replaced by another", async () => {
  const { channel, ana, adventure } = await table(
    `${cast}\npdm Rato: F0 H0 R1 A0 PdF0\ncombate Lia contra Troll, Rato\niniciativa Lia[6] Troll[1] Rato[1]`,
  );
  const draft = await ana.press(await ana.command(channel, "agir"), "Atacar");
  await adventure().play("Rato sai");
  const head = await adventure().head();
  expect((await ana.press(draft, "Rato")).content).toMatch(/nada foi feito[\s\S]*Alvo: Troll/);
  expect(await adventure().head()).toBe(head);
});

test("a mage's spells and a crowd of targets come a menu at a time", async () => {
  const mage = "pacote alpha\nficha Lia: F0 H5 R5 A0 PdF0; Magia Branca, Magia Elemental, Magia Negra";
  const { channel, ana } = await table(
    `${mage}\npdm 30x Rato: F0 H0 R1 A0 PdF0\ncombate Lia contra Rato*\niniciativa Lia[6] Rato*[1]`,
  );
  let panel = await ana.command(channel, "agir");
  expect(labelsIn(panel)).toContainEqual(expect.stringMatching(/^Mais \(1\/[2-9]\)$/));
  for (let page = 0; page < 9 && !labelsIn(panel).includes("Bola de Fogo"); page++)
    panel = await ana.press(panel, "Mais");
  panel = await ana.choose(await ana.choose(panel, "Bola de Fogo"), "PM: 4");
  await ana.press(await ana.choose(await ana.choose(panel, "Rato 2"), "Rato 29", "Rato 30"), "Confirmar");
  expect(channel.text()).toMatch(/Bola de Fogo.*Rato 2\*.*Rato 29.*Rato 30/);
  expect((await ana.command(channel, "mesa")).content).toContain("21/25 PM");
  expect(await ana.suggest(channel, "jogar", { linha: "Lia conjura bola de f" })).toContain("Lia conjura Bola de Fogo");
  const long = await ana.command(channel, "consultar", { nome: "a" });
  expect(long.content).toMatch(/… \+\d+$/);
  expect(long.file.text).toContain("Bola de Fogo (magia");
});

test("the GM accepts a pasted sheet and hands the table on, and the journal says who may do what", async () => {
  const { discord, channel, gm, ana, bia, play, adventure } = await table();
  expect((await ana.command(discord.channel(), "mesa")).content).toContain("Não há aventura");
  expect((await ana.command(channel, "iniciar")).content).toContain("já tem uma aventura");
  expect((await ana.submit(await ana.command(channel, "ficha"), "Lia, a brava")).content).toContain("❌");
  await ana.submit(await ana.command(channel, "ficha"), "Lia\nF2, H3, R2, A1, PdF0\nVantagens: Aceleração");
  const proposal = channel.messages.at(-1);
  expect((await ana.press(proposal, "Aceitar")).content).toContain("Só o mestre");
  await gm.press(proposal, "Aceitar");
  expect((await gm.press(proposal, "Aceitar")).content).toContain("já foi aceita");
  await gm.submit(await gm.command(channel, "ficha", { pdm: true }), "Troll: F2 H1 R4 A1 PdF0");
  expect((await adventure().state()).characters.map(({ owner }) => owner)).toEqual(["player", "gm"]);

  expect(await play("Lia testa H", ana)).toEqual({ deleted: true });
  for (const [line, user] of [
    ["Lia recupera 3 PV", ana],
    ["Lia testa H teste[1]", ana],
    ["Lia testa H", bia],
    ["pdm de /notes.txt", gm],
  ])
    expect((await play(line, user)).content).toContain("❌");
  expect((await ana.command(channel, "mestre", { para: ana.id })).content).toContain("Só o mestre");
  expect((await gm.command(channel, "mestre", { para: discord.id })).content).toContain("Um bot não");
  await gm.command(channel, "mestre", { para: bia.id });
  expect((await play("Lia perde 1 PV", gm)).content).toContain("❌");
  await play("Lia perde 1 PV", bia);
  expect((await adventure().state()).characters[0].pv).toBe(9);
});

test("a roll is disputed from its message, and a ruling marks what it takes back", async () => {
  const { channel, ana, play } = await table(fight);
  await play("Lia ataca Troll fa[1] fd[5]");
  const attack = channel.messages.find(({ content }) => content.includes("#3 FA"));
  await play("> Chove.");
  await ana.submit(await ana.press(attack, "Contestar #3"), "era um 6");
  expect(channel.text()).toContain("Contestada a rolagem \\#3 — “era um 6”");
  await play("corrige #3 [6]");
  expect(attack.content).toMatch(/^~~\*\*Lia\*\* ataca[\s\S]*> ~~\\#3 FA[\s\S]*desfeito por uma decisão/);
  expect(attack.components).toEqual([]);
  const struck = channel.messages.filter(({ content }) => content.includes("~~"));
  expect(struck.map(({ content }) => content.includes("Chove"))).toEqual([false, true]);
  expect(channel.text()).toMatch(/Corrigida a rolagem[\s\S]*`@\d+ refeita`\n> \\#3 FA.*\\\[6\\\]/);
  expect((await ana.command(channel, "auditoria", { rolagem: 3 })).content).toMatch(
    /contestada por \*\*Ana[\s\S]*corrigida/,
  );
});

/** Lia has hit the Troll with roll 3, and Ana has disputed it. */
async function disputed(later = "") {
  const playing = await table(`${fight}\nLia ataca Troll fa[5] fd[1]\n${later}`);
  playing.channel.pings.length = 0;
  await playing.play("contesta #3", playing.ana);
  return playing;
}

const verdict = (what) => ["Decisão", `Decisão: ${what}`];

test.each([
  ["manter", [], { ruling: "uphold" }],
  ["corrigir", [["Dado 1", "Dado 1: 2"]], { ruling: "correct", totals: [{ roll: 3, before: 11, after: 8 }] }],
  ["rolar de novo", [], { ruling: "reroll" }],
  ["anular a ação", [], { ruling: "void" }],
])("a dispute calls the GM, who can answer it from the board: %s", async (what, more, ruling) => {
  const { channel, gm, ana, board, adventure } = await disputed("Troll passa");
  expect(channel.pings).toEqual([gm.id]);
  expect((await ana.press(board(), "Decidir")).content).toContain("Só o mestre");
  const draft = await gm.go(board(), "Decidir", verdict(what), ...more);
  expect(draft.content).toMatch(/#3 FA de[\s\S]*contestada por \*\*Ana/);
  await gm.press(draft, "Confirmar");
  expect((await adventure().audit()).rulings).toMatchObject([ruling]);
  expect(board().content).not.toContain("Em disputa");
});

test("a ruling that reaches into a past session asks whether to replay", async () => {
  const { gm, board, adventure } = await disputed("sessão Dois");
  const draft = await gm.go(board(), "Decidir", verdict("anular a ação"));
  expect(labelsIn(draft)).not.toContain("Confirmar");
  await gm.press(await gm.choose(draft, "Sessão passada: só registrar"), "Confirmar");
  expect((await adventure().audit()).rulings).toMatchObject([{ ruling: "void", recordOnly: true }]);
});

test("held actions are resumed or dropped from menus", async () => {
  const { gm, ana, play, board, adventure } = await disputed("Troll passa\nLia passa\nTroll passa");
  const held = async () => (await adventure().state()).held;
  await gm.go(board(), "Decidir", verdict("anular a ação"), "Confirmar");
  expect(await held()).toBe(3);
  await ana.go(board(), "Agir", "Passar");
  await gm.go(board(), "Decidir", verdict("retomar"), "Confirmar");
  expect([await held(), labelsIn(board())]).toEqual([0, ["Agir"]]);

  await play("anula @7");
  const draft = await gm.go(board(), "Decidir", verdict("descartar @8"));
  expect(draft.content).toMatch(/@8: .*vez[\s\S]*Retidas: @8, @9/);
  await gm.press(draft, "Confirmar");
  expect(await held()).toBe(0);
  await play("desfaz");
  expect(await held()).toBe(2);
  await gm.go(board(), "Decidir", verdict("descartar todas"), "Confirmar");
  expect(await held()).toBe(0);
});

test("whoever manages the channel can take it over, but only once the channel has been told", async () => {
  const { channel, gm, ana, manager, board, reports } = await table(cast);
  const takeOver = (para = manager.id) => manager.command(channel, "mestre", { para });
  const seesSecrets = async (user) => (await user.command(channel, "mesa")).content.includes("Troll");
  expect((await takeOver(ana.id)).content).toContain("indicando a si mesmo");
  channel.allow(false);
  expect((await takeOver()).content).toContain("nada foi feito");
  expect((await ana.submit(await ana.command(channel, "ficha"), "Bia: F1 H1 R1 A1 PdF1")).content).toContain(
    "nada foi feito",
  );
  channel.allow(true);
  expect([await seesSecrets(manager), reports]).toEqual([false, []]);
  channel.pings.length = 0;
  await takeOver();
  expect(channel.text()).toContain(`<@${manager.id}>, que gerencia o canal, assumiu a aventura de <@${gm.id}>`);
  expect(channel.pings).toEqual([gm.id]);
  expect(board().content).toContain(`Mestre: <@${manager.id}>`);
  expect([await seesSecrets(manager), await seesSecrets(gm)]).toEqual([true, false]);
});

test("two adventures that differ only in secrets post the same messages, and answer a player alike", async () => {
  async function seenWith(sheet, hidden, die, reason) {
    const { discord, channel, gm, ana, play, board } = await table(
      `regras esquiva\nescudo\nficha Lia: F0 H1 R3 A9 PdF0\npdm Troll: ${sheet}\npdm ${hidden}: F1 H1 R1 A1 PdF0\nmagia Raio de ${hidden}: 3 PM; FA H+2d`,
    );
    await play("combate Lia contra Troll");
    await play("iniciativa Lia[6] Troll[1]");
    const answers = [await ana.press(board(), "Agir")];
    answers.push(await ana.press(answers[0], "Atacar"), board());
    await play(`continua fd[${die}]`);
    await play(`Troll recebe A+${die}`);
    await play("contesta #4", ana);
    await gm.go(board(), "Decidir", verdict("corrigir"), ["Dado 1", `Dado 1: ${die + 1}`]);
    await play(`corrige #4 [${die + 1}]: ${reason}`);
    for (const command of ["mesa", "historia", "auditoria", "agir"]) answers.push(await ana.command(channel, command));
    answers.push(
      await ana.suggest(channel, "jogar", { linha: "" }),
      await ana.suggest(channel, "agir", { personagem: "" }),
    );
    answers.push(await ana.command(channel, "exportar", { segredos: true }));
    expect((await ana.command(channel, "exportar", { formato: "md" })).file.text).not.toContain(hidden);
    const copy = await gm.command(channel, "exportar", { formato: "md", segredos: true });
    expect([copy.flags, copy.file.text, (await gm.command(channel, "mesa")).content]).toEqual([
      64,
      expect.stringContaining(hidden),
      expect.stringContaining(hidden),
    ]);
    await play("fim");
    const posts = discord.requests.filter(({ path }) => path.includes("/channels/"));
    // A receipt and a nonce come from the hash of the whole log, which tells nothing of its secrets.
    return JSON.stringify([posts, answers], null, 1).replace(/Recibo: `.*?`|"nonce": ".*"/g, "");
  }
  const one = await seenWith("F1 H1 R4 A8 PdF0", "Dragão", 2, "caiu da mesa");
  expect(one).toMatch(/FD de \*\*Troll/);
  expect(await seenWith("F3 H3 R9 A9 PdF2; Aceleração", "Lich", 4, "li errado")).toBe(one);
});

test("an interaction that comes again rolls nothing twice, and one that has expired rolls nothing", async () => {
  const { discord, channel, ana, play, adventure, settled, reports } = await table(cast);
  await play("Lia rola 1d", ana);
  await discord.deliver(discord.last);
  expect(await ana.command(channel, "jogar", { linha: "Lia rola 1d" }, { age: 3001 })).toEqual({ failed: true });
  await settled();
  expect((await adventure().audit()).rolls).toHaveLength(1);
  expect(count(channel.text(), "#1 ")).toBe(1);
  expect(reports.splice(0)).toMatchObject([{ code: 10062 }]);
});

test("a second press does nothing, even where the rules would take it", async () => {
  const { channel, ana, adventure } = await table(`${cast}\ncombate Lia contra Troll\niniciativa Lia[6] Troll[1]`);
  const panel = await ana.command(channel, "agir");
  await adventure().play("Lia passa\nTroll passa");
  const head = await adventure().head();
  expect((await ana.press(panel, "Passar")).content).toContain("nada foi feito");
  expect(await adventure().head()).toBe(head);
});

test("users' text pings nobody and formats nothing, and a long one is split", async () => {
  const { channel, ana, play } = await table(cast);
  channel.pings.length = 0;
  await play(`> # @everyone <@${ana.id}> **a** ||b|| \`c\` [d](https://e.example)`);
  expect(channel.messages.at(-1).content).toContain(
    `\\# @\u200beveryone \\<@${ana.id}\\> \\*\\*a\\*\\* \\|\\|b\\|\\| \\\`c\\\` \\[d\\](https\\://e.example)`,
  );
  await play(`> ${"*_😀 ".repeat(700)}fim`);
  expect(count(channel.text(), "\\*\\_😀")).toBe(700);
  await play("desfaz");
  await play("rola 40x 1d");
  expect(channel.messages.flatMap(labelsIn).filter((label) => /^#\d+ /.test(label))).toHaveLength(40);
  expect(channel.pings).toEqual([]);
});

test("a deleted board comes back, and what a lack of permission held up is posted later", async () => {
  const { channel, gm, play, boards, reports } = await table(cast);
  channel.remove(boards()[0]);
  await play("Lia perde 1 PV");
  expect(boards()).toMatchObject([{ content: expect.stringContaining("14/15 PV") }]);
  channel.remove(channel.messages.at(-2));
  await play("desfaz");

  channel.allow(false);
  expect((await play("> Troveja.")).content).toContain("Enviar mensagens");
  expect(channel.text()).not.toContain("Troveja");
  channel.allow(true);
  await gm.command(channel, "recibo");
  expect(count(channel.text(), "Troveja")).toBe(1);
  expect(reports.splice(0)).toMatchObject([{ code: 50013 }]);
});

test("a channel that is held up by a rate limit or a lock delays no other", async () => {
  const { discord, channel, gm, adventure, settled } = await table(cast);
  const other = discord.channel();
  await gm.command(other, "iniciar");
  channel.buckets.POST = { until: Date.now() + 300, used: 50 };
  await gm.hasty.command(channel, "jogar", { linha: "> Um." });
  let release;
  const held = adventure().store.hold(() => new Promise((resolve) => (release = resolve)));
  const waiting = gm.hasty.command(channel, "jogar", { linha: "> Dois." });
  expect((await gm.hasty.command(other, "jogar", { linha: "rola 1d" })).content).toContain("#1");
  await eventually(() => expect(other.text()).toContain("#1"));
  release();
  await Promise.all([held, waiting]);
  await settled();
  expect(channel.refusedForRate).toBeGreaterThan(0);
  expect(channel.text()).toMatch(/Um\.[\s\S]*Dois\./);
});

test("what was sent while the gateway was lost is played after it resumes", async () => {
  const { discord, channel, play } = await table(cast);
  discord.disconnect();
  await play("> Chove.");
  expect([discord.resumes, count(channel.text(), "Chove")]).toEqual([1, 1]);
});

test("an export that is too large says so", async () => {
  const { discord, channel, gm } = await table(cast);
  discord.fileBytes = 100;
  expect((await gm.command(channel, "exportar")).content).toContain("sumula export");
});

test("a backup that is restored under the bot is announced, and play goes on from it", async () => {
  const { channel, ana, play, board } = await table(cast, path("restored"));
  const [file, backup] = [path(`restored/${channel.id}.sumula`), path("backup.sumula")];
  copyFileSync(file, backup);
  await play("Lia perde 5 PV");
  copyFileSync(backup, file);
  await ana.command(channel, "recibo");
  await play("Lia perde 1 PV");
  expect(channel.text()).toMatch(/trocado por outra cópia[\s\S]*15 → \**14/);
  expect(board().content).toContain("14/15 PV");
});

async function outlivesRestart(location) {
  const { channel, ana, board, boards, restart } = await table(fight, location);
  await restart(async (stores) => {
    const adventure = await stores.open(channel.id);
    await adventure.play("Lia passa\nTroll ataca Lia; pendente fa[1]");
    await adventure.close();
  });
  expect([count(channel.text(), "#3 FA"), count(channel.text(), "#1 "), boards().length]).toEqual([1, 1, 1]);
  await ana.press(board(), "Rolar");
  expect(channel.text()).toContain("#4 FD");
}

test("a bot that starts again posts what was played without it", () => outlivesRestart());

describeOnPostgres("the bot on PostgreSQL", (database) => {
  test("keeps its seats and its checkpoint there", async () => outlivesRestart(await database()));
});

test("the program, killed between a post and its checkpoint, loses no result and repeats none", async () => {
  const discord = await standIn();
  const env = { PATH: process.env.PATH, DISCORD_TOKEN: discord.token, SUMULA_DISCORD_API: discord.api };
  async function started() {
    const child = spawn(process.execPath, [program, "discord", path("killed"), "--json"], { env });
    onTestFinished(() => child.kill("SIGKILL"));
    const [printed] = await once(child.stdout, "data");
    expect(JSON.parse(printed).invitation).toMatch(
      /^https:\/\/discord.com\/oauth2\/authorize\?client_id=\d+&scope=bot/,
    );
    return child;
  }
  const [gm, channel] = [discord.user("GM", { locale: "en-US" }), discord.channel()];
  const first = await started();
  await gm.command(channel, "iniciar");
  const killed = once(first, "close");
  discord.beforeAnswer = async ({ path, body }) => {
    if (path.endsWith("/messages") && body.content.includes("Rain") && first.kill("SIGKILL")) await killed;
  };
  gm.command(channel, "jogar", { linha: "> Rain." });
  await killed;
  const adventure = await openAdventure(path(`killed/${channel.id}.sumula`));
  await adventure.play("> Thunder.").finally(() => adventure.close());
  const second = await started();
  await eventually(() => expect(channel.text()).toContain("Thunder"));
  expect(count(channel.text(), "Rain")).toBe(1);
  second.kill("SIGTERM");
  expect(await once(second, "close")).toEqual([0, null]);
});

test("the command prints its slash commands, and says what is wrong with a token", async () => {
  const discord = await standIn();
  const run = (args, DISCORD_TOKEN) =>
    sumula(["discord", ...args], "", { DISCORD_TOKEN, SUMULA_DISCORD_API: discord.api });
  const manual = readFileSync(new URL("../docs/pt/discord.md", import.meta.url), "utf8");
  const names = JSON.parse((await run(["--commands"])).stdout).map(({ name }) => name);
  expect(new Set(manual.match(/(?<=^\| `\/)\w+/gm))).toEqual(new Set(names));
  expect(await run(["tables"])).toMatchObject({ status: 2, stderr: expect.stringContaining("DISCORD_TOKEN") });
  expect(await run(["tables"], "wrong")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("refused the DISCORD_TOKEN"),
  });
  const running = run(["tables"], discord.token);
  await eventually(() => discord.disconnect(4004));
  expect(await running).toMatchObject({ status: 1, stderr: expect.stringContaining("4004") });
});
