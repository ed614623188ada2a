import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from "xstate";
import type { GameContext, TurnEvent } from "../engine/types.ts";
import type { GameEvent } from "../model/events.ts";
import { refuse } from "../model/refusals.ts";
import { running } from "../model/state.ts";
import { betweenEncountersMachine } from "./between-encounters-machine.ts";
import { chaseMachine } from "./chase-machine.ts";
import { fightMachine } from "./fight-machine.ts";
import { turnRefusals } from "./guards.ts";

/** @internal It is left out of the published types, which would otherwise bring in those of XState. */
export const machines = { fight: fightMachine, chase: chaseMachine, between: betweenEncountersMachine };

const eventsUnder = (node: AnyStateNode): string[] => [
  ...node.transitions.keys(),
  ...Object.values(node.states).flatMap(eventsUnder),
];

const turnEvents = new Set(Object.values(machines).flatMap(({ root }) => eventsUnder(root)));

/** An event that no machine names is a fact about a character or a die, which may come in any phase. */
export const isTurnEvent = ({ type }: GameEvent): boolean => turnEvents.has(type);

/** Each state is resolved once, which saves a fifth of a simulation. The context is never kept with it. */
const states = new Map<string, AnyMachineSnapshot>();

/** The transitions that an event takes, in the machine and the state that the game is in. */
function transitionsOf(context: GameContext, event: TurnEvent): { meta?: { refusal: keyof typeof turnRefusals } }[] {
  const { phase, due } = context.game;
  const machine: AnyStateMachine = machines[running(context.game)?.kind ?? "between"];
  const key = `${machine.id} ${phase} ${due !== null}`;
  const state = states.get(key) ?? machine.resolveState({ value: { phase, roll: due ? "due" : "none" }, context: {} });
  states.set(key, state);
  return machine.getTransitionData({ ...state, context }, event);
}

export function turnAllows(context: GameContext, event: TurnEvent): boolean {
  const transitions = transitionsOf(context, event);
  return transitions.length > 0 && transitions.every(({ meta }) => !meta);
}

/** Refuses the command, with the machine's own reason, unless the machine takes the event. */
export function requireTurn(context: GameContext, event: TurnEvent): void {
  const transitions = transitionsOf(context, event);
  if (transitions.length === 0) throw new Error(`The rules gave ${event.type} in the phase ${context.game.phase}`);
  for (const { meta } of transitions) if (meta) refuse(turnRefusals[meta.refusal]({ context, event }));
}
