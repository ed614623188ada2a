import { type ChasePhase, chaseChart } from "../chase/machine.ts";
import type { GameEvent } from "../events.ts";
import { type FightPhase, fightChart } from "../fight/machine.ts";
import type { Table } from "../table.ts";

export type Phase = `${FightPhase | ChasePhase}${"" | "Due"}`;

type Type = GameEvent["type"];

/** The machine that an event is put to. */
export const kindOf = ({ encounter }: Pick<Table, "encounter">, type: Type): "fight" | "chase" =>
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
export const nextPhase = (table: Pick<Table, "encounter" | "phase">, type: Type): Phase | null =>
  (kindOf(table, type) === "fight" ? fight : chase).get(table.phase)?.get(type) ?? null;
