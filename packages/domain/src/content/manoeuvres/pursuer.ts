import { isAttackOnRival } from "../../chase/attacks.ts";
import { crashCheck, dodgesForHalf, hit, steers } from "../../chase/crashes.ts";
import { gain, helpAgainstRival, standingIn } from "../../chase/teams.ts";
import { startEffect } from "../../engine/effects.ts";
import { extra, rollPlain, testStat } from "../../engine/rolls.ts";
import type { Attack, Entry } from "../../engine/types.ts";
import { plainAttack, rollAttack } from "../../fight/attack.ts";
import { harm } from "../../fight/damage.ts";
import { rollDefence } from "../../fight/defence.ts";
import { teamOf } from "../../model/track.ts";

export const pursuerManoeuvres = {
  abalroar: {
    kind: "manoeuvre",
    name: { pt: "Abalroar", en: "Ram" },
    manoeuvre: {
      side: "pursuer",
      gap: { min: 5 },
      errata: { max: 5 },
      wins: true,
      effect(run, { id, own, other }) {
        const attack: Attack = {
          ...plainAttack(own.body, "F"),
          criticalFrom: 5,
          changes: [{ source: id, on: "F", add: 2 }],
        };
        const fa = rollAttack(run, { person: own.runner, body: own.body }, attack, "ram/fa", other.runner).total;
        const margin = fa - rollDefence(run, other.body, attack, "ram/fd", own.runner);
        harm(run, { target: other.body, attacker: own.body, attack, margin, step: "ram" });
      },
    },
  },
  arrancada: {
    kind: "manoeuvre",
    name: { pt: "Arrancada", en: "Burst" },
    manoeuvre: {
      side: "pursuer",
      effect(run, { id, own, margin }) {
        gain(run, own, margin + 1, id);
        startEffect(run, own.runner, { id });
      },
    },
    active: {
      visible: true,
      endsOn: ["contests", "encounterEnds"],
      changes: (_, { kind }) => (kind === "contest" ? [{ on: "FA", add: -1 }] : []),
    },
  },
  atropelar: {
    kind: "manoeuvre",
    name: { pt: "Atropelar", en: "Run Down" },
    manoeuvre: {
      side: "pursuer",
      gap: { max: 2 },
      wins: true,
      effect(run, { other, critical }) {
        if (!critical) return;
        const margin = hit(run, other, "run-down", true);
        const onFoot = other.body.id === other.runner.id;
        if (!onFoot) harm(run, { target: other.body, margin, step: "run-down" });
        for (const target of onFoot ? [other.runner] : standingIn(run, other.team)) {
          const step = `run-down:${target.id}`;
          harm(run, { target, margin, step, halved: dodgesForHalf(run, other, target, margin, step) });
        }
      },
    },
  },
  emparelhar: {
    kind: "manoeuvre",
    name: { pt: "Emparelhar", en: "Pull Alongside" },
    manoeuvre: {
      side: "pursuer",
      gap: { max: 5 },
      effect(run, success) {
        const { id, own } = success;
        gain(run, own, 1, id);
        helpAgainstRival(run, own.runner, success);
      },
    },
    active: {
      visible: true,
      changes(owned, situation, context) {
        const { encounter, characters } = context.game;
        const riders = encounter?.kind === "chase" ? teamOf(encounter, owned.self.id)?.riders : undefined;
        const add = riders?.filter((id) => !characters[id]?.fallen).length;
        return isAttackOnRival(context, owned, situation) ? [{ on: "FA", add }] : [];
      },
    },
  },
  encurralar: {
    kind: "manoeuvre",
    name: { pt: "Encurralar", en: "Corner" },
    manoeuvre: {
      side: "pursuer",
      gap: { max: 5 },
      wins: true,
      effect(run, { own, other, critical }) {
        for (const by of critical ? [own.runner, ...standingIn(run, other.team)] : []) {
          const step = `corner:${by.id}`;
          if (testStat(run, `${step}/test`, by, "H")) continue;
          const margin = rollPlain(run, { step: `${step}/damage`, by, purpose: "damage", count: 1 });
          harm(run, { target: by, margin, step });
        }
      },
    },
  },
  fechada: {
    kind: "manoeuvre",
    name: { pt: "Fechada", en: "Cut Off" },
    manoeuvre: {
      side: "pursuer",
      gap: { max: 2 },
      wins: true,
      effect(run, { id, own, other }) {
        if (steers(run, other, "cut-off/test", "hard")) return;
        const call = { step: "cut-off/damage", by: other.runner, purpose: "damage", count: 2 } as const;
        const margin = rollPlain(run, call, extra(id, 2));
        for (const side of [other, own]) {
          const step = `cut-off:${side.role}`;
          harm(run, { target: side.body, margin, step, halved: dodgesForHalf(run, side, side.runner, margin, step) });
        }
      },
    },
  },
  interceptar: {
    kind: "manoeuvre",
    name: { pt: "Interceptar", en: "Intercept" },
    manoeuvre: {
      side: "pursuer",
      effect(run, { id, own, margin }) {
        gain(run, own, 2 * margin, id);
        crashCheck(run, own, { provoked: false });
      },
    },
  },
  pastorear: {
    kind: "manoeuvre",
    name: { pt: "Pastorear", en: "Herd" },
    manoeuvre: {
      side: "pursuer",
      gap: { max: 10 },
      effect(run, { id, own, other, margin, critical, keepTerrain }) {
        const tightens = critical && !keepTerrain;
        const { terrain } = own.chase;
        gain(run, own, 1, id);
        if (tightens && terrain !== "tight") {
          run.emit({ type: "TerrainChanged", terrain: terrain === "open" ? "closed" : "tight" });
        }
        const pressure = margin > 3 ? [{ source: id, value: 3 - margin, of: own.runner.id }] : [];
        crashCheck(run, other, { provoked: true, terms: [...pressure, ...extra("terrain", tightens ? -2 : 0)] });
        crashCheck(run, own, { provoked: false });
      },
    },
  },
} satisfies Record<string, Entry>;
