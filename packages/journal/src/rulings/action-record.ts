import { type Declaration, type Id, isShared, type RolledDice, stepIn } from "@sumula/domain";
import { type Commit, eventIn } from "../event-store/commit.ts";

/** Everything that the log says of one action: enough to decide it again. */
export interface ActionRecord {
  action: number;
  place: number[];
  rules: number;
  declaration: Declaration;
  /** Every die that it ever had, by step, needed or not. */
  dice: Map<string, RolledDice>;
  choices: Map<string, string>;
  /** Whether all its rolls were made. One that was left waiting is left waiting again. */
  finished: boolean;
  struck: boolean;
  /** The ids that its characters have had, so that a retyped sheet keeps them. */
  ids: Id[];
}

/**
 * Orders actions in the timeline. An action's place is its number; one played while others are held takes
 * the place of the first of those with its own number added, which sorts just before it.
 */
export function comparePlaces(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((number, i) => i < b.length && number !== b[i]);
  return index < 0 ? b.length - a.length : (a[index] ?? 0) - (b[index] ?? 0);
}

/** A commit that plays an action holds its declaration, an answer, or no command at all if it is decided again. */
export const opens = (commit: Commit): commit is Commit & { action: number; command: Declaration } =>
  commit.action !== undefined && commit.command !== undefined && commit.command.type !== "Answer";

export const isWaiting = ({ events }: Pick<Commit, "events">): boolean => events.at(-1)?.type === "RollCalled";

/** The actions that a commit says something of. */
export function actionsIn(commit: Commit): number[] {
  if (commit.action !== undefined) return [commit.action];
  return [
    ...new Set([
      ...(eventIn(commit, "RulingMade")?.actions ?? []),
      ...commit.dice.flatMap(({ action }) => action ?? []),
    ]),
  ];
}

/**
 * A character's steps have one name when it acts alone and another when it acts among several.
 * Exchanging the two lets it keep its dice when a line is retyped from either form to the other.
 */
function exchangeSteps(record: ActionRecord, declaration: Declaration): void {
  const [alone, other] = [record.declaration, declaration].filter((one) => !isShared(one));
  const id = alone && !other && "character" in alone && alone.character;
  if (!id) return;
  const prefix = stepIn(id, "");
  const isOfAnother = (step: string) => /^[\da-f-]{36}\//.test(step);
  const exchanged = (step: string) =>
    step.startsWith(prefix) ? step.slice(prefix.length) : isOfAnother(step) ? step : stepIn(id, step);
  record.dice = new Map([...record.dice].map(([step, die]) => [exchanged(step), die]));
}

/** A line that is typed anew is decided by the rules of the ruling that brings it. */
export function rewrite(record: ActionRecord, declaration: Declaration, rules: number): void {
  exchangeSteps(record, declaration);
  record.rules = rules;
  record.choices.clear();
  record.declaration = declaration;
  if (declaration.type !== "AddCharacters") return;
  record.ids = [...record.ids, ...declaration.ids.slice(record.ids.length)];
  record.declaration = { ...declaration, ids: record.ids.slice(0, declaration.ids.length) };
}

/** Builds the record from the commits that concern an action, starting with the one that opened it. */
export function recordOf(commits: readonly Commit[]): ActionRecord | undefined {
  const [first] = commits;
  if (!first || !opens(first)) return undefined;
  const { action, command: declaration, rules, place = [action] } = first;
  const ids = declaration.type === "AddCharacters" ? declaration.ids : [];
  const record: ActionRecord = {
    action,
    place,
    rules,
    declaration,
    dice: new Map(),
    choices: new Map(),
    finished: false,
    struck: false,
    ids,
  };
  for (const commit of commits) {
    for (const { roll, action: owner, step, faces, secret } of commit.dice) {
      if (owner === action && roll && step && faces) record.dice.set(step, { roll, faces, ...(secret && { secret }) });
    }
    for (const [step, choice] of Object.entries(commit.choices ?? {})) record.choices.set(step, choice);
    if (commit.action && !commit.again) record.finished = !isWaiting(commit);
    const ruling = commit.action ? undefined : eventIn(commit, "RulingMade");
    if (!ruling?.actions.includes(action) || ruling.recordOnly) continue;
    if (["void", "undo", "drop", "restore"].includes(ruling.ruling)) record.struck = ruling.ruling !== "restore";
    if (commit.command?.type === "RewriteAction") rewrite(record, commit.command.declaration, commit.rules);
  }
  return record;
}
