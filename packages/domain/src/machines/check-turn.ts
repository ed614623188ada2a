import { createMachine } from "xstate";
import { kindOf, type Phase } from "../encounter/phases.ts";
import type { GameEvent } from "../model/events.ts";
import type { GameState } from "../model/state.ts";
import { chaseChart } from "./chase-machine.ts";
import { fightChart } from "./fight-machine.ts";

type Type = GameEvent["type"];

export const machines = { fight: createMachine(fightChart), chase: createMachine(chaseChart) };

// The machines have no context or guards, so each answer holds for ever; asking XState costs more than a whole event.
const answers = { fight: new Map<Phase, Map<Type, boolean>>(), chase: new Map<Phase, Map<Type, boolean>>() };

function ask(kind: keyof typeof machines, phase: Phase, type: Type): boolean {
  const machine = machines[kind];
  return phase in machine.states && machine.resolveState({ value: phase, context: {} }).can({ type });
}

/** Whether the turn machine allows such an event now. */
export function allows(game: Pick<GameState, "encounter" | "phase">, type: Type): boolean {
  const [kind, phase] = [kindOf(game, type), game.phase];
  let known = answers[kind].get(phase);
  if (!known) {
    known = new Map();
    answers[kind].set(phase, known);
  }
  let allowed = known.get(type);
  if (allowed === undefined) {
    allowed = ask(kind, phase, type);
    known.set(type, allowed);
  }
  return allowed;
}
