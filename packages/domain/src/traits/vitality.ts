import { isNearDeath } from "../action/arithmetic.ts";
import { startEffect } from "../action/effects.ts";
import { changePool } from "../action/pools.ts";
import { type Entry, effectOn } from "../action/rulebook.ts";
import { prepare } from "../adventure/conditions.ts";
import { stats } from "../adventure/sheet.ts";
import { refuse } from "../refusals.ts";
import { payFor } from "./holding.ts";

const hiddenPowerLimit = 5;

export const vitalityTraits = {
  "pontos-de-vida-extras": {
    kind: "trait",
    name: { pt: "Pontos de Vida Extras", en: "Extra Hit Points" },
    aliases: ["PV Extra", "PVs Extras"],
    pointALevel: true,
    raises: "pv",
  },
  "pontos-de-magia-extras": {
    kind: "trait",
    name: { pt: "Pontos de Magia Extras", en: "Extra Magic Points" },
    aliases: ["PM Extra", "PMs Extras"],
    pointALevel: true,
    raises: "pm",
  },
  "energia-extra": {
    kind: "trait",
    name: { pt: "Energia Extra", en: "Extra Energy" },
    pointALevel: true,
    use(act, held, command) {
      const { id, self, level } = held;
      if (level < 2 && !isNearDeath(act, self)) refuse({ code: "not-near-death", name: self.name, what: id });
      payFor(act, held, command, 2);
      prepare(act, self, id);
    },
    ready: (act, self) => changePool(act, self, "pv", self.profile.maxPv, "energia-extra"),
  },
  // Ruling: it pays for what the PM do not cover, or for the whole cost when the action names it.
  "energia-vital": {
    kind: "trait",
    name: { pt: "Energia Vital", en: "Life Force" },
    always: { price: () => ({ pvPerPm: 2 }) },
  },
  regeneracao: {
    kind: "trait",
    name: { pt: "Regeneração", en: "Regeneration" },
    always: {
      on: {
        turnStarts(act, { id, self }) {
          if (!self.fallen) changePool(act, self, "pv", 1, id);
        },
      },
    },
  },
  "poder-oculto": {
    kind: "trait",
    name: { pt: "Poder Oculto", en: "Hidden Power" },
    use(act, held, { stat, pm }) {
      const { id, self } = held;
      if (!stat) refuse({ code: "wrong-stat", what: id, stats: [...stats] });
      const raised = effectOn(self, id)?.options?.length ?? 0;
      if (raised >= hiddenPowerLimit) refuse({ code: "too-many", what: id, max: hiddenPowerLimit });
      payFor(act, held, { pm }, 1);
      prepare(act, self, id, [stat]);
    },
    ready(act, self, raised) {
      const id = "poder-oculto";
      startEffect(act, self, { id, options: [...(effectOn(self, id)?.options ?? []), ...raised] });
    },
    active: {
      changes: ({ options }) => stats.map((on) => ({ on, add: options.filter((stat) => stat === on).length })),
    },
  },
} satisfies Record<string, Entry>;
