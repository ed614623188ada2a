import type { Act } from "../action/act.ts";
import { happen } from "../action/effects.ts";
import { changePool } from "../action/pools.ts";
import { effectThat, heldBy } from "../action/rulebook.ts";
import { deathTest } from "../adventure/death.ts";
import { scales } from "../adventure/sheet.ts";
import type { Character } from "../table.ts";
import type { Term } from "../vocabulary.ts";
import type { Attack } from "./attack.ts";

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

/** Turns a margin into PV lost, and says whether it hurt. */
export function harm(act: Act, { target, margin, step, attacker, attack, halved }: Harm): boolean {
  let damage = attack?.harmless ? 0 : Math.max(0, margin);
  const changes: Term[] = [];
  const become = (source: string, left: number) => {
    if (left !== damage) changes.push({ source, value: left - damage });
    damage = left;
  };
  if (attacker && act.table.rules.includes("scales")) {
    become("scale", Math.floor((damage * factorOf(attacker)) / factorOf(target)));
  }
  for (const held of heldBy(act, target)) {
    if (attack && held.hooks.absorbs) become(held.id, held.hooks.absorbs(held, damage, attack));
  }
  if (halved) become("dodge", Math.floor(damage / 2));
  const pair = effectThat(act, target, "shares");
  const partner = pair?.by ? act.table.characters[pair.by] : undefined;
  if (pair && partner) become(pair.id, Math.ceil(damage / 2));

  act.emit({
    type: "BlowResolved",
    ...(attacker && { attacker: attacker.id }),
    target: target.id,
    outcome: damage > 0 ? "hurt" : attack?.harmless && margin > 0 ? "touched" : "unhurt",
    margin,
    damage,
    ...(changes.length > 0 && { changes }),
    ...(act.secret && { secret: true }),
  });
  if (damage === 0) return false;
  wound(act, target, damage, step);
  if (partner) wound(act, partner, damage, `${step}/partner`);
  return true;
}

function wound(act: Act, who: Character, damage: number, step: string): void {
  if (!who.fallen) changePool(act, who, "pv", -damage, "damage", step);
  else if (!effectThat(act, who, "dead")) deathTest(act, who, step);
  happen(act, who, "hurt", { step });
}
