import { rollFormula } from "../engine/formulas.ts";
import { changePool } from "../engine/pools.ts";
import type { ActionRun, GameContext, IdentifiedEntry, MomentDetails, OwnedEntry, Rulebook } from "../engine/types.ts";
import type { Condition } from "../model/value-schemas.ts";

function entryFor({ name, modifiers = [], eachRound = [], helpless, losesTurn }: Condition): IdentifiedEntry {
  const turnStarts = (run: ActionRun, { self }: OwnedEntry, { step }: MomentDetails) => {
    for (const [index, { change, pool, formula }] of eachRound.entries()) {
      if (self.fallen) return;
      const names = change === "gain" ? [name, "healing"] : [name];
      const request = { step: `${step}:${index}`, by: self, purpose: "damage", names } as const;
      const amount = Math.max(0, rollFormula(run, request, formula));
      changePool(run, self, pool, change === "gain" ? amount : -amount, name, request.step);
    }
  };
  const changes = () => modifiers.map(({ on, amount }) => ({ on, add: amount }));
  const active = { changes, on: { turnStarts }, helpless, losesTurn };
  return { id: name, kind: "condition", name: { pt: name, en: name }, since: 2, settable: true, active };
}

const made = new WeakMap<readonly Condition[], WeakMap<Rulebook, Rulebook>>();

/** A version of the rules with the table's own conditions among its entries. */
export function tableRulebook({ game: { conditions }, rulebook }: GameContext): Rulebook {
  if (conditions.length === 0) return rulebook;
  const byVersion = made.get(conditions) ?? new WeakMap<Rulebook, Rulebook>();
  made.set(conditions, byVersion);
  const known = byVersion.get(rulebook);
  if (known) return known;
  const own = conditions.map((condition) => [condition.name, entryFor(condition)] as const);
  const whole = { ...rulebook, entries: new Map([...rulebook.entries, ...own]) };
  byVersion.set(rulebook, whole).set(whole, whole);
  return whole;
}
