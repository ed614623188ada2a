import { currentRules, entriesOf, optionalRules, running, runningOrder } from "@sumula/domain";
import { bundledPacks, readPack } from "@sumula/packs";
import fc from "fast-check";
import { openAdventure } from "../../packages/library/src/index.ts";
import { surroundings } from "./game.ts";

/** Choices that depend on the seed alone. */
export function chance(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (min, max) => min + Math.floor(next() * (max - min + 1));
  return {
    int,
    odds: (probability) => next() < probability,
    pick: (items) => items[int(0, items.length - 1)],
    some: (items, probability) => items.filter(() => next() < probability),
  };
}

const traitTexts = [
  ...entriesOf(currentRules, "trait").map(({ name }) => name.pt),
  "Ataque Especial II (F; perigoso, paralisante)",
  "Ataque Especial (PdF; amplo, teleguiado)",
  "Armadura Extra (fogo)",
  "Vulnerabilidade (Força)",
  "Invulnerabilidade (magia)",
  "Energia Extra 2",
  "Boa Fama",
];

let alpha;
const alphaPack = () => (alpha ??= readPack(bundledPacks.alpha).pack);
const inAlpha = (...sections) => sections.flatMap((section) => Object.keys(alphaPack()[section] ?? {}));

/** A race, a few traits and perhaps a school of the Alpha pack, with H and PM enough for most spells. */
const withAlpha = (luck, sheet) => ({
  ...sheet,
  ...(luck.odds(0.5) && {
    H: luck.int(3, 12),
    pm: 200,
    traits: [...sheet.traits, "Arcano", "Clericato", "Código de Honra"],
  }),
});

function randomSheet(luck, name, traits = true) {
  if (traits === "alpha") {
    const sheet = randomSheet(luck, name);
    const more = [luck.pick(inAlpha("races")), ...luck.some(inAlpha("traits", "skills", "items"), 0.02)];
    return withAlpha(luck, { ...sheet, traits: [...more, ...sheet.traits] });
  }
  const [F, H, R, A, PdF] = [luck.int(0, 4), luck.int(1, 4), luck.int(1, 4), luck.int(0, 2), luck.int(0, 3)];
  const written = [...luck.some(traitTexts, 0.09), ...luck.some(["Arcano", "Acrobacia"], 0.3)];
  return {
    name,
    F,
    H,
    R,
    A,
    PdF,
    ...(traits && { traits: written }),
    ...(traits && luck.odds(0.05) && { scale: "sugoi" }),
  };
}

/** Divides up to three characters into teams. The third may be a rider, a vehicle, or left out to join later. */
function teamsOf(luck, [first, second, third]) {
  const team = (...people) => ({ people });
  if (!third) return second ? [team(first), team(second)] : [team(first)];
  return luck.pick([
    [team(first), team(second), team(third)],
    [team(first), team(second, third)],
    [{ ...team(first), vehicle: third }, team(second)],
    [team(first), team(second)],
  ]);
}

function encounterFor(luck, game, { chases, teams = 0 }) {
  const standing = Object.values(game.characters).filter(({ fallen }) => !fallen);
  const [ours, theirs] = ["player", "gm"].map((owner) =>
    standing.filter((who) => who.owner === owner).map(({ id }) => id),
  );
  if (ours.length === 0 || theirs.length === 0) return { type: "Rest", hours: luck.pick([2, 8, 8]) };
  if (!luck.odds(chases)) {
    const sides = [ours.slice(0, luck.int(1, 3)), theirs.slice(0, luck.int(1, 3))];
    return { type: "StartFight", sides, ...(luck.odds(0.2) && { surprised: luck.pick(sides) }) };
  }
  const terrain = luck.pick(["open", "closed", "tight"]);
  const gap = luck.odds(0.7) && { gap: luck.pick([2, 5, 9, 20, 25]) };
  if (luck.odds(teams)) {
    const [[pursuers, ...morePursuers], [targets, ...moreTargets]] = (
      luck.odds(0.5) ? [ours, theirs] : [theirs, ours]
    ).map((ids) => teamsOf(luck, ids));
    return luck.odds(0.35)
      ? {
          type: "StartRace",
          teams: [pursuers, ...morePursuers, targets, ...moreTargets],
          terrain,
          finish: luck.pick([6, 15]),
        }
      : { type: "StartChase", pursuers, morePursuers, targets, moreTargets, terrain, ...gap };
  }
  const party = (ids) =>
    ids.length > 2 && luck.odds(0.4) ? { people: ids.slice(0, 2), vehicle: ids[2] } : { people: ids.slice(0, 2) };
  const [pursuers, targets] = (luck.odds(0.5) ? [ours, theirs] : [theirs, ours]).map(party);
  return { type: "StartChase", pursuers, targets, terrain, ...gap };
}

/** What the GM may decide for one action. */
function randomOverrides(luck) {
  const all = [
    ["modifiers", [{ on: luck.pick(["F", "H", "A", "R", "FA", "FD"]), amount: luck.pick([-1, 2]) }]],
    ["fa", { stats: luck.some(["F", "H"], 0.6), dice: luck.int(0, 2), bonus: luck.int(0, 2) }],
    ["damage", luck.int(0, 6)],
    ["extra", true],
    ["free", true],
  ];
  return Object.fromEntries([luck.pick(all), ...luck.some(all, 0.2)]);
}

function byHand(luck, game, character, modifier) {
  const ids = Object.keys(game.characters);
  const actor = luck.pick([character, ...(game.encounter?.toAct ?? [])]);
  const several = luck.pick([
    { character },
    { character: "B*" },
    { character: "*" },
    { character, others: [luck.pick(ids)] },
  ]);
  const rolled = luck.pick([
    [{ dice: 1 }, { stat: "H" }],
    [{ dice: 2 }, { dice: 1, minus: true }],
  ]);
  const formula = luck.odds(0.35) ? [{ number: 3 }, { number: 1, minus: true }] : rolled;
  const until = luck.pick([{}, { rounds: 2 }, { untilTurnOf: "holder" }, { untilTurnOf: luck.pick(ids) }]);
  const eachRound = [{ change: luck.pick(["lose", "lose", "gain"]), pool: "pv", formula }];
  const effects = luck.pick([{ modifiers: [modifier], eachRound }, { eachRound }, { helpless: true, losesTurn: true }]);
  const [change, points] = [luck.pick(["lose", "gain", "spend"]), luck.pick(["pv", "pm", "pe", "temporaryPv"])];
  return [
    { type: "RollFormula", character, formula: rolled, times: 2, label: "queda" },
    { type: "TestCharacteristic", ...several, stat: "R", against: "magia" },
    { type: "ChangePoints", ...several, change, points, formula },
    { type: "ChangePoints", character, change: "gain", points, formula },
    { type: "DefineCondition", condition: { name: "Veneno", ...effects } },
    { type: "SetCondition", ...several, condition: "Veneno", orLabel: true, ...until },
    { type: "SwitchOff", character, effect: "Veneno" },
    { type: "AddModifiers", ...several, modifiers: [modifier], ...until },
    { type: "AdjustSheet", character, set: { R: luck.int(1, 4) }, add: ["Aceleração"] },
    { type: "RenameCharacter", character, name: luck.pick(["Bruma", "Vento do Norte"]) },
    { type: "SetOwner", character, owner: luck.pick(["player", "gm"]) },
    { type: "DeclareManoeuvre", ...several, ...(luck.odds(0.3) && { rival: luck.pick(ids) }) },
    ...(game.packs.length > 0
      ? [
          { type: "ChangeItems", character, item: luck.pick(inAlpha("items")), amount: 2 },
          { type: "SetCondition", character, condition: luck.pick(inAlpha("conditions")) },
          { type: "LinkCharacter", character, master: luck.pick(ids), ...(luck.odds(0.5) && { asForm: true }) },
          { type: "TakeForm", character, form: luck.pick(ids) },
        ]
      : []),
    { type: "Wait", character: actor },
    { type: "Flee", character: actor },
    { type: "Attack", ...several, stat: "F", targets: [luck.pick(ids)] },
    { type: "Attack", ...several, stat: "PdF", targets: [luck.pick(ids)], overrides: { extra: true } },
  ];
}

function gmMove(luck, game, { traits }) {
  const ids = Object.keys(game.characters);
  const character = luck.pick(ids);
  const modifier = { on: luck.pick(["F", "H", "R", "A", "PdF", "FA", "FD"]), amount: luck.pick([-2, -1, 1, 2]) };
  return luck.pick([
    { type: "AddModifiers", character, modifiers: [modifier], ...(luck.odds(0.6) && { rounds: luck.int(1, 2) }) },
    { type: "RemoveModifiers", character, modifiers: [modifier] },
    { type: "Adjust", character, pool: luck.pick(["pv", "pv", "pm"]), amount: luck.int(-12, 12) },
    { type: "JoinFight", character, ally: luck.pick(ids) },
    { type: "LeaveFight", character },
    { type: "PlaceObstacle", character, difficulty: luck.pick(["normal", "hard"]) },
    { type: "ChangeSheet", character, sheet: randomSheet(luck, "-", traits) },
    { type: "SetCondition", character, condition: luck.pick(["indefeso", "paralisado", "dormindo"]), rounds: 1 },
    { type: "TestCharacteristic", character, stat: "H", modifier: -1 },
    { type: "TestSkill", character, skill: "Acrobacia", difficulty: luck.pick(["easy", "normal", "hard"]) },
    { type: "RollDice", count: luck.int(1, 3), modifier: 2 },
    { type: "Narrate", text: "Chove." },
    ...luck.some(byHand(luck, game, character, modifier), 0.7),
    luck.odds(0.3) ? { type: "EndEncounter" } : { type: "Pass", character },
    luck.odds(0.2) ? { type: "RetireCharacter", character } : { type: "Pass", character },
  ]);
}

function randomRuling(luck, { rolls, actions }) {
  const [roll, action] = [Math.max(1, rolls - luck.int(0, 10)), Math.max(1, actions - luck.int(0, 6))];
  const correction = {
    type: "CorrectRoll",
    roll,
    faces: [luck.int(1, 6)],
    scope: luck.odds(0.1) ? "record" : "replay",
  };
  return luck.pick([
    correction,
    correction,
    { type: "Reroll", roll, scope: "replay" },
    { type: "VoidRoll", roll, scope: "replay" },
    { type: "VoidAction", action, scope: "replay" },
    { type: "RestoreAction", action, scope: "replay" },
    { type: "Undo", scope: "replay" },
    { type: "Dispute", roll, reason: "o dado caiu" },
    { type: "Uphold", roll },
    luck.pick([
      { type: "RevealSeed", stream: luck.pick(["open", "secret"]) },
      { type: "StartSession", title: "Outra noite" },
    ]),
  ]);
}

const optionsKept = new Map();

/** Listing options is the slowest part of a game, and several properties play the same games. */
export async function optionsIn(adventure, character) {
  const key = JSON.stringify([character, (await adventure.position()).game]);
  const options = optionsKept.get(key) ?? (await adventure.options(character));
  if (optionsKept.size < 5000) optionsKept.set(key, options);
  return options;
}

/** What somebody at the table might send next. Most of it is legal, and some of it is refused. */
async function randomCommand(luck, adventure, settings) {
  const { game, ledger } = await adventure.position();
  const { rulings = 0, stepwise = 0, screen = false } = settings;
  if (luck.odds(rulings)) return randomRuling(luck, ledger);
  if (ledger.held.length > 0 && luck.odds(0.5))
    return luck.pick([{ type: "Resume" }, { type: "Drop" }, { type: "Drop", count: "all" }]);
  if (screen && luck.odds(0.05)) return { type: "SetScreen", screen: !ledger.screen };
  const pace = luck.odds(stepwise) ? "step" : "whole";
  const encounter = running(game);
  if (Object.keys(game.characters).length === 0) return { type: "RollDice", count: 1, pace };
  if (luck.odds(0.22)) return { ...gmMove(luck, game, settings), pace };
  if (game.due && game.due.by === null) return { type: "Answer" };
  if (!game.due && !encounter) return { ...encounterFor(luck, game, settings), pace };
  if (!game.due && game.phase === "initiative")
    return { type: "RollInitiative", ...(luck.odds(0.15) && { characters: ["B*"] }), pace };
  const runners =
    encounter?.kind === "chase" && game.phase === "attacks"
      ? runningOrder(encounter)
          .slice(0, 2)
          .map(({ id }) => id)
      : [];
  const offered = await optionsIn(adventure, game.due?.by ?? luck.pick([...encounter.toAct, ...runners]));
  // Waits and flights come from `gmMove`, rarely enough for fights to last.
  const options = offered.filter(({ command }) => command.type !== "Wait" && command.type !== "Flee");
  const option = luck.pick(
    options.filter(
      ({ refusal, command }) => !refusal && (command.type !== "Pass" || options.length < 3 || luck.odds(0.3)),
    ),
  );
  if (!option) return { type: "Narrate", text: "Silêncio." };
  const isOverridden = ["Attack", "CastSpell", "DeclareManoeuvre"].includes(option.command.type) && luck.odds(0.12);
  const command = { ...option.command, ...(isOverridden && { overrides: randomOverrides(luck) }), pace };
  if (option.rivals) return { ...command, rival: luck.pick(option.rivals).id };
  if (!option.targets || !command.targets) return command;
  const targets = [luck.pick(option.targets), ...(option.several && luck.odds(0.6) ? [luck.pick(option.targets)] : [])];
  const reaction = pace === "whole" &&
    luck.odds(0.25) && { reactions: [{ reaction: luck.pick(["dodge", "dodge", "deflexao", "reflexao"]) }] };
  return { ...command, targets, ...reaction };
}

const seeds = fc.noShrink(fc.noBias(fc.nat()));

/**
 * Plans of games of `steps` commands on average. `seed` chooses the sheets and the dice, and each move is the seed of
 * one command, so fast-check shrinks a failing game by leaving commands out.
 */
export const plans = (steps = 40) =>
  fc.record({ seed: seeds, moves: fc.noBias(fc.array(seeds, { maxLength: 2 * steps, size: "max" })) });

/** The plan of a game of exactly `steps` commands. */
export function planOf(seed, steps = 40) {
  const luck = chance(seed);
  return { seed, moves: Array.from({ length: steps }, () => luck.int(0, 2 ** 31)) };
}

/** Checks a property on so many values of each arbitrary, or on SUMULA_TEST_RUNS of them. */
export const forAll = (runs, arbitraries, check) =>
  fc.assert(fc.asyncProperty(...arbitraries, check), {
    seed: 3,
    numRuns: Number(process.env.SUMULA_TEST_RUNS ?? runs),
  });

/**
 * Plays a plan in memory, with the program's dice. The same plan always gives the same game.
 * `traits` is false for none, or "alpha" for the bundled pack's too.
 * `chases`, `rulings` and `stepwise` are shares of encounters, commands and actions, and `teams` is the share of chases
 * that have many teams or are races. `after` sees every command sent.
 */
export async function randomGame({ seed, moves }, settings = {}) {
  const all = { chases: 0.4, teams: 0.5, rulings: 0.12, stepwise: 0.25, traits: true, screen: true, ...settings };
  const luck = chance(seed);
  const around = surroundings(seed);
  const adventure = all.adventure ?? (await openAdventure(undefined, around));
  const rules = luck.some(
    optionalRules.filter((rule) => rule !== "basic"),
    0.5,
  );
  if (all.traits && rules.length > 0) await adventure.send({ type: "ChooseRules", rules });
  if (all.traits === "alpha") await adventure.send({ type: "InstallPack", pack: alphaPack() });
  for (const [index, name] of ["Lia", "Bento", "Carroça", "Troll", "Gatuno", "Biga"].entries()) {
    const sheet = randomSheet(luck, name, all.traits);
    await adventure.send({ type: "AddCharacters", owner: index < 3 ? "player" : "gm", sheet, ids: [around.newId()] });
  }
  for (const move of moves) {
    const before = await adventure.position();
    const command = await randomCommand(chance(move), adventure, all);
    const result = await adventure.send(command);
    await all.after?.({ command, result, before, position: await adventure.position(), adventure });
  }
  return adventure;
}
