import { endingOf, startEffect } from "../engine/effects.ts";
import { entriesStarting, findEntry, requireEntry } from "../engine/lookup.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { idFromNames, normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Character } from "../model/state.ts";

export function defineCondition(run: ActionRun, { condition }: CommandOf<"DefineCondition">): void {
  const isSame = (name: string) => normaliseName(name) === normaliseName(condition.name);
  const earlier = run.game.conditions.find(({ name }) => isSame(name));
  const taken = findEntry(run.rulebook, "condition", condition.name);
  if (taken && !run.game.conditions.some(({ name }) => name === taken.id))
    refuse({ code: "name-in-rules", what: taken.id });
  run.emit({
    type: "ConditionDefined",
    condition: { ...condition, name: earlier?.name ?? idFromNames(condition.name) },
  });
}

/** A label is never cut short, except that release 1.0.0 took the quoted beginning of a condition's name for it. */
function conditionOrLabel({ rulebook }: ActionRun, who: Character, name: string): { id: string; settable?: true } {
  const [only, ...others] = entriesStarting(rulebook, "condition", name).filter(({ since }) => !since);
  const abbreviated = others.length === 0 && only?.settable ? only : undefined;
  const label = who.effects.find(({ id }) => id === idFromNames(id) && normaliseName(id) === normaliseName(name))?.id;
  return findEntry(rulebook, "condition", name) ?? abbreviated ?? { id: label ?? idFromNames(name), settable: true };
}

export function setCondition(run: ActionRun, command: CommandOf<"SetCondition">): void {
  const { character, condition, orLabel } = command;
  const { id, settable } = orLabel
    ? conditionOrLabel(run, run.character(character), condition)
    : requireEntry(run.rulebook, "condition", condition);
  if (!settable) refuse({ code: "trait-misused", what: id });
  const who = run.character(character);
  startEffect(run, who, { id, ...endingOf(run, who, command) });
}
