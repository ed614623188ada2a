import { statOf } from "../action/arithmetic.ts";
import { startEffect } from "../action/effects.ts";
import { type Entry, effectOn, effectsOf, type Held } from "../action/rulebook.ts";
import { prepare } from "../adventure/conditions.ts";
import { type Attack, bareAttack } from "../fight/attack.ts";
import { refuse } from "../refusals.ts";
import { payFor } from "./holding.ts";
import { paralysing, pmOf, spread, under } from "./shaping.ts";
import { specialAttack } from "./special-attack.ts";

const multiple =
  (stat: "F" | "PdF"): NonNullable<Entry["attack"]> =>
  (scene, { id, self }, attack, _, targets) => {
    if (attack.stat !== stat) refuse({ code: "wrong-stat", what: id, stats: [stat] });
    const charge = effectsOf(scene, self).find(({ hooks, options }) => hooks.charge && options.includes(stat));
    if (charge) refuse({ code: "traits-clash", what: id, other: charge.id });
    const max = statOf(scene, self, "H");
    if (targets - (attack.limbs?.count ?? 0) > max) refuse({ code: "too-many", what: id, max });
    return spread({ ...under(attack, id), costs: [...attack.costs, { source: id, pm: 1 }] }, "each", id);
  };

/** Each purchase is one limb. */
const freeLimbs = ({ id, self }: Held) =>
  self.profile.traits.reduce((limbs, trait) => limbs + (trait.id === id ? (trait.level ?? 1) : 0), 0) -
  (self.used[id] ?? 0);

export const attackingTraits = {
  "ataque-especial": specialAttack,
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
    use(act, held, command) {
      payFor(act, held, command, 2);
      prepare(act, held.self, held.id);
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
    attack: (_, held, attack, use) => ({ ...paralysing(held, under(attack, held.id), use), harmless: true }),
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
      return spread(under(touch, id), "all", id);
    },
    alone: true,
  },
  "membros-extras": {
    kind: "trait",
    name: { pt: "Membros Extras", en: "Extra Limbs" },
    // Ruling: the blows after the first are the limbs', as far as they go.
    attack(_, held, attack, __, targets) {
      const free = freeLimbs(held);
      if (free <= 0) refuse({ code: "too-many", what: held.id, max: 0 });
      if (targets < 2) refuse({ code: "needs-target", what: held.id });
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
