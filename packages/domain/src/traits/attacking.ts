import type { Act } from "../action/act.ts";
import { isNearDeath, statOf } from "../action/arithmetic.ts";
import { inflict, startEffect } from "../action/effects.ts";
import { pay } from "../action/pools.ts";
import { resists } from "../action/rolls.ts";
import { type Change, type Entry, effectOn, effectsOf, type Held, type Scene } from "../action/rulebook.ts";
import { prepare } from "../adventure/conditions.ts";
import type { TraitUse } from "../commands.ts";
import { type Attack, bareAttack } from "../fight/attack.ts";
import { limits } from "../limits.ts";
import { stem } from "../names.ts";
import { refuse } from "../refusals.ts";
import type { Character } from "../table.ts";
import { statsIn } from "./details.ts";

function spread(attack: Attack, how: "each" | "all", source: string): Attack {
  if (attack.spread) refuse({ code: "traits-clash", what: source, other: attack.spread.source });
  return { ...attack, spread: { how, source } };
}

function pmOf({ id }: Held, { pm }: TraitUse, min: number, max: number = limits.pool): number {
  const paid = pm ?? min;
  return paid >= min && paid <= max ? paid : refuse({ code: "pm-range", what: id, min, max, step: 1 });
}

function paralysing(held: Held, attack: Attack, use: TraitUse): Attack {
  const pm = pmOf(held, use, 2);
  const lands = (act: Act, target: Character, step: string) => {
    if (target.fallen || resists(act, `${step}/resist`, target, held.self)) return;
    inflict(act, target, "paralisado", held.self, pm);
  };
  return { ...attack, costs: [...attack.costs, { source: "paralisia", pm }], lands };
}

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

function special(scene: Scene, held: Held, plain: Attack, use: TraitUse): Attack {
  const { id, self, options } = held;
  const allowed = statsIn(options);
  const { stat } = plain;
  if (!stat || (allowed.length > 0 && !allowed.includes(stat)))
    refuse({ code: "wrong-stat", what: id, stats: allowed });
  const max = Math.min(10, held.level);
  const level = use.level ?? max;
  if (level > max) refuse({ code: "too-many", what: id, max });
  const has = (option: string) =>
    options.includes(option) && (stat === "PdF" || !["teleguiado", "lento", "amplo"].includes(option));
  if (has("perto-da-morte") && !isNearDeath(scene, self)) refuse({ code: "not-near-death", name: self.name, what: id });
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
  if (has("amplo")) attack = spread(attack, "all", id);
  return has("paralisante") ? paralysing(held, attack, use) : attack;
}

const multiple =
  (stat: "F" | "PdF"): NonNullable<Entry["attack"]> =>
  (scene, { id, self }, attack, _, targets) => {
    if (attack.stat !== stat) refuse({ code: "wrong-stat", what: id, stats: [stat] });
    const charge = effectsOf(scene, self).find(({ hooks, options }) => hooks.charge && options.includes(stat));
    if (charge) refuse({ code: "traits-clash", what: id, other: charge.id });
    const max = statOf(scene, self, "H");
    if (targets - (attack.limbs?.count ?? 0) > max) refuse({ code: "too-many", what: id, max });
    return spread({ ...attack, costs: [...attack.costs, { source: id, pm: 1 }] }, "each", id);
  };

/** Each purchase is one limb. */
const freeLimbs = ({ id, self }: Held) =>
  self.profile.traits.reduce((limbs, trait) => limbs + (trait.id === id ? (trait.level ?? 1) : 0), 0) -
  (self.used[id] ?? 0);

export const attackingTraits = {
  "ataque-especial": {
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
  },
  "ataque-multiplo": {
    kind: "trait",
    name: { pt: "Ataque Múltiplo", en: "Multiple Attack" },
    uncertain: true,
    attack: multiple("F"),
  },
  "tiro-multiplo": {
    kind: "trait",
    name: { pt: "Tiro Múltiplo", en: "Multiple Shot" },
    uncertain: true,
    attack: multiple("PdF"),
    ranged: true,
  },
  "tiro-carregavel": {
    kind: "trait",
    name: { pt: "Tiro Carregável", en: "Charged Shot" },
    use(act, { id, self }) {
      pay(act, self, { source: id, pm: 2 });
      prepare(act, self, id);
    },
    ready: (act, self) => startEffect(act, self, { id: "tiro-carregavel", options: ["PdF"] }),
    active: {
      charge: true,
      endsOn: ["turnEnds", "hurt", "crashes", "encounterEnds"],
      changes: (_, { kind, attack }) =>
        kind === "attack" && attack?.stat === "PdF" && !attack.byLimb ? [{ on: "PdF", times: 2 }] : [],
    },
  },
  paralisia: {
    kind: "trait",
    name: { pt: "Paralisia", en: "Paralysis" },
    attack: (_, held, attack, use) => ({ ...paralysing(held, attack, use), harmless: true }),
  },
  "toque-de-energia": {
    kind: "trait",
    name: { pt: "Toque de Energia", en: "Energy Touch" },
    uncertain: true,
    attack(scene, held, attack, use) {
      const { id, self } = held;
      if (attack.stat !== "F") refuse({ code: "wrong-stat", what: id, stats: ["F"] });
      const pm = pmOf(held, use, 1, statOf(scene, self, "A"));
      const touch: Attack = { ...bareAttack, stats: ["A"], dice: pm, reach: "melee", costs: [{ source: id, pm }] };
      return spread({ ...touch, named: id }, "all", id);
    },
    alone: true,
  },
  "membros-extras": {
    kind: "trait",
    name: { pt: "Membros Extras", en: "Extra Limbs" },
    // Ruling: the blows after the first are the limbs', as far as they go.
    attack(_, held, attack, __, targets) {
      const free = freeLimbs(held);
      if (free <= 0 || targets < 2)
        refuse(free <= 0 ? { code: "too-many", what: held.id, max: 0 } : { code: "needs-target", what: held.id });
      return { ...attack, limbs: { count: Math.min(free, targets - 1), source: held.id } };
    },
    first: true,
    always: {
      on: {
        strikes(act, { id, self }, { attack }) {
          if (attack?.byLimb) act.emit({ type: "UseCounted", character: self.id, counter: id, amount: 1 });
        },
      },
    },
    // Ruling: as a reaction, every limb that is still free guards for the rest of the round.
    reaction: {
      hindrance: (_, held) => (freeLimbs(held) > 0 ? undefined : { code: "too-many", what: held.id, max: 0 }),
      take(act, held) {
        const { id, self } = held;
        const level = freeLimbs(held);
        act.emit({ type: "UseCounted", character: self.id, counter: id, amount: level });
        startEffect(act, self, { id, level, lastRound: act.table.encounter?.round });
        return {};
      },
    },
    active: { changes: ({ level }, { kind }) => (kind === "defence" ? [{ on: "FD", add: level }] : []) },
  },
  adaptador: { kind: "trait", name: { pt: "Adaptador", en: "Adaptor" }, aliases: ["Adaptadora"], adapts: true },
  "municao-limitada": {
    kind: "trait",
    name: { pt: "Munição Limitada", en: "Limited Ammunition" },
    always: {
      on: {
        declares(_, { id, self }, { attack, shots = 0 }) {
          const left = Math.max(0, 3 * self.profile.sheet.PdF - (effectOn(self, id)?.level ?? 0));
          if (attack?.stat === "PdF" && shots > left) refuse({ code: "too-many", what: id, max: left });
        },
        strikes(act, { id, self }, { attack }) {
          if (attack?.stat === "PdF") startEffect(act, self, { id, level: (effectOn(self, id)?.level ?? 0) + 1 });
        },
      },
    },
    active: { endsOn: ["rests"] },
  },
} satisfies Record<string, Entry>;
