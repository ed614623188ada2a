import { isAttackOnRival } from "../../chase/attacks.ts";
import { crashCheck } from "../../chase/crashes.ts";
import { gain, helpAgainstRival, requireChase, requireTeam, sideOf, standingIn } from "../../chase/teams.ts";
import { startEffect } from "../../engine/effects.ts";
import type { ActionRun, Entry, Success } from "../../engine/types.ts";
import type { Term } from "../../model/value-schemas.ts";

function bothCheck(run: ActionRun, { own, other }: Success, pursuerTerms: Term[] = []): void {
  crashCheck(run, own, { provoked: false });
  crashCheck(run, other, { provoked: true, terms: pursuerTerms });
}

export const eitherSideManoeuvres = {
  correr: {
    kind: "manoeuvre",
    name: { pt: "Correr", en: "Run" },
    manoeuvre: { side: "either", effect: (run, { id, own, margin }) => gain(run, own, margin, id) },
  },
} satisfies Record<string, Entry>;

export const targetManoeuvres = {
  "cavalo-de-pau": {
    kind: "manoeuvre",
    name: { pt: "Cavalo-de-pau", en: "Handbrake Turn" },
    manoeuvre: {
      side: "target",
      gap: { min: 10 },
      errata: { max: 10 },
      effect(run, { id, own, margin }) {
        gain(run, own, 2 * margin, id);
        startEffect(run, own.runner, { id, lastRound: own.chase.round });
      },
    },
    active: { visible: true, losesTurn: true },
  },
  "curva-fechada": {
    kind: "manoeuvre",
    name: { pt: "Curva Fechada", en: "Hairpin" },
    manoeuvre: { side: "target", gap: { min: 20 }, wins: true, effect: bothCheck },
  },
  desaparecer: {
    kind: "manoeuvre",
    name: { pt: "Desaparecer", en: "Vanish" },
    manoeuvre: { side: "target", gap: { min: 20 }, wins: true },
  },
  emboscada: {
    kind: "manoeuvre",
    name: { pt: "Emboscada", en: "Ambush" },
    manoeuvre: {
      side: "target",
      gap: { max: 10 },
      effect(run, success) {
        const { id, own } = success;
        gain(run, own, 1, id);
        for (const person of standingIn(run, own.team)) helpAgainstRival(run, person, success);
      },
    },
    active: {
      visible: true,
      changes: (owned, situation, context) =>
        isAttackOnRival(context, owned, situation) ? [{ on: "FA", add: 2 }] : [],
      on: {
        hurts(run, owned, { step, other }) {
          if (!other || !isAttackOnRival(run, owned, { kind: "attack", foe: other })) return;
          const chase = requireChase(run);
          const [own, rival] = [requireTeam(chase, owned.self), requireTeam(chase, other)];
          if (rival.riders.includes(other.id)) return;
          crashCheck(run, sideOf(run, chase, rival, "pursuer", own), { provoked: true, step });
        },
      },
    },
  },
  facanha: {
    kind: "manoeuvre",
    name: { pt: "Façanha", en: "Stunt" },
    manoeuvre: {
      side: "target",
      gap: { min: 20 },
      wins: true,
      effect(run, { other, critical }) {
        if (critical) crashCheck(run, other, { provoked: true });
      },
    },
  },
  isca: {
    kind: "manoeuvre",
    name: { pt: "Isca", en: "Lure" },
    manoeuvre: {
      side: "target",
      effect(run, success) {
        const { id, own, margin } = success;
        gain(run, own, 1, id);
        bothCheck(run, success, [{ source: id, value: -margin, of: own.runner.id }]);
      },
    },
  },
  "obstaculo-a-frente": {
    kind: "manoeuvre",
    name: { pt: "Obstáculo à frente", en: "Obstacle Ahead" },
    manoeuvre: { side: "target", gap: { min: 25 }, wins: true, effect: bothCheck },
  },
  "pe-na-tabua": {
    kind: "manoeuvre",
    name: { pt: "Pé na Tábua", en: "Floor It" },
    manoeuvre: { side: "target", effect: (run, { id, own, margin }) => gain(run, own, margin + 2, id) },
  },
  ziguezague: {
    kind: "manoeuvre",
    name: { pt: "Ziguezague", en: "Zigzag" },
    aliases: ["Zigue-zague"],
    manoeuvre: {
      side: "target",
      effect(run, { id, own, other, margin }) {
        gain(run, own, 2 * margin, id);
        crashCheck(run, other, { provoked: true });
      },
    },
  },
} satisfies Record<string, Entry>;
