import { limits } from "../model/limits.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import { type Character, participantOf, running } from "../model/state.ts";
import type { Points } from "../model/vocabulary.ts";
import { deathTest } from "./death-test.ts";
import { dismiss, trigger } from "./effects.ts";
import { changedAmount, packChanges, sum } from "./modifiers.ts";
import { effectOn, effectsOf, effectThat, entriesOwnedBy } from "./owned-entries.ts";
import type { ActionRun, Cost, GameContext, OwnedEntry } from "./types.ts";

export const counterOf = ({ counters }: Character, counter: string): number =>
  Object.hasOwn(counters, counter) ? (counters[counter] ?? 0) : 0;

/** Changes a counter, held between 0 and the limit on a pool, and returns by how much it changed. */
export function changeCounter(run: ActionRun, who: Character, counter: string, amount: number, cause: string): number {
  const from = counterOf(who, counter);
  const to = Math.max(0, Math.min(limits.pool, from + amount));
  if (to !== from) run.emit({ type: "CounterChanged", character: who.id, counter, from, to, cause });
  return to - from;
}

/** What a character can lose before it has none. Temporary PV count among its PV. */
export const pointsOf = (who: Character, points: Points): number =>
  points === "pv" ? who.pv + counterOf(who, "temporaryPv") : points === "pm" ? who.pm : counterOf(who, points);

export const sustainedBy = (context: GameContext, who: Character): OwnedEntry[] =>
  Object.values(context.game.packs.length > 0 ? context.game.characters : {})
    .flatMap((holder) => effectsOf(context, holder))
    .filter(({ by, hooks }) => by === who.id && hooks.sustained);

/** The PM that a character cannot regain while the spells that they paid for last. */
function pmHeld(context: GameContext, who: Character): number {
  const held = new Map<string, number>();
  for (const { id, self, level, hooks } of sustainedBy(context, who)) {
    const pm = effectOn(self, id)?.held ?? level;
    const key = hooks.sustained?.shared ? id : `${id} ${self.id}`;
    if (hooks.sustained?.holds) held.set(key, Math.max(pm, held.get(key) ?? 0));
  }
  return sum([...held.values()]);
}

/** Changes PV or PM, held between 0 and the maximum. Temporary PV are lost first. `step` names the rolls that a fall calls for. */
export function changePool(
  run: ActionRun,
  who: Character,
  pool: "pv" | "pm",
  amount: number,
  cause: string,
  step = cause,
) {
  const isLoss = pool === "pv" && amount < 0 && cause !== "sheet";
  const left = amount - (isLoss ? changeCounter(run, who, "temporaryPv", amount, cause) : 0);
  const from = who[pool];
  const held = pool === "pm" && amount > 0 && cause !== "sheet" ? pmHeld(run, who) : 0;
  const most = pool === "pv" ? who.profile.maxPv : Math.max(held > 0 ? from : 0, who.profile.maxPm - held);
  const to = Math.max(0, Math.min(most, from + left));
  if (to === from) return;
  run.emit({ type: "PoolChanged", character: who.id, pool, from, to, cause });
  if (pool === "pm") return;
  if (from === 0) {
    run.emit({ type: "CharacterRose", character: who.id });
    trigger(run, who, "rises");
  } else if (to === 0) {
    const encounter = running(run.game);
    const isInStep = cause === "damage" && encounter?.kind === "fight" && !run.outOfTurn;
    const reeling = isInStep && participantOf(encounter, who.id)?.present;
    run.emit({ type: "CharacterFell", character: who.id, ...(reeling && { reeling }) });
    trigger(run, who, "falls");
    for (const owned of sustainedBy(run, who)) dismiss(run, owned);
    deathTest(run, who, step);
  }
}

export function requireAlive(context: GameContext, who: Character): void {
  if (effectThat(context, who, "dead")) refuse({ code: "dead", name: who.name });
}

export interface Price {
  pm: number;
  pv: number;
}

type Payer = GameContext & Partial<Pick<ActionRun, "invoked">>;

/** What some costs come to for one character, or why they cannot be paid. Ruling: nobody pays their last PV. */
export function priceOf(payer: Payer, who: Character, costs: Cost[]): Price | Refusal {
  let [pm, pv] = [0, 0];
  let exchange: { pvPerPm: number; invoked: boolean } | undefined;
  for (const cost of costs) {
    if (cost.pm === 0 && !cost.spell) continue;
    let times = 1;
    for (const owned of entriesOwnedBy(payer, who)) {
      const price = owned.hooks.price?.(owned, cost.spell === true) ?? {};
      if (price.forbidden) return { code: "cannot-act", name: who.name, what: owned.id };
      if (price.pvPerPm) exchange = { pvPerPm: price.pvPerPm, invoked: payer.invoked?.get(owned.id) === who.id };
      if (price.pvEach && cost.pm > 0 && !cost.again) pv += price.pvEach;
      times += (price.times ?? 1) - 1;
    }
    const changes = packChanges(payer, who, "cost", { kind: "cost", source: cost.source });
    // Multipliers that raise a cost add to one another, and a discount comes after them.
    for (const change of changes) times += Math.max(1, change.times ?? 1) - 1;
    pm += changes.filter((change) => (change.times ?? 1) <= 1).reduce(changedAmount, Math.ceil(cost.pm * times));
  }
  if (payer.overrides?.free && payer.overrides.actor === who.id) return { pm: 0, pv: 0 };
  if (exchange) {
    const exchanged = exchange.invoked ? pm : Math.max(0, pm - who.pm);
    [pm, pv] = [pm - exchanged, pv + exchanged * exchange.pvPerPm];
  }
  if (pm > who.pm) return { code: "cannot-pay", name: who.name, pool: "pm", cost: pm, has: who.pm };
  const has = pointsOf(who, "pv");
  if (pv > 0 && pv >= has) return { code: "cannot-pay", name: who.name, pool: "pv", cost: pv, has };
  return { pm, pv };
}

export function hindranceToPay(payer: Payer, who: Character, costs: Cost[]): Refusal | undefined {
  const price = priceOf(payer, who, costs);
  return "code" in price ? price : undefined;
}

export function pay(run: ActionRun, who: Character, ...costs: Cost[]): void {
  for (const cost of costs) {
    const price = priceOf(run, who, [cost]);
    if ("code" in price) refuse(price);
    charge(run, who, price, cost.source);
  }
}

function charge(run: ActionRun, who: Character, { pm, pv }: Price, source: string): void {
  changePool(run, who, "pm", -pm, source);
  changePool(run, who, "pv", -pv, source);
}

/** Pays for another round of something that is already running, if that can be done. */
export function payUpkeep(run: ActionRun, who: Character, cost: Cost): boolean {
  // What the action in progress named has no say in how the upkeep is paid.
  const price = priceOf({ game: run.game, rulebook: run.rulebook }, who, [{ ...cost, again: true }]);
  if (who.fallen || "code" in price) return false;
  charge(run, who, price, cost.source);
  return true;
}
