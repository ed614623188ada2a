import { startEffect } from "../action/effects.ts";
import { rollPlain, testStat } from "../action/rolls.ts";
import { type Entry, effectOn } from "../action/rulebook.ts";
import { blindness, lowersAll } from "../adventure/conditions.ts";

export const burdens = {
  assombrado: {
    kind: "trait",
    name: { pt: "Assombrado", en: "Haunted" },
    always: {
      on: {
        entersFight(act, { id, self }, { step }) {
          if (effectOn(self, id)) return;
          const named = [{ source: id, value: 0 }];
          if (rollPlain(act, { step, by: self, purpose: "test", count: 1 }, named) >= 4) startEffect(act, self, { id });
        },
      },
    },
    active: { changes: lowersAll, price: (_, spell) => (spell ? { times: 2 } : {}) },
  },
  furia: {
    kind: "trait",
    name: { pt: "Fúria", en: "Fury" },
    always: {
      on: {
        hurt(act, { id, self }, { step }) {
          if (self.fallen || effectOn(self, id) || act.table.encounter?.kind !== "fight") return;
          if (!testStat(act, step, self, "R", [{ source: id, value: 0 }])) startEffect(act, self, { id });
        },
      },
    },
    active: {
      cannotDodge: true,
      price: () => ({ forbidden: true }),
      on: { encounterEnds: (act, { self }) => startEffect(act, self, { id: "esgotado" }) },
    },
  },
  esgotado: {
    kind: "condition",
    name: { pt: "Esgotado", en: "Spent" },
    active: { changes: lowersAll, endsOn: ["rests"] },
  },
  cego: { kind: "trait", name: { pt: "Cego", en: "Blind" }, always: { changes: blindness } },
  "poder-vingativo": {
    kind: "trait",
    name: { pt: "Poder Vingativo", en: "Vengeful Power" },
    uncertain: true,
    always: { price: () => ({ pvEach: 1 }) },
  },
} satisfies Record<string, Entry>;
