import { prepare, startEffect } from "../../engine/effects.ts";
import { isNearDeath } from "../../engine/modifiers.ts";
import { effectOn } from "../../engine/owned-entries.ts";
import { changePool } from "../../engine/pools.ts";
import type { Entry } from "../../engine/types.ts";
import { refuse } from "../../model/refusals.ts";
import { stats } from "../../model/vocabulary.ts";
import { payFor } from "../../powers/named-traits.ts";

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
    use(run, owned, command) {
      const { id, self, level } = owned;
      if (level < 2 && !isNearDeath(run, self)) refuse({ code: "not-near-death", name: self.name, what: id });
      payFor(run, owned, command, 2);
      prepare(run, self, id);
    },
    ready: (run, self) => changePool(run, self, "pv", self.profile.maxPv, "energia-extra"),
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
        turnStarts(run, { id, self }) {
          if (!self.fallen) changePool(run, self, "pv", 1, id);
        },
      },
    },
  },
  "poder-oculto": {
    kind: "trait",
    name: { pt: "Poder Oculto", en: "Hidden Power" },
    use(run, owned, { stat, pm }) {
      const { id, self } = owned;
      if (!stat) refuse({ code: "wrong-stat", what: id, stats: [...stats] });
      const raised = effectOn(self, id)?.options?.length ?? 0;
      if (raised >= hiddenPowerLimit) refuse({ code: "too-many", what: id, max: hiddenPowerLimit });
      payFor(run, owned, { pm }, 1);
      prepare(run, self, id, [stat]);
    },
    ready(run, self, raised) {
      const id = "poder-oculto";
      startEffect(run, self, { id, options: [...(effectOn(self, id)?.options ?? []), ...raised] });
    },
    active: {
      changes: ({ options }) => stats.map((on) => ({ on, add: options.filter((stat) => stat === on).length })),
    },
  },
} satisfies Record<string, Entry>;
