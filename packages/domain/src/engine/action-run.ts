import { allows } from "../machines/check-turn.ts";
import type { GameEvent } from "../model/events.ts";
import { evolve } from "../model/evolve.ts";
import { limits } from "../model/limits.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import { type Character, type GameState, isStanding, namesOf, running } from "../model/state.ts";
import type { Due } from "../model/value-schemas.ts";
import type { Id, Purpose } from "../model/vocabulary.ts";
import type { GameContext, Rulebook } from "./types.ts";

/** A roll that the rules ask for. `step` names its place in the action, and a die belongs to that name for ever. */
export interface RollRequest {
  step: string;
  by: Character | null;
  purpose: Purpose;
  count: number;
}

export interface RolledDice {
  roll: number;
  faces: number[];
  secret?: true;
}

/** A defender's chance to react. Each reaction comes with what hinders it, or with nothing if it is possible. */
export interface ReactionOffer {
  /** Which blow of the action it is, from 1. */
  blow: number;
  by: Character;
  hindrances: Map<string, Refusal | undefined>;
}

/** Where an action gets its dice and choices. With no answer, the action stops there and the roll is due. */
export interface ActionInput {
  die(call: RollRequest): RolledDice | undefined;
  reaction(offer: ReactionOffer): string | undefined;
}

export const possibleIn = ({ hindrances }: ReactionOffer): string[] =>
  [...hindrances.keys()].filter((reaction) => !hindrances.get(reaction));

/** Unwinds an action that has to wait for somebody. It is run again from its start when the answer comes. */
export class RollAwaited {
  readonly due: Due;
  constructor(due: Due) {
    this.due = due;
  }
}

/** One action under way. Rules read `table`, which every event changes as it is emitted. */
export class ActionRun implements GameContext {
  readonly game: GameState;
  readonly rulebook: Rulebook;
  readonly events: GameEvent[] = [];
  /** The traits that the declaration names, each with whose it is. */
  readonly invoked = new Map<string, Id>();
  /** Whether a total that the players cannot see has come into it: its margins are then secret too. */
  secret = false;
  readonly #answers: ActionInput;
  #dice = 0;

  constructor(game: GameState, rulebook: Rulebook, answers: ActionInput) {
    this.game = game;
    this.rulebook = rulebook;
    this.#answers = answers;
  }

  /** Refuses the action unless the turn machine allows such an event now. */
  allow(type: GameEvent["type"]): void {
    if (!allows(this.game, type)) refuse(outOfPhase(this.game, type));
  }

  emit(event: GameEvent): void {
    this.allow(event.type);
    evolve(this.game, event);
    this.events.push(event);
  }

  character(id: Id): Character {
    return this.game.characters[id] ?? refuse({ code: "unknown-character" });
  }

  die(call: RollRequest): RolledDice {
    this.#dice += call.count;
    if (this.#dice > limits.dice) refuse({ code: "over-limit", limit: "dice" });
    const die = this.#answers.die(call);
    if (!die) throw new RollAwaited({ by: call.by?.id ?? null, purpose: call.purpose, count: call.count });
    if (die.secret) this.secret = true;
    return die;
  }

  reaction(offer: ReactionOffer): string {
    const chosen = this.#answers.reaction(offer);
    if (!chosen)
      throw new RollAwaited({
        by: offer.by.id,
        purpose: "fd",
        count: 1,
        reactions: possibleIn(offer),
        blow: offer.blow,
      });
    return chosen;
  }
}

export function rollDue({ characters }: GameState, { by, purpose }: Due): Refusal {
  return { code: "roll-due", name: (by && characters[by]?.name) ?? null, purpose };
}

/** Says why the turn machine does not take an event. */
function outOfPhase(game: GameState, type: GameEvent["type"]): Refusal {
  const encounter = running(game);
  if (type === "RulesChosen" && game.encounter) return { code: "rules-fixed" };
  if (game.due) return rollDue(game, game.due);
  if (!encounter) return { code: "no-encounter" };
  if (type === "FightStarted" || type === "ChaseStarted" || type === "Rested") return { code: "encounter-running" };
  if (type === "InitiativeRolled") return { code: "initiative-done" };
  if (encounter.kind === "chase" && type.startsWith("Fighter")) return { code: "only-in-fight" };
  if (encounter.kind === "fight" && (type === "ManoeuvreDeclared" || type === "ObstacleMet")) {
    return { code: "only-in-chase" };
  }
  if (game.phase !== "initiative") return { code: "runners-first", names: namesOf(encounter, encounter.toAct) };
  const late = encounter.participants.filter((one) => !one.initiative && isStanding(game, one));
  return { code: "initiative-pending", names: late.map(({ name }) => name) };
}
