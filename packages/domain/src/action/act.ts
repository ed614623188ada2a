import { allows } from "../encounter/machines.ts";
import type { GameEvent } from "../events.ts";
import { evolve } from "../evolve.ts";
import { limits } from "../limits.ts";
import { type Refusal, refuse } from "../refusals.ts";
import { type Character, isStanding, namesOf, running, type Table } from "../table.ts";
import type { Due, Id, Purpose } from "../vocabulary.ts";
import type { Rulebook, Scene } from "./rulebook.ts";

/** A roll that the rules ask for. `step` names its place in the action, and a die belongs to that name for ever. */
export interface Call {
  step: string;
  by: Character | null;
  purpose: Purpose;
  count: number;
}

export interface Thrown {
  roll: number;
  faces: number[];
  secret?: true;
}

/** A defender's chance to react. Each reaction comes with what hinders it, or with nothing if it is possible. */
export interface Offer {
  /** Which blow of the action it is, from 1. */
  blow: number;
  by: Character;
  hindrances: Map<string, Refusal | undefined>;
}

/** Where an action gets its dice and choices. With no answer, the action stops there and the roll is due. */
export interface Answers {
  die(call: Call): Thrown | undefined;
  reaction(offer: Offer): string | undefined;
}

export const possibleIn = ({ hindrances }: Offer): string[] =>
  [...hindrances.keys()].filter((reaction) => !hindrances.get(reaction));

/** Unwinds an action that has to wait for somebody. It is run again from its start when the answer comes. */
export class Waiting {
  readonly due: Due;
  constructor(due: Due) {
    this.due = due;
  }
}

/** One action under way. Rules read `table`, which every event changes as it is emitted. */
export class Act implements Scene {
  readonly table: Table;
  readonly book: Rulebook;
  readonly events: GameEvent[] = [];
  /** The traits that the declaration names, each with whose it is. */
  readonly invoked = new Map<string, Id>();
  /** Whether a total that the players cannot see has come into it: its margins are then secret too. */
  secret = false;
  readonly #answers: Answers;
  #dice = 0;

  constructor(table: Table, book: Rulebook, answers: Answers) {
    this.table = table;
    this.book = book;
    this.#answers = answers;
  }

  /** Refuses the action unless the turn machine allows such an event now. */
  allow(type: GameEvent["type"]): void {
    if (!allows(this.table, type)) refuse(outOfPhase(this.table, type));
  }

  emit(event: GameEvent): void {
    this.allow(event.type);
    evolve(this.table, event);
    this.events.push(event);
  }

  character(id: Id): Character {
    return this.table.characters[id] ?? refuse({ code: "unknown-character" });
  }

  die(call: Call): Thrown {
    this.#dice += call.count;
    if (this.#dice > limits.dice) refuse({ code: "over-limit", limit: "dice" });
    const die = this.#answers.die(call);
    if (!die) throw new Waiting({ by: call.by?.id ?? null, purpose: call.purpose, count: call.count });
    if (die.secret) this.secret = true;
    return die;
  }

  reaction(offer: Offer): string {
    const chosen = this.#answers.reaction(offer);
    if (!chosen)
      throw new Waiting({ by: offer.by.id, purpose: "fd", count: 1, reactions: possibleIn(offer), blow: offer.blow });
    return chosen;
  }
}

export function rollDue({ characters }: Table, { by, purpose }: Due): Refusal {
  return { code: "roll-due", name: (by && characters[by]?.name) ?? null, purpose };
}

/** Says why the turn machine does not take an event. */
function outOfPhase(table: Table, type: GameEvent["type"]): Refusal {
  const encounter = running(table);
  if (type === "RulesChosen" && table.encounter) return { code: "rules-fixed" };
  if (table.due) return rollDue(table, table.due);
  if (!encounter) return { code: "no-encounter" };
  if (type === "FightStarted" || type === "ChaseStarted" || type === "Rested") return { code: "encounter-running" };
  if (type === "InitiativeRolled") return { code: "initiative-done" };
  if (encounter.kind === "chase" && type.startsWith("Fighter")) return { code: "only-in-fight" };
  if (encounter.kind === "fight" && (type === "ManoeuvreDeclared" || type === "ObstacleMet")) {
    return { code: "only-in-chase" };
  }
  if (table.phase !== "initiative") return { code: "runners-first", names: namesOf(encounter, encounter.toAct) };
  const late = encounter.participants.filter((one) => !one.initiative && isStanding(table, one));
  return { code: "initiative-pending", names: late.map(({ name }) => name) };
}
