import { readFileSync } from "node:fs";
import { Command, currentRules, Event, entriesNamed, LedgerEvent, optionalRules } from "@sumula/domain";
import { expect, test } from "vitest";
import { commitsOf, expectSameAsReleased, logNames, releasedReadings } from "./support/corpus.ts";

// Release 1.0.0 wrote the files in test/frozen/rules-1/. Never write them again: mend the program.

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

const ids = [...currentRules.entries].flatMap(([id, { since = 1 }]) => (since === 1 ? id : []));
const isManoeuvre = (id) => currentRules.entries.get(id)?.kind === "manoeuvre";
const releasedTypes = readFileSync(new URL("frozen/types-1/index.d.ts", import.meta.url), "utf8");
const released = (schema) => typesOf(schema).filter((type) => releasedTypes.includes(`"${type}"`));
const typesOf = (schema) => (schema.options ? schema.options.flatMap(typesOf) : [schema.shape.type.value]);
const lacking = (wanted, found) => wanted.filter((item) => !found.includes(item));

/** The entries that take effect in one log. A manoeuvre counts only when it succeeds. */
function entriesUsedIn(events) {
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
    const paysPv = type === "PoolChanged" && event.pool === "pv" && event.to < event.from && ids.includes(cause);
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
  const theirs = eventsIn(commits).flatMap(({ owner, character }) => (owner === "gm" ? character : []));
  const started = (events) =>
    events.filter(({ type, character }) => type === "EffectStarted" && theirs.includes(character));
  return commits.flatMap(({ n, events }) =>
    started(events).map(({ effect }) => started(feed[n - 1].events).some((seen) => seen.effect.id === effect.id)),
  );
}

test("the logs use every entry of rules version 1, command, event, optional rule and kind of ruling", async () => {
  const logs = await Promise.all(logNames.map(commitsOf));
  const commits = logs.flat();
  const events = eventsIn(commits);
  const commands = commits.flatMap(({ command }) => command ?? []);
  const rulings = events.filter(({ type }) => type === "RulingMade");
  const kinds = LedgerEvent.options.find(({ shape }) => shape.ruling).shape.ruling.options;

  expect(ids).toHaveLength(95);
  const wantedAndFound = {
    entries: [ids, logs.map(eventsIn).flatMap(entriesUsedIn)],
    commands: [[...released(Command), "OpenAdventure", "SpendDice", "AbandonSeeds"], commands.map(({ type }) => type)],
    events: [released(Event), events.map(({ type }) => type)],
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
      logs.flatMap((log, index) => effectsShownIn(logNames[index], log)),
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
        const isShort = name && !/^(rede|raio)$/i.test(name) && entriesNamed(currentRules, name).length === 0;
        return isShort ? `${by.role} ${command.type}` : [];
      }),
    ],
    "commands of players": [
      ["Answer", "SwitchOff", "Attack", "RollInitiative", "Dispute"],
      commits.map(({ by, command }) => by.role === "player" && command?.type),
    ],
  };
  for (const [what, [wanted, found]] of Object.entries(wantedAndFound)) {
    expect.soft(lacking(wanted, found), `the missing ${what}`).toEqual([]);
  }
});
