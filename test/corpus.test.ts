import {
  Command,
  currentVersion,
  Event,
  entriesNamed,
  LedgerEvent,
  namesInId,
  optionalRules,
  packSections,
  rulebookOf,
} from "@sumula/domain";
import { expect, test } from "vitest";
import { superseded } from "../packages/domain/src/versions/superseded.ts";
import {
  commitsOf,
  expectSameAsReleased,
  logNames,
  logsOf,
  releasedReadings,
  releasedVersions,
  typesIn,
} from "./support/corpus.ts";
import { unusedParts } from "./support/unused-parts.ts";

test.each(logNames)("the log %s verifies and reads as it did in the release", (name) => expectSameAsReleased(name));

/** No event but a sheet names these entries, so they count when they are on the sheet of somebody who rolls. */
const onlyOnSheets = [
  ...["acrobacia", "dirigir", "pilotagem", "esporte", "maquinas"],
  ...["audicao-agucada", "radar", "ver-o-invisivel", "sentidos-especiais"],
  ...["magia-branca", "magia-elemental", "magia-negra", "arcano"],
  ...["pontos-de-vida-extras", "pontos-de-magia-extras", "adaptador"],
];

/** No event but a sheet names these either. They count when their holder, who has only one of them, pays a cost in PV. */
const paidInPv = ["energia-vital", "poder-vingativo"];

const commandsOfPlayers = {
  1: ["Answer", "SwitchOff", "Attack", "RollInitiative", "Dispute"],
  2: [
    "Answer",
    "SwitchOff",
    "Attack",
    "RollInitiative",
    "Dispute",
    "Wait",
    "Flee",
    "RollFormula",
    "ChangePoints",
    "TakeForm",
  ],
};

const lacking = (wanted, found) => wanted.filter((item) => !found.includes(item));

/** The entries that take effect in one log. A manoeuvre counts only when it succeeds. */
function entriesUsedIn(events, { entries }) {
  const isManoeuvre = (id) => entries.get(id)?.kind === "manoeuvre";
  const used = [];
  const sheets = new Map();
  let manoeuvre;
  for (const event of events) {
    const { type, character, terms = [], changes = [], using = [], effect, cause, trait, spell, reaction } = event;
    const sources = [...terms, ...changes].map(({ source }) => source);
    used.push(...[...sources, ...using, effect?.id, cause, trait, spell, reaction].filter((id) => !isManoeuvre(id)));
    if (event.profile) sheets.set(character, event.profile.traits);
    const held = (who, among) => (sheets.get(who) ?? []).map(({ id }) => id).filter((id) => among.includes(id));
    if (type === "RollMade") used.push(...held(event.by, onlyOnSheets));
    if (type === "ManoeuvreDeclared") ({ manoeuvre } = event);
    if (type === "ContestDecided" && event.success) used.push(manoeuvre);
    const paysPv = type === "PoolChanged" && event.pool === "pv" && event.to < event.from && entries.has(cause);
    if (paysPv && held(character, paidInPv).length === 1) used.push(...held(character, paidInPv));
  }
  return used;
}

/** For each ruling of one log that reaches into a past session, whether it replays or only goes on record. */
function scopesAcrossSessions(events) {
  let firstOfSession = 0;
  return events.flatMap(({ type, firstAction, actions, recordOnly }) => {
    if (type === "SessionStarted") firstOfSession = firstAction;
    if (type !== "RulingMade" || !actions.some((action) => action < firstOfSession)) return [];
    return recordOnly ? "record" : "replay";
  });
}

const eventsIn = (commits) => commits.flatMap(({ events }) => events);
const nameIn = ({ trait, spell, manoeuvre, condition, effect }) => trait ?? spell ?? manoeuvre ?? condition ?? effect;

/** Whether each effect that starts on a GM's character is shown to the players. */
function effectsShownIn(name, commits) {
  const { feed } = releasedReadings(name).players.data;
  if (!feed) return [];
  const theirs = eventsIn(commits).flatMap(({ owner, character }) => (owner === "gm" ? character : []));
  const started = (events) =>
    events.filter(({ type, character }) => type === "EffectStarted" && theirs.includes(character));
  return commits.flatMap(({ n, events }) =>
    started(events).map(({ effect }) => started(feed[n - 1].events).some((seen) => seen.effect.id === effect.id)),
  );
}

test.each(releasedVersions)("the logs of rules %i use each new entry, command, event and ruling", async (version) => {
  const [names, rulebook] = [logsOf(version), rulebookOf(version)];
  const logs = await Promise.all(names.map(commitsOf));
  const commits = logs.flat().filter(({ rules }) => rules === version);
  const events = eventsIn(commits);
  const commands = commits.flatMap(({ command }) => command ?? []);
  const rulings = events.filter(({ type }) => type === "RulingMade");
  const kinds = LedgerEvent.options.find(({ shape }) => shape.ruling).shape.ruling.options;

  const added = [...rulebook.entries].flatMap(([id, { since = 1 }]) => (since === version ? id : []));
  const ids = [...added, ...superseded.flatMap(({ id, until }) => (until === version - 1 ? id : []))];

  expect(ids.length).toBeGreaterThan(0);
  const wantedAndFound = {
    entries: [ids, logs.flatMap((log) => entriesUsedIn(eventsIn(log), rulebook))],
    commands: [
      [...typesIn(version, Command), "OpenAdventure", "SpendDice", "AbandonSeeds"],
      commands.map(({ type }) => type),
    ],
    events: [typesIn(version, Event), events.map(({ type }) => type)],
    "optional rules": [optionalRules, events.flatMap(({ rules = [] }) => rules)],
    rulings: [kinds, rulings.map(({ ruling }) => ruling)],
    "rulings on a past session": [["replay", "record"], logs.map(eventsIn).flatMap(scopesAcrossSessions)],
    "dice thrown": [
      ["table", "program", "nonce", "secret", "late"],
      commits.flatMap(({ dice }) => dice).flatMap((die) => [die.source, ...Object.keys(die).filter((key) => die[key])]),
    ],
    "seeds revealed": [["open", "secret"], events.map(({ seed, stream }) => seed && stream)],
    "fields of commits": [["hindrance", "place", "choices", "again", "request"], commits.flatMap(Object.keys)],
    "effects on the GM's characters that are shown": [
      [true, false],
      logs.flatMap((log, index) => effectsShownIn(names[index], log)),
    ],
    "table-made powers": [
      ["gm Rede", "gm Raio", "player Rede", "player Raio"],
      commits.map(({ by, command = {} }) => `${by.role} ${nameIn(command)}`),
    ],
    "names cut short": [
      [
        ...["UseTrait", "SwitchOn", "CastSpell", "DeclareManoeuvre"].flatMap((type) => [
          `gm ${type}`,
          `player ${type}`,
        ]),
        "gm SetCondition",
      ],
      commits.flatMap(({ by, command = {} }) => {
        const name = nameIn(command);
        const isShort =
          typeof name === "string" && !/^(rede|raio)$/i.test(name) && entriesNamed(rulebook, name).length === 0;
        return isShort ? `${by.role} ${command.type}` : [];
      }),
    ],
    "commands of players": [
      commandsOfPlayers[version],
      commits.map(({ by, command }) => by.role === "player" && command?.type),
    ],
  };
  for (const [what, [wanted, found]] of Object.entries(wantedAndFound)) {
    expect.soft(lacking(wanted, found), `the missing ${what}`).toEqual([]);
  }
});

test("one log goes on under later rules, with a ruling that replays actions of both", async () => {
  const commits = await commitsOf("rules-2/from-rules-1");
  const rulesOf = (some) => [...new Set(some.map(({ rules }) => rules))];
  expect(rulesOf(commits)).toEqual([1, 2]);
  const later = commits.slice(commits.findIndex(({ rules }) => rules === 2));
  expect(rulesOf(later.filter(({ again }) => again))).toEqual([1, 2]);
});

/** A log's commands. Each pack has only those of its entries that a sheet has or an event names. */
function commandsIn(commits) {
  const named = new Set();
  JSON.stringify(eventsIn(commits), (_, value) => {
    if (typeof value === "string") named.add(namesInId(value).pt);
    return value;
  });
  const used = (entries = {}) => Object.fromEntries(Object.entries(entries).filter(([name]) => named.has(name)));
  const inUse = (pack) => ({ ...pack, ...Object.fromEntries(packSections.map((key) => [key, used(pack[key])])) });
  return commits.flatMap(({ command }) =>
    command?.pack ? { ...command, pack: inUse(command.pack) } : (command ?? []),
  );
}

const changeOf = (start) => RegExp(`"change":"${start}`);

/** A pack is stored as it was read, without its examples, and a team that leaves is recorded by RunnerLeft. */
const neverStored = ["InstallPack.source", "example", "left of caught|escaped|holding|down|left"];

/** What the schemas hold as plain text: groups, the changes of a pack's modifiers, and its filters. */
const withinTexts = [
  ...["character", "by", "sides", "people", "characters", "targets"].map((key) => RegExp(`"${key}":[^:]*\\*"`)),
  ...["F\\+", "all", "A=", "A x", "FA", "FD", "initiative", "test", "pass", "critical=", "type "].map(changeOf),
  ...["damage", "cost", "healing", "rest"].map(changeOf),
  ...[" \\+ ", " \\| ", "not "].map((operator) => RegExp(`"roll":"[^"]*${operator}`)),
];

// The schemas of a version that is still being written have parts that no release could store.
test.runIf(releasedVersions.includes(currentVersion))("the logs use every field and word of the schemas", async () => {
  const logs = await Promise.all(logNames.map(commitsOf));
  const commands = logs.flatMap(commandsIn);
  expect(unusedParts([Command, Event], [...commands, ...logs.flatMap(eventsIn)])).toEqual(neverStored);
  const text = JSON.stringify(commands);
  expect(withinTexts.filter((form) => !form.test(text))).toEqual([]);
});
