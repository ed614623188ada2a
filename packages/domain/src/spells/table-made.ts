import type { Act } from "../action/act.ts";
import { inflict } from "../action/effects.ts";
import { pay } from "../action/pools.ts";
import { resists } from "../action/rolls.ts";
import type { Scene } from "../action/rulebook.ts";
import type { CommandOf } from "../commands.ts";
import { takeTurn } from "../encounter/turn.ts";
import { type Attack, bareAttack, checkTarget, distinctTargets, strike } from "../fight/attack.ts";
import { fold } from "../names.ts";
import { refuse } from "../refusals.ts";
import type { Character } from "../table.ts";
import { invoke } from "../traits/holding.ts";
import type { Power } from "../vocabulary.ts";
import type { Spell } from "./casting.ts";

export const powerNamed = ({ table }: Scene, kind: Power["kind"], name: string): Power | undefined =>
  table.powers.find((power) => power.kind === kind && fold(power.name) === fold(name));

/** A player may use only the table's powers that the sheet lists, since the others may be the GM's secrets. */
export const listsPower = (who: Character, { name }: Power): boolean =>
  who.profile.traits.some(({ text }) => fold(text).includes(fold(name)));

const statOf = ({ kind, fa }: Power) => (kind === "attack" && fa?.stats.find((s) => s === "F" || s === "PdF")) || null;

const reachOf = (power: Power) => (power.kind === "spell" || statOf(power) === "PdF" ? "ranged" : "melee");

/** One FA against all the targets, then the R test of each one that it gets through to. */
function unleash(act: Act, power: Power, user: Character, targets: Character[]): void {
  const { name, kind, fa, damageType, resist } = power;
  const lands = (_: Act, target: Character, step: string) => {
    if (!resist || target.fallen) return;
    if (resists(act, `${step}/resist`, target, user, [{ source: name, value: resist.modifier }])) return;
    inflict(act, target, resist.condition, user, resist.rounds);
  };
  if (!fa) {
    for (const [index, target] of targets.entries()) lands(act, target, `blow:${index + 1}`);
    return;
  }
  const stat = statOf(power);
  const usual = stat ? user.profile.damage[stat] : [];
  const attack: Attack = {
    ...bareAttack,
    stat,
    stats: [...fa.stats],
    dice: fa.dice,
    reach: reachOf(power),
    types: [...(kind === "spell" ? ["magia"] : []), ...(stat ? [stat] : []), ...(damageType ? [damageType] : usual)],
    ...(stat && { criticalFrom: 6 }),
    ...(fa.bonus ? { changes: [{ source: name, on: "FA", add: fa.bonus }] } : { names: [name] }),
    lands,
  };
  strike(act, user, [{ attack, targets: targets.map(({ id }) => id) }]);
}

export const spellOf = (power: Power): Spell => ({
  pm: { min: power.pm, max: power.pm },
  cast: (act, { caster, targets }) => unleash(act, power, caster, targets),
});

export function usePower(
  act: Act,
  power: Power,
  command: Pick<CommandOf<"UseTrait">, "character" | "targets" | "using">,
) {
  const { character, targets: ids = [] } = command;
  invoke(act, act.character(character), command.using);
  takeTurn(act, { type: "TraitUsed", character, trait: power.name, targets: ids }, (user) => {
    if (ids.length === 0) refuse({ code: "needs-target", what: power.name });
    const targets = distinctTargets(act, ids);
    for (const target of targets) checkTarget(act, user, target, reachOf(power));
    pay(act, user, { source: power.name, pm: power.pm });
    unleash(act, power, user, targets);
  });
}
