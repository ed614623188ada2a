import type { Act } from "../action/act.ts";
import { evenly, statOf, sum } from "../action/arithmetic.ts";
import { requireEntry } from "../action/lookup.ts";
import { pay, requireAlive } from "../action/pools.ts";
import { traitsOf } from "../action/rulebook.ts";
import type { Stat } from "../adventure/sheet.ts";
import type { CommandOf } from "../commands.ts";
import { takeTurn } from "../encounter/turn.ts";
import { checkTarget, distinctTargets } from "../fight/attack.ts";
import { refuse } from "../refusals.ts";
import type { Character } from "../table.ts";
import { invoke } from "../traits/holding.ts";
import { powerNamed, spellOf } from "./table-made.ts";

export interface Casting {
  id: string;
  caster: Character;
  targets: Character[];
  pm: number;
  /** The PM for each target, of a spell that is split. */
  shares: number[];
  stat?: Stat;
}

export interface Spell {
  /** What it may cost; with no `max`, up to the caster's limit. */
  pm: { min: number; max?: number; step?: number } | { perTarget: number };
  /** A friendly spell has one target, the caster by default, and also works between encounters. */
  friendly?: true;
  /** It has one target, a foe. */
  single?: true;
  /** Its PM are shared among its targets. */
  split?: true;
  cast(act: Act, casting: Casting): void;
}

export function castSpell(act: Act, command: CommandOf<"CastSpell">): void {
  const power = powerNamed(act, "spell", command.spell);
  const { id, spell } = power
    ? { id: power.name, spell: spellOf(power) }
    : requireEntry(act.book, "spell", command.spell);
  if (!spell) refuse({ code: "trait-misused", what: id });
  const { character, stat } = command;
  const ids = command.targets?.length ? command.targets : spell.friendly ? [character] : [];
  invoke(act, act.character(character), command.using);
  takeTurn(act, { type: "SpellCast", character, spell: id, targets: ids }, (caster) => {
    const hasMagic = traitsOf(act, caster).some((held) => act.book.entries.get(held.id)?.magic);
    if (!hasMagic) refuse({ code: "no-magic", name: caster.name });
    if (ids.length === 0) refuse({ code: "needs-target", what: id });
    if ((spell.friendly || spell.single) && ids.length > 1) refuse({ code: "one-target" });
    const targets = distinctTargets(act, ids);
    for (const target of targets) {
      if (spell.friendly) requireAlive(act, target);
      else checkTarget(act, caster, target, "ranged");
    }
    const pm = costOf(id, spell, command, targets.length, 5 * statOf(act, caster, "H"));
    const shares = sharesOf(spell, command, pm, targets.length);
    pay(act, caster, { source: id, pm, spell: true });
    spell.cast(act, { id, caster, targets, pm, shares, stat });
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
