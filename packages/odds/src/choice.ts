import {
  type Command,
  type Declaration,
  type Id,
  isDeclaration,
  running,
  type Table,
  type Viewer,
} from "@sumula/domain";
import { type AttackOdds, aimOf, attackOdds } from "./attack.ts";
import { type ManoeuvreOdds, manoeuvreOdds } from "./manoeuvre.ts";

export type Odds = AttackOdds | ManoeuvreOdds;

/** Whose sheets a figure can depend on. Nothing secret goes into this, or a missing figure would itself be a clue. */
function sheetsBehind(table: Table, declaration: Declaration): Id[] {
  const encounter = running(table);
  const aim = aimOf(declaration);
  const runners = encounter?.kind === "chase" ? encounter.runners : [];
  const named = [
    ...(aim ? [aim.character, ...aim.targets] : []),
    ...runners.flatMap(({ id, vehicle }) => (vehicle ? [id, vehicle.id] : [id])),
  ];
  return named.flatMap((id) => [id, ...(table.characters[id]?.effects.flatMap(({ by }) => by ?? []) ?? [])]);
}

/** The odds to show beside a choice, if it has any. Players get none that depend on a GM's character's sheet. */
export function oddsOf(table: Table, command: Command, viewer: Viewer): Odds | undefined {
  if (!isDeclaration(command)) return undefined;
  const isOpen = (id: Id) => table.characters[id]?.owner === "player";
  if (viewer !== "gm" && !sheetsBehind(table, command).every(isOpen)) return undefined;
  return remembered(table, command);
}

// A frozen table is one that `decide` made. Any other may be changed in place, so its figures are not kept.
const figures = new WeakMap<Table, Map<string, Odds | undefined>>();

function remembered(table: Table, declaration: Declaration): Odds | undefined {
  const known = figures.get(table) ?? new Map<string, Odds | undefined>();
  if (Object.isFrozen(table)) figures.set(table, known);
  const key = JSON.stringify(declaration);
  if (!known.has(key)) known.set(key, attackOdds(table, declaration) ?? manoeuvreOdds(table, declaration));
  return known.get(key);
}
