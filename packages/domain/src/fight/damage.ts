import { deathTest } from "../engine/death-test.ts";
import { trigger } from "../engine/effects.ts";
import { changedAmount, packChanges } from "../engine/modifiers.ts";
import { effectThat, entriesOwnedBy, isImmune } from "../engine/owned-entries.ts";
import { changePool } from "../engine/pools.ts";
import type { ActionRun, Attack } from "../engine/types.ts";
import type { Character } from "../model/state.ts";
import type { Term } from "../model/value-schemas.ts";
import { scales } from "../model/vocabulary.ts";

interface Harm {
  target: Character;
  /** FA − FD, or what the dice of a blow with no FD came to. */
  margin: number;
  step: string;
  attacker?: Character;
  attack?: Attack;
  /** Halved by a dodge, rounded down. */
  halved?: boolean;
}

const factorOf = ({ profile }: Character) => 10 ** scales.indexOf(profile.sheet.scale ?? "ningen");

export const isDamageDecided = ({ overrides }: ActionRun, target: Character): boolean =>
  overrides?.damage !== undefined && target.id !== overrides.actor;

/** The damage that the GM has set for an action. A target takes it all from the first blow, and none from the others. */
function decidedDamage(run: ActionRun, target: Character): number | undefined {
  if (!isDamageDecided(run, target)) return undefined;
  return run.overrides?.unhurt.delete(target.id) ? run.overrides.damage : 0;
}

/** Turns a margin into PV lost, and returns the damage. */
export function harm(run: ActionRun, { target, margin, step, attacker, attack, halved }: Harm): number {
  let damage = attack?.harmless ? 0 : Math.max(0, margin);
  const changes: Term[] = [];
  const changeTo = (source: string, left: number) => {
    if (left !== damage) changes.push({ source, value: left - damage });
    damage = left;
  };
  if (attacker && run.game.rules.includes("scales")) {
    changeTo("scale", Math.floor((damage * factorOf(attacker)) / factorOf(target)));
  }
  for (const owned of entriesOwnedBy(run, target)) {
    if (attack && owned.hooks.absorbs) changeTo(owned.id, owned.hooks.absorbs(owned, damage, attack));
  }
  for (const change of packChanges(run, target, "damage", { kind: "damage", attack, foe: attacker })) {
    if (damage > 0) changeTo(change.source, changedAmount(damage, change));
  }
  if (attack && isImmune(run, target)) changeTo("immune", 0);
  if (halved) changeTo("dodge", Math.floor(damage / 2));
  const pair = effectThat(run, target, "shares");
  const partner = pair?.by ? run.game.characters[pair.by] : undefined;
  if (pair && partner) changeTo(pair.id, Math.ceil(damage / 2));
  const decided = decidedDamage(run, target);
  if (decided !== undefined) changeTo("decision", decided);

  run.emit({
    type: "BlowResolved",
    ...(attacker && { attacker: attacker.id }),
    target: target.id,
    outcome: damage > 0 ? "hurt" : attack?.harmless && margin > 0 ? "touched" : "unhurt",
    margin,
    damage,
    ...(changes.length > 0 && { changes }),
    ...(decided !== undefined && { decided: true }),
    ...(run.secret && { secret: true }),
  });
  if (damage === 0) return 0;
  wound(run, target, damage, step, attack);
  if (partner) wound(run, partner, damage, `${step}/partner`, attack);
  return damage;
}

function wound(run: ActionRun, who: Character, damage: number, step: string, attack?: Attack): void {
  if (!who.fallen) changePool(run, who, "pv", -damage, "damage", step);
  else if (!effectThat(run, who, "dead")) deathTest(run, who, step);
  trigger(run, who, "hurt", { step, attack, landed: { damage, critical: false } });
}
