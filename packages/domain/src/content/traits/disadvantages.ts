import { startEffect } from "../../engine/effects.ts";
import { effectOn } from "../../engine/owned-entries.ts";
import { rollPlain, testStat } from "../../engine/rolls.ts";
import type { Entry } from "../../engine/types.ts";
import { blindness, lowersAll } from "../conditions.ts";

export const disadvantages = {
  assombrado: {
    kind: "trait",
    name: { pt: "Assombrado", en: "Haunted" },
    always: {
      on: {
        entersFight(run, { id, self }, { step }) {
          if (effectOn(self, id)) return;
          const named = [{ source: id, value: 0 }];
          if (rollPlain(run, { step, by: self, purpose: "test", count: 1 }, named) >= 4) startEffect(run, self, { id });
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
        hurt(run, { id, self }, { step }) {
          if (self.fallen || effectOn(self, id) || run.game.encounter?.kind !== "fight") return;
          if (!testStat(run, step, self, "R", [{ source: id, value: 0 }])) startEffect(run, self, { id });
        },
      },
    },
    active: {
      cannotDodge: true,
      price: () => ({ forbidden: true }),
      on: { encounterEnds: (run, { self }) => startEffect(run, self, { id: "esgotado" }) },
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
