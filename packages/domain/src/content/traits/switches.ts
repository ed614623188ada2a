import { endEffect, lastRoundOf, startEffect } from "../../engine/effects.ts";
import { effectOn } from "../../engine/owned-entries.ts";
import { payUpkeep } from "../../engine/pools.ts";
import { resists } from "../../engine/rolls.ts";
import type { ActionRun, Change, Entry, Hooks, OwnedEntry, TraitEntry } from "../../engine/types.ts";
import { refuse } from "../../model/refusals.ts";
import { type Character, isStanding, participantOf, running } from "../../model/state.ts";
import { stats } from "../../model/vocabulary.ts";
import { payFor } from "../../powers/named-traits.ts";
import { lowersAll, senses } from "../conditions.ts";

const start = (run: ActionRun, { id, self }: OwnedEntry) => startEffect(run, self, { id });

/** A trait that holds from when the GM switches it on until the GM switches it off. */
const circumstance = (pt: string, en: string, hooks: Hooks): TraitEntry => ({
  kind: "trait",
  name: { pt, en },
  switched: { by: "gm", on: start },
  active: { ...hooks, endsOn: [] },
});

const ability = (add: number) => (): Change[] => [{ on: "H", add }];

/** Each standing foe tests R, or is jeered by the crowd. */
function jeer(run: ActionRun, { self }: OwnedEntry): void {
  const encounter = running(run.game);
  const own = participantOf(encounter, self.id);
  for (const one of own?.present ? (encounter?.participants ?? []) : []) {
    if (one.side === own?.side || !isStanding(run.game, one)) continue;
    const foe = run.character(one.id);
    if (effectOn(foe, "vaiado") || resists(run, `torcida:${self.id}:${foe.id}`, foe, self)) continue;
    startEffect(run, foe, { id: "vaiado", by: self.id });
  }
}

function vanish(run: ActionRun, owned: OwnedEntry, offered: { pm?: number } = {}): void {
  const { id, self } = owned;
  if (effectOn(self, id)) refuse({ code: "already-on", name: self.name, what: id });
  if (self.fallen) refuse({ code: "down", name: self.name });
  payFor(run, owned, offered, 1);
  start(run, owned);
}

function unpair(run: ActionRun, { self, by }: OwnedEntry): void {
  for (const who of [self, run.game.characters[by ?? ""]]) {
    if (who) for (const id of ["parceiro", "em-dupla"]) endEffect(run, who, id);
  }
}

/** A pair takes the partner's turns, so a player only asks for it, and the GM forms it. */
const pairRequest = "pedido-de-parceiro";

function freePartner(self: Character, partner: Character | undefined): Character {
  const what = "parceiro";
  if (!partner) refuse({ code: "needs-target", what });
  if (partner.id === self.id) refuse({ code: "self-target", name: self.name });
  for (const who of [self, partner]) {
    if (who.fallen) refuse({ code: "down", name: who.name });
    if (effectOn(who, what) || effectOn(who, "em-dupla")) refuse({ code: "already-on", name: who.name, what });
  }
  return partner;
}

const paired: Hooks = {
  shares: true,
  changes({ self, by }, _, { game }) {
    const partner = game.characters[by ?? ""]?.profile.sheet ?? self.profile.sheet;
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
        switchedOff(run, { self }) {
          for (const who of Object.values(run.game.characters)) {
            if (effectOn(who, "vaiado")?.by === self.id) endEffect(run, who, "vaiado");
          }
        },
      },
    }),
    switched: {
      by: "gm",
      on(run, owned) {
        start(run, owned);
        jeer(run, owned);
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
    switched: { by: "holder", on: (run, owned) => vanish(run, owned) },
    active: {
      endsOn: ["falls", "leaves", "encounterEnds"],
      imposes(_, { kind, foe, attack }, context) {
        if (!foe || senses(context, foe, "ver-o-invisivel") || (kind !== "attack" && kind !== "dodge")) return [];
        const penalty = kind === "attack" && attack?.reach === "melee" ? 1 : 3;
        return [{ on: "H", add: (senses(context, foe, "audicao-agucada") ? 1 : 0) - penalty }];
      },
      on: {
        roundStarts(run, { id, self }) {
          if (lastRoundOf(run, 1) > 1 && !payUpkeep(run, self, { source: id, pm: 1 })) endEffect(run, self, id);
        },
      },
    },
  },
  // Ruling: the pair acts on the turn of the one who forms it, and parts when either falls or leaves.
  parceiro: {
    kind: "trait",
    name: { pt: "Parceiro", en: "Partner" },
    grants: pairRequest,
    switched: {
      by: "gm",
      pairs: true,
      on(run, { id, self }, named) {
        const partner = freePartner(self, named);
        for (const who of [self, partner]) endEffect(run, who, pairRequest);
        startEffect(run, self, { id, by: partner.id });
        startEffect(run, partner, { id: "em-dupla", by: self.id });
      },
    },
    active: paired,
  },
  [pairRequest]: {
    kind: "trait",
    since: 2,
    name: { pt: "Pedido de Parceiro", en: "Request to Pair" },
    switched: {
      by: "holder",
      pairs: true,
      on: (run, { id, self }, named) => startEffect(run, self, { id, options: [freePartner(self, named).name] }),
    },
    active: { endsOn: ["falls", "leaves", "encounterEnds"] },
  },
  "em-dupla": { kind: "condition", name: { pt: "Em dupla", en: "Paired" }, active: { ...paired, losesTurn: true } },
} satisfies Record<string, Entry>;
