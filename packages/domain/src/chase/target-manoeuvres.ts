import type { Act } from "../action/act.ts";
import { startEffect } from "../action/effects.ts";
import type { Entry } from "../action/rulebook.ts";
import type { Term } from "../vocabulary.ts";
import type { Success } from "./contest.ts";
import { crashCheck } from "./crashes.ts";
import { gain, requireChase, sideAt, standingOn } from "./runners.ts";

function bothCheck(act: Act, { own, other }: Success, pursuerTerms: Term[] = []): void {
  crashCheck(act, own, { provoked: false });
  crashCheck(act, other, { provoked: true, terms: pursuerTerms });
}

export const running = {
  correr: {
    kind: "manoeuvre",
    name: { pt: "Correr", en: "Run" },
    manoeuvre: { side: "either", effect: (act, { id, own, margin }) => gain(act, own, margin, id) },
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
      effect(act, { id, own, margin }) {
        gain(act, own, 2 * margin, id);
        startEffect(act, own.runner, { id, lastRound: own.chase.round });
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
      effect(act, { id, own }) {
        gain(act, own, 1, id);
        for (const person of standingOn(act, own)) startEffect(act, person, { id, lastRound: own.chase.round });
      },
    },
    active: {
      visible: true,
      changes: (_, { kind }) => (kind === "attack" ? [{ on: "FA", add: 2 }] : []),
      on: {
        hurts(act, _, { step, other }) {
          const pursuer = sideAt(act, requireChase(act), 0);
          if (other?.id !== pursuer.runner.id && other?.id !== pursuer.body.id) return;
          crashCheck(act, pursuer, { provoked: true, step });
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
      effect(act, { other, critical }) {
        if (critical) crashCheck(act, other, { provoked: true });
      },
    },
  },
  isca: {
    kind: "manoeuvre",
    name: { pt: "Isca", en: "Lure" },
    manoeuvre: {
      side: "target",
      effect(act, success) {
        const { id, own, margin } = success;
        gain(act, own, 1, id);
        bothCheck(act, success, [{ source: id, value: -margin, of: own.runner.id }]);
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
    manoeuvre: { side: "target", effect: (act, { id, own, margin }) => gain(act, own, margin + 2, id) },
  },
  ziguezague: {
    kind: "manoeuvre",
    name: { pt: "Ziguezague", en: "Zigzag" },
    aliases: ["Zigue-zague"],
    manoeuvre: {
      side: "target",
      effect(act, { id, own, other, margin }) {
        gain(act, own, 2 * margin, id);
        crashCheck(act, other, { provoked: true });
      },
    },
  },
} satisfies Record<string, Entry>;
