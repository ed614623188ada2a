import { isNearDeath } from "../../engine/modifiers.ts";
import type { Attack, Change, Entry, GameContext, OwnedEntry } from "../../engine/types.ts";
import type { TraitUse } from "../../model/commands.ts";
import { stem } from "../../model/names.ts";
import { refuse } from "../../model/refusals.ts";
import { paralysing, shownUnder, spread } from "./attack-changes.ts";
import { statsIn } from "./details.ts";

/** The modifiers of an Ataque Especial: their cost in PM, and their other spellings. */
const specials = {
  perigoso: [1, "dangerous"],
  poderoso: [1, "powerful"],
  penetrante: [1, "penetrating"],
  preciso: [0, "precise"],
  teleguiado: [0, "homing"],
  lento: [0, "slow"],
  amplo: [2, "wide"],
  paralisante: [1, "paralysing"],
  "perto-da-morte": [-1, "near death"],
} as const;

function special(context: GameContext, owned: OwnedEntry, plain: Attack, use: TraitUse): Attack {
  const { id, self, options } = owned;
  const allowed = statsIn(options);
  const { stat } = plain;
  if (!stat || (allowed.length > 0 && !allowed.includes(stat)))
    refuse({ code: "wrong-stat", what: id, stats: allowed });
  const max = Math.min(10, owned.level);
  const level = use.level ?? max;
  if (level > max) refuse({ code: "too-many", what: id, max });
  const has = (option: string) =>
    options.includes(option) && (stat === "PdF" || !["teleguiado", "lento", "amplo"].includes(option));
  if (has("perto-da-morte") && !isNearDeath(context, self))
    refuse({ code: "not-near-death", name: self.name, what: id });
  if (use.pm !== undefined && !has("paralisante")) refuse({ code: "trait-misused", what: id });
  const against = (source: string, change: Change) => (has(source) ? [{ ...change, source, of: self.id }] : []);
  const pm = Object.entries(specials).reduce((cost, [option, [more]]) => cost + (has(option) ? more : 0), level);
  let attack: Attack = {
    ...plain,
    criticalFrom: has("perigoso") ? 5 : plain.criticalFrom,
    criticalTimes: has("poderoso") ? 3 : plain.criticalTimes,
    changes: [...plain.changes, { source: id, on: stat, add: 2 * level }],
    onDefence: [...against("penetrante", { on: "A", add: -2 }), ...against("preciso", { on: "H", add: -2 })],
    onDodge: [...against("teleguiado", { on: "H", add: -2 }), ...against("lento", { on: "H", add: 2 })],
    costs: [...plain.costs, { source: id, pm: Math.max(1, pm) }],
  };
  attack = shownUnder(attack, ...["perigoso", "poderoso", "amplo", "paralisante", "perto-da-morte"].filter(has));
  if (has("amplo")) attack = spread(attack, "all", id);
  return has("paralisante") ? paralysing(owned, attack, use) : attack;
}

export const specialAttack = {
  kind: "trait",
  name: { pt: "Ataque Especial", en: "Special Attack" },
  uncertain: true,
  read(details) {
    const written = ` ${stem(details.join(" "))} `;
    const modifiers = Object.entries(specials).flatMap(([option, [, english]]) =>
      [option, english].some((word) => written.includes(` ${stem(word)} `)) ? [option] : [],
    );
    const options = [...statsIn(details), ...modifiers];
    return options.length > 0 ? { options } : {};
  },
  attack: special,
  anyLevel: true,
} satisfies Entry;
