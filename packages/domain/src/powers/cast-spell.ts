import { takeTurn } from "../encounter/turn.ts";
import { entryOf, requireEntry } from "../engine/lookup.ts";
import { evenly, statOf, sum } from "../engine/modifiers.ts";
import { traitsOf } from "../engine/owned-entries.ts";
import { pay, requireAlive } from "../engine/pools.ts";
import type { ActionRun, Rulebook, Spell } from "../engine/types.ts";
import { checkTarget, distinctTargets } from "../fight/attack.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { invoke } from "./named-traits.ts";
import { powerNamed, spellOf } from "./table-made.ts";

export const grantsMagic = (rulebook: Rulebook, trait: string): boolean =>
  Boolean(entryOf(rulebook, "trait", trait)?.magic);

export function castSpell(run: ActionRun, command: CommandOf<"CastSpell">): void {
  const power = powerNamed(run, "spell", command.spell);
  const { id, spell } = power
    ? { id: power.name, spell: spellOf(power) }
    : requireEntry(run.rulebook, "spell", command.spell);
  const { character, stat } = command;
  const ids = command.targets?.length ? command.targets : spell.friendly ? [character] : [];
  invoke(run, run.character(character), command.using);
  takeTurn(run, { type: "SpellCast", character, spell: id, targets: ids }, (caster) => {
    const hasMagic = traitsOf(run, caster).some((owned) => grantsMagic(run.rulebook, owned.id));
    if (!hasMagic) refuse({ code: "no-magic", name: caster.name });
    if (ids.length === 0) refuse({ code: "needs-target", what: id });
    if ((spell.friendly || spell.single) && ids.length > 1) refuse({ code: "one-target" });
    const targets = distinctTargets(run, ids);
    for (const target of targets) {
      if (spell.friendly) requireAlive(run, target);
      else checkTarget(run, caster, target, "ranged");
    }
    const pm = costOf(id, spell, command, targets.length, 5 * statOf(run, caster, "H"));
    const shares = sharesOf(spell, command, pm, targets.length);
    pay(run, caster, { source: id, pm, spell: true });
    spell.cast(run, { id, caster, targets, pm, shares, stat });
  });
}

function costOf(
  what: string,
  { pm: range, split }: Spell,
  command: CommandOf<"CastSpell">,
  targets: number,
  limit: number,
) {
  const fixed = "perTarget" in range ? range.perTarget * targets : 0;
  const { min, max = limit, step = 1 } = "perTarget" in range ? { min: fixed, max: fixed, step: 1 } : range;
  const pm = command.pm ?? (command.shares ? sum(command.shares) : split ? Math.max(min, targets) : min);
  if (pm > limit) refuse({ code: "over-magic-limit", what, pm, max: limit });
  if (pm < min || pm > max || pm % step !== 0) refuse({ code: "pm-range", what, min, max, step });
  return pm;
}

function sharesOf({ split }: Spell, { shares }: CommandOf<"CastSpell">, pm: number, targets: number): number[] {
  const fits = shares ? split && shares.length === targets && sum(shares) === pm : !split || pm >= targets;
  if (!fits) refuse({ code: "bad-shares" });
  return shares ?? evenly(pm, targets);
}
