import { deathTest } from "../adventure/death.ts";
import { type Refusal, refuse } from "../refusals.ts";
import { type Character, participantOf, running } from "../table.ts";
import type { Act } from "./act.ts";
import { happen } from "./effects.ts";
import { effectThat, heldBy, type Scene } from "./rulebook.ts";

/** Changes PV or PM, held between 0 and the maximum. `step` names the rolls that a fall calls for. */
export function changePool(act: Act, who: Character, pool: "pv" | "pm", amount: number, cause: string, step = cause) {
  const from = who[pool];
  const to = Math.max(0, Math.min(pool === "pv" ? who.profile.maxPv : who.profile.maxPm, from + amount));
  if (to === from) return;
  act.emit({ type: "PoolChanged", character: who.id, pool, from, to, cause });
  if (pool === "pm") return;
  if (from === 0) {
    act.emit({ type: "CharacterRose", character: who.id });
    happen(act, who, "rises");
  } else if (to === 0) {
    const encounter = running(act.table);
    const reeling = cause === "damage" && encounter?.kind === "fight" && participantOf(encounter, who.id)?.present;
    act.emit({ type: "CharacterFell", character: who.id, ...(reeling && { reeling }) });
    happen(act, who, "falls");
    deathTest(act, who, step);
  }
}

export function requireAlive(scene: Scene, who: Character): void {
  if (effectThat(scene, who, "dead")) refuse({ code: "dead", name: who.name });
}

export interface Cost {
  source: string;
  pm: number;
  spell?: true;
}

type Payer = Scene & Partial<Pick<Act, "invoked" | "paid">>;

/** What some costs come to for one character, or why they cannot be paid. Ruling: nobody pays their last PV. */
export function priceOf(payer: Payer, who: Character, costs: Cost[]): { pm: number; pv: number } | Refusal {
  let [pm, pv] = [0, 0];
  let exchange: { pvPerPm: number; invoked: boolean } | undefined;
  const paid = new Set(payer.paid);
  for (const cost of costs) {
    if (cost.pm === 0 && !cost.spell) continue;
    let times = 1;
    for (const held of heldBy(payer, who)) {
      const price = held.hooks.price?.(held, cost.spell === true) ?? {};
      if (price.forbidden) return { code: "cannot-act", name: who.name, what: held.id };
      if (price.pvPerPm) exchange = { pvPerPm: price.pvPerPm, invoked: payer.invoked?.has(held.id) === true };
      if (price.pvEach && cost.pm > 0 && !paid.has(cost.source)) pv += price.pvEach;
      times += (price.times ?? 1) - 1;
    }
    paid.add(cost.source);
    pm += cost.pm * times;
  }
  if (exchange) {
    const exchanged = exchange.invoked ? pm : Math.max(0, pm - who.pm);
    [pm, pv] = [pm - exchanged, pv + exchanged * exchange.pvPerPm];
  }
  if (pm > who.pm) return { code: "cannot-pay", name: who.name, pool: "pm", cost: pm, has: who.pm };
  if (pv > 0 && pv >= who.pv) return { code: "cannot-pay", name: who.name, pool: "pv", cost: pv, has: who.pv };
  return { pm, pv };
}

export function hindranceToPay(payer: Payer, who: Character, costs: Cost[]): Refusal | undefined {
  const price = priceOf(payer, who, costs);
  return "code" in price ? price : undefined;
}

export function pay(act: Act, who: Character, ...costs: Cost[]): void {
  for (const cost of costs) {
    const price = priceOf(act, who, [cost]);
    if ("code" in price) refuse(price);
    act.paid.add(cost.source);
    changePool(act, who, "pm", -price.pm, cost.source);
    changePool(act, who, "pv", -price.pv, cost.source);
  }
}

/** Pays for another round of something that is already running, if that can be done. */
export function keepUp(act: Act, who: Character, cost: Cost): boolean {
  act.paid.add(cost.source);
  if (who.fallen || hindranceToPay(act, who, [cost])) return false;
  pay(act, who, cost);
  return true;
}
