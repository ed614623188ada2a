import type { Answers } from "./action/act.ts";
import { entriesOf } from "./action/lookup.ts";
import { effectsOf, type Scene, traitsOf } from "./action/rulebook.ts";
import { stats } from "./adventure/sheet.ts";
import type { CommandOf, Declaration } from "./commands.ts";
import { decide } from "./decide.ts";
import { yetToRoll } from "./encounter/initiative.ts";
import { fold } from "./names.ts";
import type { Refusal } from "./refusals.ts";
import { currentRules } from "./rules.ts";
import { type Character, participantOf, running, type Table } from "./table.ts";
import type { Id } from "./vocabulary.ts";

/** Something that a character could do now. */
export interface Option {
  /** Ready to send. Where there are `targets`, it is aimed at the first, and any of them may take its place. */
  command: Declaration | CommandOf<"Answer">;
  /** The trait, spell, manoeuvre or reaction that it uses. */
  entry?: string;
  targets?: Id[];
  /** Set when it can take several targets at once, or the same one again. */
  several?: true;
  /** What it costs as it stands, and the other amounts of PM that it may be given. */
  cost?: { pm: number; pv: number };
  pm?: number[];
  /** Only on a manoeuvre of the runner's side that cannot be made now. */
  refusal?: Refusal;
}

const noDice: Answers = { die: () => undefined, reaction: () => undefined };

type Candidate = Pick<Option, "entry"> & { aimed?: true; make(targets: Id[], pm?: number): Declaration };

function candidates(scene: Scene, who: Character): Candidate[] {
  const { id: character } = who;
  const list: Candidate[] = [];
  const add = (entry: string | undefined, make: Candidate["make"], aimed?: true) => list.push({ entry, make, aimed });
  const held = traitsOf(scene, who);
  for (const stat of ["F", "PdF"] as const) {
    add(undefined, (targets) => ({ type: "Attack", character, stat, targets }), true);
    add("concentracao", () => ({ type: "Focus", character, stat }));
  }
  for (const { id: trait, attack, use, switched } of entriesOf(scene.book, "trait")) {
    if (!held.some(({ id }) => id === trait)) continue;
    for (const stat of attack ? (["F", "PdF"] as const) : []) {
      add(
        trait,
        (targets, pm) => ({ type: "Attack", character, stat, targets, using: [{ trait, ...(pm && { pm }) }] }),
        true,
      );
    }
    if (switched)
      add(trait, ([partner]) => ({ type: "SwitchOn", character, trait, ...(partner && { partner }) }), switched.pairs);
    else if (use && isLegal(scene.table, { type: "UseTrait", character, trait }))
      add(trait, () => ({ type: "UseTrait", character, trait }));
    else for (const stat of use ? stats : []) add(trait, () => ({ type: "UseTrait", character, trait, stat }));
  }
  const cast =
    (spell: string): Candidate["make"] =>
    (targets, pm) => ({ type: "CastSpell", character, spell, targets, ...(pm && { pm }) });
  if (held.some(({ id }) => scene.book.entries.get(id)?.magic)) {
    for (const { id } of entriesOf(scene.book, "spell")) add(id, cast(id), true);
  }
  // A player is offered only the table's powers that the sheet lists, since the others may be the GM's secrets.
  for (const { name, kind } of scene.table.powers) {
    if (who.owner === "player" && !who.profile.traits.some(({ text }) => fold(text).includes(fold(name)))) continue;
    add(
      name,
      kind === "spell" ? cast(name) : (targets) => ({ type: "UseTrait", character, trait: name, targets }),
      true,
    );
  }
  for (const { id: effect } of effectsOf(scene, who)) {
    const entry = scene.book.entries.get(effect);
    if (entry?.switched || entry?.spell?.friendly) add(effect, () => ({ type: "SwitchOff", character, effect }));
  }
  add(undefined, () => ({ type: "Pass", character }));
  return list;
}

const isLegal = (table: Table, command: Declaration) => decide(table, command, noDice).ok;

/** Those whom a character might aim at, foes first. */
function inSight(table: Table, who: Character): Id[] {
  const encounter = running(table);
  if (!encounter)
    return Object.values(table.characters).flatMap(({ id, known }) => (known || who.owner === "gm" ? id : []));
  const own = participantOf(encounter, who.id)?.side;
  const people = encounter.participants.toSorted((a, b) => Number(a.side === own) - Number(b.side === own));
  const vehicles = encounter.kind === "chase" ? encounter.runners.flatMap(({ vehicle }) => vehicle?.id ?? []) : [];
  return [...people.map(({ id }) => id), ...vehicles];
}

function costOf(table: Table, command: Declaration, who: Character, entry?: string): Pick<Option, "cost"> {
  const outcome = entry ? decide(table, command, noDice) : undefined;
  const cost = { pm: 0, pv: 0 };
  for (const event of outcome?.ok ? outcome.events : []) {
    const isPayment = event.type === "PoolChanged" && event.character === who.id && event.to < event.from;
    if (isPayment && event.cause !== "damage") cost[event.pool] += event.from - event.to;
    if (event.type === "RoundStarted") break;
  }
  return cost.pm + cost.pv > 0 ? { cost } : {};
}

const mostPmOffered = 20;

function optionOf(scene: Scene, who: Character, { entry, aimed, make }: Candidate): Option[] {
  const { table } = scene;
  const named = entry ? { entry } : {};
  if (!aimed)
    return isLegal(table, make([])) ? [{ command: make([]), ...named, ...costOf(table, make([]), who, entry) }] : [];
  const pool = inSight(table, who);
  let aim = (id: Id) => [id];
  let targets = pool.filter((id) => isLegal(table, make(aim(id))));
  if (targets.length === 0 && entry) {
    aim = (id) => [id, id];
    targets = pool.filter((id) => isLegal(table, make(aim(id))));
  }
  const [first, second = first] = targets;
  if (!first || !second) return [];
  const command = make(aim(first));
  const amounts = Array.from({ length: entry ? Math.min(mostPmOffered, who.pm + who.pv) : 0 }, (_, i) => i + 1);
  const varies = JSON.stringify(make(aim(first), 1)) !== JSON.stringify(command);
  const pm = amounts.filter((amount) => varies && isLegal(table, make(aim(first), amount)));
  const isBare =
    costOf(table, make(aim(first), pm.at(-1)), who, entry).cost?.pm === costOf(table, command, who, entry).cost?.pm;
  const several = command.type !== "SwitchOn" && isLegal(table, make([first, second]));
  return [
    {
      command,
      ...named,
      targets,
      ...(several && { several }),
      ...costOf(table, command, who, entry),
      ...(!isBare && { pm }),
    },
  ];
}

function manoeuvres(table: Table, character: Id): Option[] {
  return entriesOf(currentRules, "manoeuvre").flatMap(({ id }): Option[] => {
    const command = { type: "DeclareManoeuvre", character, manoeuvre: id } as const;
    const outcome = decide(table, command, noDice);
    if (outcome.ok) return [{ command, entry: id }];
    return outcome.refusal.code === "gap-requirement" ? [{ command, entry: id, refusal: outcome.refusal }] : [];
  });
}

/** What a character can do now, found by putting each command to the rules. It draws no die. */
export function optionsOf(table: Table, character: Id): Option[] {
  const who = table.characters[character];
  if (!who) return [];
  if (table.due) {
    if (table.due.by !== character) return [];
    const reactions = (table.due.reactions ?? []).map((reaction): Option => {
      const pm = currentRules.entries.get(reaction)?.reaction?.pm;
      const command: Option["command"] = { type: "Answer", character, reactions: [{ reaction }] };
      return { command, entry: reaction, ...(pm && { cost: { pm, pv: 0 } }) };
    });
    return [{ command: { type: "Answer", character } }, ...reactions];
  }
  const encounter = running(table);
  const scene = { table, book: currentRules };
  const rolls = encounter && yetToRoll(table, encounter).some(({ id }) => id === character);
  const hasTurn = !encounter || encounter.toAct.includes(character);
  const possible = candidates(scene, who).filter(({ make }) => hasTurn || make([]).type.startsWith("Switch"));
  return [
    ...(rolls ? [{ command: { type: "RollInitiative", characters: [character] } } satisfies Option] : []),
    ...(encounter?.kind === "chase" ? manoeuvres(table, character) : []),
    ...possible.flatMap((candidate) => optionOf(scene, who, candidate)),
  ];
}
