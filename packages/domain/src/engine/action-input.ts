import type { Refusal } from "../model/refusals.ts";
import type { Character } from "../model/state.ts";
import type { Purpose } from "../model/vocabulary.ts";

/** A roll that the rules ask for. `step` names its place in the action, and its die keeps that name through any ruling. */
export interface RollRequest {
  step: string;
  by: Character | null;
  purpose: Purpose;
  count: number;
  /** The dice restore PV or PM. Their purpose is "damage" all the same. */
  healing?: true;
  /** The group that shares this die, as the command names it. */
  group?: string;
}

/** A step's name within one part of an action, such as one member's of a group. The start of a turn belongs to no part. */
export const stepIn = (part: string, step: string): string => (step.startsWith("turn:") ? step : `${part}/${step}`);

export interface RolledDice {
  roll: number;
  faces: number[];
  secret?: true;
}

/** A defender's chance to react. Each reaction comes with why it would be refused, or with nothing if it is possible. */
export interface ReactionOffer {
  /** Which blow of the action it is, from 1. */
  blow: number;
  /** The names under which the choice is kept, and the die that a dodge would take. */
  step: string;
  dodgeStep: string;
  by: Character;
  hindrances: Map<string, Refusal | undefined>;
}

/** Where an action gets its dice and choices. With no answer, the action stops there and the roll is due. */
export interface ActionInput {
  die(request: RollRequest): RolledDice | undefined;
  reaction(offer: ReactionOffer): string | undefined;
}

/** Stops an action at its first roll, which is as far as its legality and its cost are decided. */
export const noInput: ActionInput = { die: () => undefined, reaction: () => undefined };

export const possibleIn = ({ hindrances }: ReactionOffer): string[] =>
  [...hindrances.keys()].filter((reaction) => !hindrances.get(reaction));
