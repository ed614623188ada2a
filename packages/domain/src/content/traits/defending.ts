import { effectThat } from "../../engine/owned-entries.ts";
import type { Attack, Entry, OwnedEntry, ReactionRule, Situation } from "../../engine/types.ts";
import { countDodge, outOfDodges } from "../../fight/defence.ts";
import { normaliseName } from "../../model/names.ts";
import { readProtection } from "./details.ts";

/** Whether this protection meets an attack. Of two of a kind that both do, only the first counts. */
function meets({ id, self, options }: OwnedEntry, attack: Attack | undefined): boolean {
  const fits = (against: readonly string[] = []) => against.some((type) => attack?.types.includes(type));
  const first = self.profile.traits.find((trait) => trait.id === id && fits(trait.options));
  return first ? first.options?.join() === options.join() : fits(options);
}

const deflection = (returns?: true): ReactionRule => ({
  pm: 2,
  hindrance(context, { id, self }, { stat }) {
    if (stat !== "PdF") return { code: "wrong-stat", what: id, stats: ["PdF"] };
    const stopped = effectThat(context, self, "cannotDodge");
    return stopped ? { code: "cannot-act", name: self.name, what: stopped.id } : outOfDodges(context, self);
  },
  take(run, { self }) {
    countDodge(run, self);
    return { changes: [{ on: "H", times: 2 }], returns };
  },
});

const isAgainstMagic = ({ kind, against = "" }: Situation) =>
  kind === "resist" || /\b(magi|spell)/.test(normaliseName(against));

export const defendingTraits = {
  "armadura-extra": {
    kind: "trait",
    name: { pt: "Armadura Extra", en: "Extra Armour" },
    aliases: ["Extra Armor"],
    read: readProtection,
    always: {
      changes: (owned, { kind, attack }) => (kind === "defence" && meets(owned, attack) ? [{ on: "A", times: 2 }] : []),
    },
  },
  vulnerabilidade: {
    kind: "trait",
    name: { pt: "Vulnerabilidade", en: "Vulnerability" },
    aliases: ["Vulnerável"],
    read: readProtection,
    always: {
      changes: (owned, { kind, attack }) => (kind === "defence" && meets(owned, attack) ? [{ on: "A", times: 0 }] : []),
    },
  },
  invulnerabilidade: {
    kind: "trait",
    name: { pt: "Invulnerabilidade", en: "Invulnerability" },
    aliases: ["Invulnerável"],
    uncertain: true,
    read: readProtection,
    always: { absorbs: (owned, damage, attack) => (meets(owned, attack) ? Math.floor(damage / 10) : damage) },
  },
  deflexao: { kind: "trait", name: { pt: "Deflexão", en: "Deflection" }, reaction: deflection() },
  reflexao: { kind: "trait", name: { pt: "Reflexão", en: "Reflection" }, reaction: deflection(true) },
  "resistencia-a-magia": {
    kind: "trait",
    name: { pt: "Resistência à Magia", en: "Magic Resistance" },
    printedBonus: true,
    always: {
      changes: ({ options }, situation) =>
        isAgainstMagic(situation) ? [{ on: "test", add: Number(options[0] ?? 2) }] : [],
    },
  },
} satisfies Record<string, Entry>;
