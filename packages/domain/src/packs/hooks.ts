import { dismiss, lastRoundOf } from "../engine/effects.ts";
import { effectsOf } from "../engine/owned-entries.ts";
import { payUpkeep } from "../engine/pools.ts";
import type { Hooks, Moment } from "../engine/types.ts";
import type { PackEffect, PackEntry, PackStep } from "../model/pack.ts";
import { running, takesPart } from "../model/state.ts";
import { compileUse } from "./attacks.ts";
import { answersTo, matches } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";
import { compileModifiers } from "./modifiers.ts";
import type { PackNames } from "./pack-names.ts";
import { sendAway } from "./summons.ts";

type Hook = NonNullable<NonNullable<Hooks["on"]>[Moment]>;

/** In a trigger the user is whoever put the effect there, or else its holder. The target is the holder, or whom it hurt. */
function compileTrigger(moment: string, steps: PackStep[], place: Place, names: PackNames): Hook {
  // An attack is allowed only where it cannot set off the trigger that made it.
  const isAttack = steps[0]?.attack !== undefined;
  const barred = steps.findIndex(({ summon, attack }) => summon || (attack !== undefined && moment !== "turnStarts"));
  if (barred >= 0) mistake([...place, barred], "step", steps[barred]?.summon ? "summon" : "attack");
  const use = compileUse(steps, place, names);
  return (run, { id, self, level, by }, { step, other, attack, landed }) => {
    const user = (moment !== "hurts" && run.game.characters[by ?? ""]) || self;
    const target = (moment === "hurts" && other) || self;
    const canStrike = running(run.game)?.kind === "fight" && user !== target && takesPart(run.game, user.id);
    if (self.fallen || (isAttack && !canStrike)) return;
    const { source, part, overrides, outOfTurn } = run;
    const apart = isAttack && { part: { id: step, blowsBefore: run.blows }, outOfTurn: true };
    // In a chase, turns start within an action. What the GM decided for that action is not for them.
    Object.assign(run, { source: id, ...apart, ...(moment === "turnStarts" && { overrides: undefined }) });
    use(run, { id, user, level, step, attack, landed, triggered: true }, [target]);
    Object.assign(run, { source, part, overrides, outOfTurn });
  };
}

/** The hooks of a trait while it is on a sheet, or of an effect while it lasts. */
export function compileStanding(data: PackEffect, place: Place, names: PackNames): Hooks {
  const { modifiers, foeModifiers, immune, cannotCast, cannotSpend, triggers = {} } = data;
  names.requireWords("entry", immune, [...place, "immune"]);
  const on = Object.entries(triggers).map(([moment, steps]) => [
    moment,
    compileTrigger(moment, steps, [...place, "triggers", moment], names),
  ]);
  return {
    ...(modifiers && { changes: compileModifiers(modifiers, [...place, "modifiers"], names) }),
    ...(foeModifiers && { imposes: compileModifiers(foeModifiers, [...place, "foeModifiers"], names) }),
    ...(immune && { immuneTo: (entry) => matches(immune, (word) => answersTo(entry, word)) }),
    ...((cannotCast || cannotSpend) && { price: (_, spell) => (spell || cannotSpend ? { forbidden: true } : {}) }),
    ...(on.length > 0 && { on: Object.fromEntries(on) }),
  };
}

/** The user pays again as each round starts: for each holder, or else once, at the highest level among them. */
const upkeep =
  (forEach: boolean): Hook =>
  (run, owned) => {
    const { id, by, self } = owned;
    const holders = Object.values(run.game.characters).flatMap((who) =>
      effectsOf(run, who).filter((it) => it.id === id && it.by === by),
    );
    const paidFor = forEach ? [owned] : holders;
    if (lastRoundOf(run, 1) === 1 || paidFor[0]?.self !== self) return;
    const user = run.game.characters[by ?? ""];
    const spell = run.rulebook.entries.get(id)?.kind === "spell" || undefined;
    const pm = Math.max(...paidFor.map(({ level }) => level));
    if (!user || !payUpkeep(run, user, { source: id, pm, spell })) for (const one of paidFor) dismiss(run, one);
  };

/** The hooks of one of the program's entries, with those that a pack gives in place of their namesakes. */
export const laidOver = (own: Hooks | undefined, given: Hooks): Hooks => ({
  ...own,
  ...given,
  ...(own?.on && { on: { ...own.on, ...given.on } }),
});

/** The hooks of a condition, or of the effect that a spell or a trait leaves. `own` are those that the program gives it. */
export function compileEffect(entry: PackEntry, data: PackEffect, place: Place, names: PackNames, own?: Hooks): Hooks {
  const { duration, perRound, perTarget, targets, do: steps = [] } = entry;
  const { grants, endsOn = own?.endsOn?.filter((moment) => moment !== "encounterEnds") ?? [] } = data;
  const hooks = compileStanding(data, place, names);
  const summons = steps.some((step) => step.summon);
  if (summons && data.endsOn) mistake([...place, "endsOn"], "unknown-field", "endsOn");
  // What takes one target was used, and paid, once for each of its holders.
  const forEach = perTarget === true || targets === "ally" || targets === "foe";
  const on = {
    ...hooks.on,
    ...(perRound !== undefined && { roundStarts: perRound ? upkeep(forEach) : undefined }),
    ...(summons && { switchedOff: sendAway, ...(duration !== "lasting" && { encounterEnds: sendAway }) }),
  };
  const isLasting = duration ? duration === "lasting" : own?.endsOn?.includes("encounterEnds") === false;
  const flags = (["helpless", "losesTurn", "cannotDodge", "visible"] as const).filter((flag) => flag in data);
  return laidOver(own, {
    ...hooks,
    on,
    endsOn: isLasting ? endsOn : [...endsOn, "encounterEnds"],
    ...(duration === "sustained" && { sustained: { holds: !perRound, shared: !forEach && !summons } }),
    ...(grants && { lends: names.lent(grants, [...place, "grants"]) }),
    ...Object.fromEntries(flags.map((flag) => [flag, data[flag] || undefined])),
  });
}
