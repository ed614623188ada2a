import { createMachine } from "xstate";
import { chaseChart } from "../chase/machine.ts";
import type { GameEvent } from "../events.ts";
import { fightChart } from "../fight/machine.ts";
import type { Table } from "../table.ts";
import { kindOf, type Phase } from "./phases.ts";

type Type = GameEvent["type"];

export const machines = { fight: createMachine(fightChart), chase: createMachine(chaseChart) };

// The machines have no context or guards, so each answer holds for ever; asking XState costs more than a whole event.
const answers = { fight: new Map<Phase, Map<Type, boolean>>(), chase: new Map<Phase, Map<Type, boolean>>() };

function ask(kind: keyof typeof machines, phase: Phase, type: Type): boolean {
  const machine = machines[kind];
  return phase in machine.states && machine.resolveState({ value: phase, context: {} }).can({ type });
}

/** Whether the turn machine allows such an event now. */
export function allows(table: Pick<Table, "encounter" | "phase">, type: Type): boolean {
  const [kind, phase] = [kindOf(table, type), table.phase];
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
