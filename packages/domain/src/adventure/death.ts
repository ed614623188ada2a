import type { Act } from "../action/act.ts";
import { endEffect, lastOf, startEffect } from "../action/effects.ts";
import { rollPlain } from "../action/rolls.ts";
import { type Entry, effectOn } from "../action/rulebook.ts";
import { type Character, participantOf, running, takesPart } from "../table.ts";

const byFace = ["muito-fraco", "inconsciente", "inconsciente", "quase-morto", "quase-morto", "morto"] as const;

/** The optional death test, on reaching 0 PV and on damage after that. The worse result stands. */
export function deathTest(act: Act, who: Character, step: string): void {
  const isVehicle = takesPart(act.table, who.id) && !participantOf(running(act.table), who.id);
  if (!act.table.rules.includes("death") || isVehicle) return;
  const face = rollPlain(act, { step: `${step}/death`, by: who, purpose: "death", count: 1 });
  const id = byFace[face - 1] ?? "morto";
  const present = byFace.find((state) => effectOn(who, state));
  if (present && byFace.indexOf(present) >= byFace.indexOf(id)) return;
  const dying = id === "quase-morto";
  const level = dying ? rollPlain(act, { step: `${step}/dying`, by: who, purpose: "death", count: 2 }) : undefined;
  if (present) endEffect(act, who, present);
  startEffect(act, who, { id, ...(level && { level }) });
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
        roundStarts(act, { id, self, level }) {
          // Ruling: the count runs only while the encounter that the character is in does.
          if (!takesPart(act.table, self.id) || lastOf(act, 1) === 1) return;
          if (level > 1) return startEffect(act, self, { id, level: level - 1 });
          endEffect(act, self, id);
          startEffect(act, self, { id: "morto" });
        },
      },
    },
  },
  morto: { kind: "condition", name: { pt: "Morto", en: "Dead" }, active: { dead: true, endsOn: [] } },
} satisfies Record<string, Entry>;
