import { transition } from "xstate";
import { type ChasePhase, chaseMachine } from "../chase/machine.ts";
import type { GameEvent } from "../events.ts";
import { type FightPhase, fightMachine } from "../fight/machine.ts";
import type { Table } from "../table.ts";

export type Phase = `${FightPhase | ChasePhase}${"" | "Due"}`;

type Type = GameEvent["type"];

export const machines = { fight: fightMachine, chase: chaseMachine };

// The machines have no context or guards, so each answer holds for ever; asking XState costs more than a whole event.
const answers = { fight: new Map<Phase, Map<Type, Phase | null>>(), chase: new Map<Phase, Map<Type, Phase | null>>() };

function ask(kind: keyof typeof machines, phase: Phase, type: Type): Phase | null {
  const machine = machines[kind];
  if (!(phase in machine.states)) return null;
  const snapshot = machine.resolveState({ value: phase, context: {} });
  return snapshot.can({ type }) ? (transition(machine, snapshot, { type })[0].value as Phase) : null;
}

/** The phase that an event leads to, or null if the turn machine does not allow it now. */
export function nextPhase({ encounter, phase }: Pick<Table, "encounter" | "phase">, type: Type): Phase | null {
  const kind = type === "FightStarted" ? "fight" : type === "ChaseStarted" ? "chase" : (encounter?.kind ?? "fight");
  let known = answers[kind].get(phase);
  if (!known) {
    known = new Map();
    answers[kind].set(phase, known);
  }
  let next = known.get(type);
  if (next === undefined) {
    next = ask(kind, phase, type);
    known.set(type, next);
  }
  return next;
}
