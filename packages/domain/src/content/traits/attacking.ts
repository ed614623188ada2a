import { prepare, startEffect } from "../../engine/effects.ts";
import { statOf } from "../../engine/modifiers.ts";
import { effectOn, effectsOf } from "../../engine/owned-entries.ts";
import type { Attack, Entry, OwnedEntry, TraitEntry } from "../../engine/types.ts";
import { bareAttack } from "../../fight/attack.ts";
import { refuse } from "../../model/refusals.ts";
import { payFor } from "../../powers/named-traits.ts";
import { paralysing, pmOf, shownUnder, spread } from "./attack-changes.ts";
import { specialAttack } from "./special-attack.ts";

const multiple =
  (stat: "F" | "PdF"): NonNullable<TraitEntry["attack"]> =>
  (context, { id, self }, attack, _, targets) => {
    if (attack.stat !== stat) refuse({ code: "wrong-stat", what: id, stats: [stat] });
    const charge = effectsOf(context, self).find(({ hooks, options }) => hooks.charge && options.includes(stat));
    if (charge) refuse({ code: "traits-clash", what: id, other: charge.id });
    const max = statOf(context, self, "H");
    if (targets - (attack.limbs?.count ?? 0) > max) refuse({ code: "too-many", what: id, max });
    return spread({ ...shownUnder(attack, id), costs: [...attack.costs, { source: id, pm: 1 }] }, "each", id);
  };

/** Each purchase is one limb. */
const freeLimbs = ({ id, self }: OwnedEntry) =>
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
    use(run, owned, command) {
      payFor(run, owned, command, 2);
      prepare(run, owned.self, owned.id);
    },
    ready: (run, self) => startEffect(run, self, { id: "tiro-carregavel", options: ["PdF"] }),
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
    attack: (_, owned, attack, use) => ({ ...paralysing(owned, shownUnder(attack, owned.id), use), harmless: true }),
  },
  "toque-de-energia": {
    kind: "trait",
    name: { pt: "Toque de Energia", en: "Energy Touch" },
    uncertain: true,
    attack(context, owned, attack, use) {
      const { id, self } = owned;
      if (attack.stat !== "F") refuse({ code: "wrong-stat", what: id, stats: ["F"] });
      const pm = pmOf(owned, use, 1, statOf(context, self, "A"));
      const touch: Attack = { ...bareAttack, stats: ["A"], dice: pm, reach: "melee", costs: [{ source: id, pm }] };
      return spread(shownUnder(touch, id), "all", id);
    },
    alone: true,
  },
  "membros-extras": {
    kind: "trait",
    name: { pt: "Membros Extras", en: "Extra Limbs" },
    // Ruling: the blows after the first are the limbs', as far as they go.
    attack(_, owned, attack, __, targets) {
      const free = freeLimbs(owned);
      if (free <= 0) refuse({ code: "too-many", what: owned.id, max: 0 });
      if (targets < 2) refuse({ code: "needs-target", what: owned.id });
      return { ...attack, limbs: { count: Math.min(free, targets - 1), source: owned.id } };
    },
    first: true,
    always: {
      on: {
        strikes(run, { id, self }, { attack }) {
          if (attack?.byLimb) run.emit({ type: "UseCounted", character: self.id, counter: id, amount: 1 });
        },
      },
    },
    // Ruling: as a reaction, every limb that is still free guards for the rest of the round.
    reaction: {
      hindrance: (_, owned) => (freeLimbs(owned) > 0 ? undefined : { code: "too-many", what: owned.id, max: 0 }),
      take(run, owned) {
        const { id, self } = owned;
        const level = freeLimbs(owned);
        run.emit({ type: "UseCounted", character: self.id, counter: id, amount: level });
        startEffect(run, self, { id, level, lastRound: run.game.encounter?.round });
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
        strikes(run, { id, self }, { attack }) {
          if (attack?.stat === "PdF") startEffect(run, self, { id, level: (effectOn(self, id)?.level ?? 0) + 1 });
        },
      },
    },
    active: { endsOn: ["rests"] },
  },
} satisfies Record<string, Entry>;
