import { endEffect, lastRoundOf, startEffect } from "../engine/effects.ts";
import { entryOf } from "../engine/lookup.ts";
import { hasTrait, traitsOf } from "../engine/owned-entries.ts";
import type { Change, Entry, GameContext, OwnedEntry, Situation } from "../engine/types.ts";
import { type Character, takesPart } from "../model/state.ts";
import { stats } from "../model/vocabulary.ts";

export const lowersAll = (): Change[] => stats.map((on) => ({ on, add: -1 }));

/** A sense, bought alone or as one of the Sentidos Especiais. */
export const senses = (context: GameContext, who: Character, sense: string): boolean =>
  traitsOf(context, who).some(({ id, options }) => id === sense || options.includes(sense));

export function blindness({ self }: OwnedEntry, { kind, attack }: Situation, context: GameContext): Change[] {
  if (kind === "attack") return [{ on: "H", add: attack?.reach === "melee" ? -1 : -3 }];
  if (kind !== "dodge") return [];
  return [{ on: "H", add: senses(context, self, "audicao-agucada") || senses(context, self, "radar") ? -1 : -3 }];
}

export const conditions = {
  indefeso: {
    kind: "condition",
    name: { pt: "Indefeso", en: "Helpless" },
    settable: true,
    uncertain: true,
    active: { helpless: true, visible: true },
  },
  paralisado: {
    kind: "condition",
    name: { pt: "Paralisado", en: "Paralysed" },
    settable: true,
    aliases: ["Paralyzed"],
    active: { helpless: true, losesTurn: true, visible: true, endsOn: ["hurt", "encounterEnds"] },
  },
  dormindo: {
    kind: "condition",
    name: { pt: "Dormindo", en: "Asleep" },
    settable: true,
    aliases: ["Adormecido"],
    active: { helpless: true, losesTurn: true, visible: true, endsOn: ["hurt", "encounterEnds"] },
  },
  cegado: {
    kind: "condition",
    name: { pt: "Cego", en: "Blinded" },
    settable: true,
    aliases: ["Blind"],
    active: {
      visible: true,
      changes: (owned, situation, context) =>
        hasTrait(context, owned.self, "cego") ? [] : blindness(owned, situation, context),
    },
  },
  surpreso: {
    kind: "condition",
    since: 2,
    name: { pt: "Surpreso", en: "Surprised" },
    settable: true,
    uncertain: true,
    active: { helpless: true, visible: true, endsOn: ["attacked", "encounterEnds"] },
  },
  preparando: {
    kind: "condition",
    name: { pt: "Preparando", en: "Preparing" },
    active: {
      helpless: true,
      endsOn: ["turnStarts", "hurt", "falls", "leaves", "encounterEnds"],
      on: {
        turnStarts(run, { self, options: [entry = "", ...options] }) {
          entryOf(run.rulebook, "trait", entry)?.ready?.(run, self, options);
        },
        crashes(run, { id, self, options: [entry = ""] }) {
          if (run.rulebook.entries.get(entry)?.active?.charge) endEffect(run, self, id);
        },
      },
    },
  },
  concentracao: {
    kind: "condition",
    name: { pt: "Ataque Concentrado", en: "Focused Attack" },
    uncertain: true,
    active: {
      charge: true,
      endsOn: ["attacks", "hurt", "crashes", "encounterEnds"],
      changes: ({ level, options }, { kind, attack }) =>
        kind === "attack" && attack?.stat && !attack.byLimb && options.includes(attack.stat)
          ? [{ on: attack.stat, add: level }]
          : [],
    },
  },
  "muito-fraco": { kind: "condition", name: { pt: "Muito Fraco", en: "Very Weak" }, active: { endsOn: ["rises"] } },
  inconsciente: { kind: "condition", name: { pt: "Inconsciente", en: "Unconscious" }, active: { endsOn: ["rises"] } },
  "quase-morto": {
    kind: "condition",
    name: { pt: "Quase Morto", en: "Dying" },
    uncertain: true,
    active: {
      endsOn: ["rises"],
      on: {
        roundStarts(run, { id, self, level }) {
          // Ruling: the count runs only while the encounter that the character is in does.
          if (!takesPart(run.game, self.id) || lastRoundOf(run, 1) === 1) return;
          if (level > 1) return startEffect(run, self, { id, level: level - 1 });
          endEffect(run, self, id);
          startEffect(run, self, { id: "morto" });
        },
      },
    },
  },
  morto: { kind: "condition", name: { pt: "Morto", en: "Dead" }, active: { dead: true, endsOn: [] } },
} satisfies Record<string, Entry>;
