import type { Act } from "../action/act.ts";
import { dismiss } from "../action/effects.ts";
import { entriesNamed } from "../action/lookup.ts";
import { effectOn, effectsOf } from "../action/rulebook.ts";
import type { CommandOf } from "../commands.ts";
import { takeTurn } from "../encounter/turn.ts";
import { attack } from "../fight/declare.ts";
import { refuse } from "../refusals.ts";
import { powerNamed, usePower } from "../spells/table-made.ts";
import { asWritten, invoke, requireTrait } from "./holding.ts";

export function useTrait(act: Act, command: CommandOf<"UseTrait">): void {
  const { character, trait, targets = [], pm, stat, using = [] } = command;
  const power = powerNamed(act, "attack", trait);
  if (power) return usePower(act, power, command);
  const { entry, held } = requireTrait(act, act.character(character), trait);
  const { id, use } = entry;
  if (use) {
    if (targets.some((target) => target !== character)) refuse({ code: "trait-misused", what: id });
    invoke(act, held.self, using);
    const declared = { type: "TraitUsed", character, trait: id, targets, ...(stat && { stat }) } as const;
    return takeTurn(act, declared, () => use(act, held, command));
  }
  if (entry.switched) return switchOn(act, { type: "SwitchOn", character, trait, partner: targets[0] });
  if (!entry.attack) refuse({ code: "trait-misused", what: id });
  if (targets.length === 0) refuse({ code: "needs-target", what: id });
  const ranged = stat === "PdF" || entry.ranged || (held.options.includes("PdF") && !held.options.includes("F"));
  attack(act, { type: "Attack", character, stat: ranged ? "PdF" : "F", targets, using: [{ trait, pm }, ...using] });
}

export function switchOn(act: Act, { character, trait, partner }: CommandOf<"SwitchOn">): void {
  const self = act.character(character);
  const { entry, held } = requireTrait(act, self, trait);
  if (!entry.switched) refuse({ code: "trait-misused", what: entry.id });
  if (effectOn(self, entry.id)) refuse({ code: "already-on", name: self.name, what: entry.id });
  entry.switched.on(act, held, partner ? act.character(partner) : undefined);
}

/** Ends an effect on a character, or one that it keeps up on others. */
export function switchOff(act: Act, { character, effect }: CommandOf<"SwitchOff">): void {
  const self = act.character(character);
  const ids = entriesNamed(act.book, asWritten(act, self, effect)?.id ?? effect).map(({ id }) => id);
  const named = Object.values(act.table.characters)
    .flatMap((who) => effectsOf(act, who))
    .filter(({ id }) => ids.includes(id));
  const own = named.filter((held) => held.self.id === character);
  const ending = own.length > 0 ? own : named.filter(({ by }) => by === character);
  if (ending.length === 0) refuse({ code: "not-on", name: self.name, what: ids[0] ?? effect });
  for (const held of ending) dismiss(act, held);
}
