import { type Character, participantOf, running, takesPart } from "../model/state.ts";
import { endEffect, startEffect } from "./effects.ts";
import { effectOn } from "./owned-entries.ts";
import { rollPlain } from "./rolls.ts";
import type { ActionRun } from "./types.ts";

const byFace = ["muito-fraco", "inconsciente", "inconsciente", "quase-morto", "quase-morto", "morto"] as const;

/** Ends what an earlier death test left on one who has now died of something else. */
export function endDying(run: ActionRun, who: Character): void {
  for (const id of byFace) if (id !== "morto") endEffect(run, who, id);
}

/** The optional death test, on reaching 0 PV and on damage after that. The worse result stands. */
export function deathTest(run: ActionRun, who: Character, step: string): void {
  const isVehicle = takesPart(run.game, who.id) && !participantOf(running(run.game), who.id);
  if (!run.game.rules.includes("death") || isVehicle || effectOn(who, "morto")) return;
  const face = rollPlain(run, { step: `${step}/death`, by: who, purpose: "death", count: 1 });
  const id = byFace[face - 1] ?? "morto";
  const present = byFace.find((state) => effectOn(who, state));
  if (present && byFace.indexOf(present) >= byFace.indexOf(id)) return;
  const dying = id === "quase-morto";
  const level = dying ? rollPlain(run, { step: `${step}/dying`, by: who, purpose: "death", count: 2 }) : undefined;
  if (present) endEffect(run, who, present);
  startEffect(run, who, { id, ...(level && { level }) });
}
