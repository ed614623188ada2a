import { rollFormula } from "../engine/formulas.ts";
import { changePool } from "../engine/pools.ts";
import type { ActionRun, GameContext, IdentifiedEntry, MomentDetails, OwnedEntry, Rulebook } from "../engine/types.ts";
import type { GameState } from "../model/state.ts";
import type { Condition } from "../model/value-schemas.ts";
import { compilePacks } from "../packs/compile-packs.ts";
import { currentRules } from "./rulebooks.ts";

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

const compiled = new Map<string, Rulebook>();
const mostKept = 32;

/** Tables that have the same packs share one rulebook. */
function withPacks({ packs }: GameState, base: Rulebook): Rulebook {
  const contents = packs.flatMap(({ content }) => content ?? []);
  if (contents.length === 0) return base;
  const key = [base.version, ...packs.map(({ hash }) => hash)].join();
  const rulebook = compiled.get(key) ?? {
    ...compilePacks(
      contents.map((content) => JSON.parse(content)),
      base,
    ),
    base,
  };
  compiled.delete(key);
  compiled.set(key, rulebook);
  for (const oldest of [...compiled.keys()].slice(0, -mostKept)) compiled.delete(oldest);
  return rulebook;
}

const withConditions = new WeakMap<readonly Condition[], WeakMap<Rulebook, Rulebook>>();

/** A version of the rules with a table's packs and its own conditions among the entries. */
export function tableRulebook({ game, rulebook: given }: GameContext): Rulebook {
  const base = given.base ?? given;
  const rulebook = withPacks(game, base);
  const { conditions } = game;
  if (conditions.length === 0) return rulebook;
  const made = withConditions.get(conditions) ?? new WeakMap<Rulebook, Rulebook>();
  const own = () => conditions.map((condition) => [condition.name, entryFor(condition)] as const);
  // The table's own come first, so that a name which a later pack also has still means them.
  const whole = made.get(rulebook) ?? { ...rulebook, base, entries: new Map([...own(), ...rulebook.entries]) };
  withConditions.set(conditions, made.set(rulebook, whole));
  return whole;
}

/** The game with the rules that decide a new action in it. */
export const currentContext = (game: GameState): GameContext => ({
  game,
  rulebook: tableRulebook({ game, rulebook: currentRules }),
});
