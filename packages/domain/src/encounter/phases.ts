import { type ChasePhase, chaseChart } from "../machines/chase-machine.ts";
import { type FightPhase, fightChart } from "../machines/fight-machine.ts";
import type { GameEvent } from "../model/events.ts";
import type { GameState } from "../model/state.ts";

export type Phase = `${FightPhase | ChasePhase}${"" | "Due"}`;

type Type = GameEvent["type"];

/** The machine that an event is put to. */
export const kindOf = ({ encounter }: Pick<GameState, "encounter">, type: Type): "fight" | "chase" =>
  type === "FightStarted" ? "fight" : type === "ChaseStarted" ? "chase" : (encounter?.kind ?? "fight");

// `chart` names every state after a phase, and every arrow leads to a state.
const arrowsOf = ({ states }: typeof fightChart) =>
  new Map(Object.entries(states).map(([phase, { on }]) => [phase, new Map(Object.entries(on))])) as Map<
    Phase,
    Map<Type, Phase>
  >;

const [fight, chase] = [arrowsOf(fightChart), arrowsOf(chaseChart)];

/**
 * The phase that an event leads to, or null if it leads nowhere. It follows the machines' charts without running them:
 * a stored event was allowed when it was decided, and starting XState takes longer than a whole replay from a snapshot.
 */
export const nextPhase = (game: Pick<GameState, "encounter" | "phase">, type: Type): Phase | null =>
  (kindOf(game, type) === "fight" ? fight : chase).get(game.phase)?.get(type) ?? null;
