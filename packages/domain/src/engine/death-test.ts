import { type Character, participantOf, running, takesPart } from "../model/state.ts";
import type { ActionRun } from "./action-run.ts";
import { endEffect, lastRoundOf, startEffect } from "./effects.ts";
import { rollPlain } from "./rolls.ts";
import { type Entry, effectOn } from "./types.ts";

const byFace = ["muito-fraco", "inconsciente", "inconsciente", "quase-morto", "quase-morto", "morto"] as const;

/** The optional death test, on reaching 0 PV and on damage after that. The worse result stands. */
export function deathTest(run: ActionRun, who: Character, step: string): void {
  const isVehicle = takesPart(run.game, who.id) && !participantOf(running(run.game), who.id);
  if (!run.game.rules.includes("death") || isVehicle) return;
  const face = rollPlain(run, { step: `${step}/death`, by: who, purpose: "death", count: 1 });
  const id = byFace[face - 1] ?? "morto";
  const present = byFace.find((state) => effectOn(who, state));
  if (present && byFace.indexOf(present) >= byFace.indexOf(id)) return;
  const dying = id === "quase-morto";
  const level = dying ? rollPlain(run, { step: `${step}/dying`, by: who, purpose: "death", count: 2 }) : undefined;
  if (present) endEffect(run, who, present);
  startEffect(run, who, { id, ...(level && { level }) });
}

export const deathConditions = {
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
