import { takeTurn } from "../encounter/turn.ts";
import { inflict } from "../engine/effects.ts";
import { pay } from "../engine/pools.ts";
import { resists } from "../engine/rolls.ts";
import type { ActionRun, Attack, GameContext, Spell } from "../engine/types.ts";
import { bareAttack, checkTarget, distinctTargets, strike } from "../fight/attack.ts";
import type { CommandOf } from "../model/commands.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Character, GameState } from "../model/state.ts";
import type { Power } from "../model/value-schemas.ts";
import { invoke } from "./named-traits.ts";

export const powerNamed = ({ game }: GameContext, kind: Power["kind"], name: string): Power | undefined =>
  game.powers.find((power) => power.kind === kind && normaliseName(power.name) === normaliseName(name));

/** The names that a trait lists, normalised: its own, and those of its items, as in "Raio (3 PM)" or "Magias: Raio, Rede". */
export const namesListedIn = (text: string): string[] => [text, ...text.split(/[()[\],;:/]/)].map(normaliseName);

export const listsPower = (text: string, name: string): boolean => namesListedIn(text).includes(normaliseName(name));

export const knowsPower = (who: Character, { name }: Power): boolean =>
  who.profile.traits.some(({ text }) => listsPower(text, name));

/** The game with only the table's powers that a player's character knows, since the others may be the GM's secrets. */
export function withPowersOf(game: GameState, who: Character | undefined): GameState {
  const powers = game.powers.filter((power) => who && knowsPower(who, power));
  return powers.length === game.powers.length ? game : { ...game, powers };
}

const statOf = ({ kind, fa }: Power) => (kind === "attack" && fa?.stats.find((s) => s === "F" || s === "PdF")) || null;

const reachOf = (power: Power) => (power.kind === "spell" || statOf(power) === "PdF" ? "ranged" : "melee");

/** One FA against all the targets, then the R test of each one that it gets through to. */
function resolvePower(run: ActionRun, power: Power, user: Character, targets: Character[]): void {
  const { name, kind, fa, damageType, resist } = power;
  const lands = (_: ActionRun, target: Character, step: string) => {
    if (!resist || target.fallen) return;
    if (resists(run, `${step}/resist`, target, user, [{ source: name, value: resist.modifier }])) return;
    inflict(run, target, resist.condition, user, resist.rounds);
  };
  if (!fa) {
    for (const [index, target] of targets.entries()) lands(run, target, `blow:${index + 1}`);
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
  strike(run, user, [{ attack, targets: targets.map(({ id }) => id) }]);
}

export const spellOf = (power: Power): Spell => ({
  pm: { min: power.pm, max: power.pm },
  cast: (run, { caster, targets }) => resolvePower(run, power, caster, targets),
});

export function usePower(
  run: ActionRun,
  power: Power,
  command: Pick<CommandOf<"UseTrait">, "character" | "targets" | "using">,
) {
  const { character, targets: ids = [] } = command;
  invoke(run, run.character(character), command.using);
  takeTurn(run, { type: "TraitUsed", character, trait: power.name, targets: ids }, (user) => {
    if (ids.length === 0) refuse({ code: "needs-target", what: power.name });
    const targets = distinctTargets(run, ids);
    for (const target of targets) checkTarget(run, user, target, reachOf(power));
    pay(run, user, { source: power.name, pm: power.pm });
    resolvePower(run, power, user, targets);
  });
}
