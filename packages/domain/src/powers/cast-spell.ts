import { takeTurn } from "../encounter/turn.ts";
import { trigger } from "../engine/effects.ts";
import { entryOf, requireEntry, spellingsOf } from "../engine/lookup.ts";
import { evenly, statOf, sum } from "../engine/modifiers.ts";
import { traitsOf } from "../engine/owned-entries.ts";
import { pay, requireAlive } from "../engine/pools.ts";
import type { ActionRun, GameContext, IdentifiedEntry, Rulebook, Spell } from "../engine/types.ts";
import { checkTarget, distinctTargets } from "../fight/attack.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import { type Character, running } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";
import { isSo, matches } from "../packs/filters.ts";
import { invoke } from "./named-traits.ts";
import { powerNamed, spellOf } from "./table-made.ts";

export const grantsMagic = (rulebook: Rulebook, trait: string): boolean =>
  Boolean(entryOf(rulebook, "trait", trait)?.magic);

/** Gives a function that says why a character cannot cast a spell, if it cannot. A table's power is given as no entry. */
export function hindrancesToCast(
  context: GameContext,
  caster: Character,
): (entry?: IdentifiedEntry) => Refusal | undefined {
  const { rulebook } = context;
  const { name } = caster;
  const traits = traitsOf(context, caster);
  const hasMagic = traits.some(({ id }) => grantsMagic(rulebook, id));
  const opened = new Set(
    traits.flatMap(({ id }) => rulebook.entries.get(id)?.fromPack?.data.opens ?? []).map(normaliseName),
  );
  return (entry) => {
    if (opened.size > 0 && entry && spellingsOf(entry).some((spelling) => opened.has(normaliseName(spelling))))
      return undefined;
    const { schools, needs } = entry?.fromPack?.data ?? {};
    const hasSchool = schools ? matches(schools, (school) => opened.has(school)) : hasMagic;
    if (!hasSchool && !hasMagic) return { code: "no-magic", name };
    const lacking = hasSchool ? needs && !isSo(context, caster, needs) && needs : schools;
    return lacking && entry ? { code: "spell-unknown-to", name, what: entry.id, needs: lacking } : undefined;
  };
}

/** A spell may cost up to 5×H. */
export const magicLimitOf = (context: GameContext, caster: Character): number => 5 * statOf(context, caster, "H");

/** Whom a command names, or its user if what it uses is friendly. */
const aimOf = ({ character, targets }: Use, { friendly }: Spell): Id[] =>
  targets?.length ? targets : friendly ? [character] : [];

type Use = CommandOf<"CastSpell" | "UseTrait">;

export function castSpell(run: ActionRun, command: CommandOf<"CastSpell">): void {
  const power = powerNamed(run, "spell", command.spell);
  const { id, spell } = power
    ? { id: power.name, spell: spellOf(power) }
    : requireEntry(run.rulebook, "spell", command.spell);
  const { character } = command;
  invoke(run, run.character(character), command.using);
  takeTurn(run, { type: "SpellCast", character, spell: id, targets: aimOf(command, spell) }, (caster) => {
    const hindrance = hindrancesToCast(run, caster)(power ? undefined : run.rulebook.entries.get(id));
    if (hindrance) refuse(hindrance);
    trigger(run, caster, "casts");
    aimAndPay(run, command, id, spell);
  });
}

/** Checks the targets of a spell, or of a trait that is used as one is, pays for it and does it. */
export function aimAndPay(run: ActionRun, command: Use, id: string, spell: Spell): void {
  const [caster, ids] = [run.character(command.character), aimOf(command, spell)];
  const isSpell = command.type === "CastSpell";
  if (ids.length === 0) refuse({ code: "needs-target", what: id });
  if (((spell.friendly && !spell.several) || spell.single) && ids.length > 1) refuse({ code: "one-target" });
  if (spell.personal && ids[0] !== caster.id) refuse({ code: "only-on-self", what: id });
  const targets = distinctTargets(run, ids);
  for (const target of targets) {
    if (!spell.friendly && !(spell.anywhere && !running(run.game)))
      checkTarget(run, caster, target, spell.melee ? "melee" : "ranged");
    else if (!spell.assisted) requireAlive(run, target);
  }
  const offered = isSpell ? command : { pm: command.pm };
  const pm = costOf(id, spell, offered, targets.length, isSpell ? magicLimitOf(run, caster) : limits.pool);
  const shares = sharesOf(spell, offered, pm, targets.length);
  const before = caster.pm;
  pay(run, caster, { source: id, pm, ...(isSpell && { spell: true }) });
  run.source = id;
  spell.cast(run, { id, caster, targets, pm, paid: before - caster.pm, shares, stat: command.stat });
  run.source = undefined;
}

type Offer = Pick<CommandOf<"CastSpell">, "pm" | "shares">;

/** The least and the most PM that may be paid for so many targets, and the step between two amounts. */
export function pmRangeOf(
  { pm: range }: Spell,
  targets: number,
  limit: number,
): { min: number; max: number; step: number } {
  if ("perTarget" in range) return { min: range.perTarget * targets, max: range.perTarget * targets, step: 1 };
  const times = range.each ? targets : 1;
  return {
    min: times * range.min,
    max: range.max === undefined ? limit : times * range.max,
    step: times * (range.step ?? 1),
  };
}

function costOf(what: string, spell: Spell, offer: Offer, targets: number, limit: number) {
  const { min, max, step } = pmRangeOf(spell, targets, limit);
  const pm = offer.pm ?? (offer.shares ? sum(offer.shares) : spell.split ? Math.max(min, targets) : min);
  if (pm > limit) refuse({ code: "over-magic-limit", what, pm, max: limit });
  if (pm < min || pm > max || (pm - min) % step !== 0) refuse({ code: "pm-range", what, min, max, step });
  return pm;
}

function sharesOf({ split }: Spell, { shares }: Offer, pm: number, targets: number): number[] {
  const fits = shares ? split && shares.length === targets && sum(shares) === pm : !split || pm >= targets;
  if (!fits) refuse({ code: "bad-shares" });
  return shares ?? evenly(pm, targets);
}
