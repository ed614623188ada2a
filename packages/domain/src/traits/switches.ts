import type { Act } from "../action/act.ts";
import { endEffect, lastOf, startEffect } from "../action/effects.ts";
import { keepUp } from "../action/pools.ts";
import { resists } from "../action/rolls.ts";
import { type Change, type Entry, effectOn, type Held, type Hooks } from "../action/rulebook.ts";
import { lowersAll, senses } from "../adventure/conditions.ts";
import { stats } from "../adventure/sheet.ts";
import { refuse } from "../refusals.ts";
import { isStanding, participantOf, running } from "../table.ts";
import { payFor } from "./holding.ts";

const start = (act: Act, { id, self }: Held) => startEffect(act, self, { id });

/** A trait that holds from when the GM switches it on until the GM switches it off. */
const circumstance = (pt: string, en: string, hooks: Hooks): Entry => ({
  kind: "trait",
  name: { pt, en },
  switched: { by: "gm", on: start },
  active: { ...hooks, endsOn: [] },
});

const ability = (add: number) => (): Change[] => [{ on: "H", add }];

/** Each standing foe tests R against the crowd. */
function jeer(act: Act, { self }: Held): void {
  const encounter = running(act.table);
  const own = participantOf(encounter, self.id);
  for (const one of own?.present ? (encounter?.participants ?? []) : []) {
    if (one.side === own?.side || !isStanding(act.table, one)) continue;
    const foe = act.character(one.id);
    if (effectOn(foe, "vaiado") || resists(act, `torcida:${self.id}:${foe.id}`, foe, self)) continue;
    startEffect(act, foe, { id: "vaiado", by: self.id });
  }
}

function vanish(act: Act, held: Held, offered: { pm?: number } = {}): void {
  const { id, self } = held;
  if (effectOn(self, id)) refuse({ code: "already-on", name: self.name, what: id });
  if (self.fallen) refuse({ code: "down", name: self.name });
  payFor(act, held, offered, 1);
  start(act, held);
}

function unpair(act: Act, { self, by }: Held): void {
  for (const who of [self, act.table.characters[by ?? ""]]) {
    if (who) for (const id of ["parceiro", "em-dupla"]) endEffect(act, who, id);
  }
}

const paired: Hooks = {
  shares: true,
  changes({ self, by }, _, { table }) {
    const partner = table.characters[by ?? ""]?.profile.sheet ?? self.profile.sheet;
    return stats.map((on) => ({ on, add: Math.max(0, partner[on] - self.profile.sheet[on]), of: by }));
  },
  on: { falls: unpair, leaves: unpair, switchedOff: unpair },
};

export const switchedTraits = {
  arena: circumstance("Arena", "Arena", { changes: ability(2) }),
  inimigo: circumstance("Inimigo", "Enemy", { changes: ability(2) }),
  torcida: {
    ...circumstance("Torcida", "Cheering Crowd", {
      changes: ability(1),
      on: {
        entersFight: jeer,
        switchedOff(act, { self }) {
          for (const who of Object.values(act.table.characters)) {
            if (effectOn(who, "vaiado")?.by === self.id) endEffect(act, who, "vaiado");
          }
        },
      },
    }),
    switched: {
      by: "gm",
      on(act, held) {
        start(act, held);
        jeer(act, held);
      },
    },
  },
  vaiado: { kind: "condition", name: { pt: "Vaiado", en: "Jeered" }, active: { changes: ability(-1) } },
  "ponto-fraco": circumstance("Ponto Fraco", "Weak Spot", { imposes: ability(1) }),
  devocao: circumstance("Devoção", "Devotion", { changes: lowersAll }),
  "protegido-indefeso": {
    ...circumstance("Protegido Indefeso", "Helpless Ward", { changes: ability(-1) }),
    uncertain: true,
  },
  "restricao-de-poder": circumstance("Restrição de Poder", "Power Restriction", { price: () => ({ times: 2 }) }),
  invisibilidade: {
    kind: "trait",
    name: { pt: "Invisibilidade", en: "Invisibility" },
    use: vanish,
    switched: { by: "holder", on: (act, held) => vanish(act, held) },
    active: {
      endsOn: ["falls", "leaves", "encounterEnds"],
      imposes(_, { kind, foe, attack }) {
        if (!foe || senses(foe, "ver-o-invisivel") || (kind !== "attack" && kind !== "dodge")) return [];
        const penalty = kind === "attack" && attack?.reach === "melee" ? 1 : 3;
        return [{ on: "H", add: (senses(foe, "audicao-agucada") ? 1 : 0) - penalty }];
      },
      on: {
        roundStarts(act, { id, self }) {
          if (lastOf(act, 1) > 1 && !keepUp(act, self, { source: id, pm: 1 })) endEffect(act, self, id);
        },
      },
    },
  },
  // Ruling: the pair acts on the turn of the one who forms it, and parts when either falls or leaves.
  parceiro: {
    kind: "trait",
    name: { pt: "Parceiro", en: "Partner" },
    switched: {
      by: "gm",
      pairs: true,
      on(act, { id, self }, partner) {
        if (!partner) refuse({ code: "needs-target", what: id });
        if (partner.id === self.id) refuse({ code: "self-target", name: self.name });
        for (const who of [self, partner]) {
          if (who.fallen) refuse({ code: "down", name: who.name });
          if (effectOn(who, id) || effectOn(who, "em-dupla")) refuse({ code: "already-on", name: who.name, what: id });
        }
        startEffect(act, self, { id, by: partner.id });
        startEffect(act, partner, { id: "em-dupla", by: self.id });
      },
    },
    active: paired,
  },
  "em-dupla": { kind: "condition", name: { pt: "Em dupla", en: "Paired" }, active: { ...paired, losesTurn: true } },
} satisfies Record<string, Entry>;
