import {
  type Answers,
  type Character,
  copyOf,
  type Declaration,
  decideInPlace,
  type Id,
  type Outcome,
  type Table,
} from "@sumula/domain";

export { copyOf };

/** Puts an action to the rules, on a copy of the table. */
export const trial = (table: Table, declaration: Declaration, answers: Answers): Outcome =>
  decideInPlace(copyOf(table), declaration, answers);

const noDice: Answers = { die: () => undefined, reaction: () => undefined };

export const isLegal = (table: Table, declaration: Declaration): boolean => trial(table, declaration, noDice).ok;

export function characterIn(table: Table, id: Id): Character {
  const who = table.characters[id];
  if (!who) throw new Error(`No character has the id ${id}`);
  return who;
}

/** A copy of the table without the bystanders, who would otherwise be copied for every die. */
export function withoutBystanders(table: Table, named: Id[] = []): Table {
  const { encounter } = table;
  const vehicles = encounter?.kind === "chase" ? encounter.runners.flatMap(({ vehicle }) => vehicle?.id ?? []) : [];
  const kept = new Set([...(encounter?.participants.map(({ id }) => id) ?? []), ...vehicles, ...named]);
  // A partner or a caster bears on a character from outside the encounter.
  for (const id of kept) for (const { by } of table.characters[id]?.effects ?? []) if (by) kept.add(by);
  const characters = Object.entries(table.characters).filter(([id]) => kept.has(id));
  return copyOf({ ...table, characters: Object.fromEntries(characters) });
}

/**
 * Text that is the same for two tables of one encounter when play goes on alike from both, PV aside.
 * Rounds count back from the present one, so that a round in which nothing happens leads back to the same text.
 */
export function postureOf({ characters, encounter, phase }: Table): string {
  const round = encounter?.round ?? 0;
  const timed = ({ lastRound, ...rest }: { lastRound?: number }) => [rest, lastRound && lastRound - round];
  let text = `${phase} ${encounter?.toAct} ${encounter?.step} ${encounter?.order.join(";")}`;
  for (const { pm, fallen, modifiers, effects, used } of Object.values(characters)) {
    const borne = modifiers.length + effects.length > 0 ? JSON.stringify([...modifiers, ...effects].map(timed)) : "";
    text += `|${pm} ${fallen} ${borne} ${Object.entries(used)}`;
  }
  for (const { began, acted, reeling, initiative } of encounter?.participants ?? []) {
    text += `|${began === round} ${acted === round} ${reeling} ${round === 0 ? initiative?.total : ""}`;
  }
  if (encounter?.kind !== "chase") return text;
  const { gap, terrain, won, runners } = encounter;
  return `${text}|${gap} ${terrain} ${won} ${runners.map(({ moved }) => moved === round)}`;
}

export const positionOf = (table: Table): string =>
  `${postureOf(table)}|${Object.values(table.characters).map(({ pv }) => pv)}`;
