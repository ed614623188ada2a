import {
  type ActionInput,
  currentRules,
  type Declaration,
  entriesNamed,
  type Id,
  possibleIn,
  type Reaction,
  type ReactionOffer,
  type Refusal,
  type RolledDice,
  type RollRequest,
  refuse,
} from "@sumula/domain";
import type { Die } from "../event-store/commit.ts";
import type { DiceSource } from "./dice-source.ts";

/** The key of a die within its action. A step that comes to need another number of dice is another roll. */
const keyOf = ({ step, count }: Pick<RollRequest, "step" | "count">): string =>
  count === 1 ? step : `${step}*${count}`;

export interface Drawing {
  action: number;
  pace: NonNullable<Declaration["pace"]>;
  /** Whose roll a "step" makes. */
  actor?: Id | null;
  /** The actor was asked for this roll, so a missing physical die is an error. */
  asked?: boolean;
  reactions?: Reaction[];
  /** What the action already has. */
  dice?: ReadonlyMap<string, RolledDice>;
  choices?: ReadonlyMap<string, string>;
  late?: boolean;
  /** The line was typed anew: its dice take the place of the old. */
  overrides?: boolean;
}

/** Answers one action's calls: from the dice that it already has, then from the cup. */
export class ActionDice implements ActionInput {
  readonly dice: Die[] = [];
  readonly choices: Record<string, string> = {};
  readonly #diceSource: DiceSource;
  readonly #drawing: Drawing;
  readonly #wishes: (Reaction & { met: boolean; hindrance?: Refusal })[];
  #dodgeHindrance?: Refusal;

  constructor(diceSource: DiceSource, drawing: Drawing) {
    this.#diceSource = diceSource;
    this.#drawing = drawing;
    this.#wishes = (drawing.reactions ?? []).map(({ reaction, ...when }) => ({
      reaction: entriesNamed(currentRules, reaction)[0]?.id ?? reaction,
      ...when,
      met: reaction === "none",
    }));
  }

  #isActorsStep(by: Id | null): boolean {
    return this.dice.length === 0 && this.#drawing.actor === by;
  }

  die(call: RollRequest): RolledDice | undefined {
    const { action, pace, asked, late, overrides, dice } = this.#drawing;
    const step = keyOf(call);
    const by = call.by?.id ?? null;
    const old = dice?.get(step);
    if (old && !overrides) return old;
    if (pace === "step" && !this.#isActorsStep(by)) return undefined;
    const given = this.#diceSource.take(call);
    if (old && (!given || given.join() === old.faces.join())) return old;
    if (!given && (pace === "given" || (pace === "step" && this.#diceSource.physical && !asked))) return undefined;

    const secret = old ? old.secret === true : this.#diceSource.isSecret(call);
    const wanted = { name: call.by?.name ?? null, by, purpose: call.purpose, count: call.count };
    const cast = given ? ({ faces: given, source: "table" } as const) : this.#diceSource.draw(wanted, secret);
    if (!cast) return undefined;
    const roll = old?.roll ?? this.#diceSource.nextRoll();
    const die = { roll, action, step, ...cast, ...(secret && { secret }), ...(late && !old && { late }) };
    this.dice.push(die);
    return die;
  }

  reaction(offer: ReactionOffer): string | undefined {
    const step = `reaction:${offer.blow}`;
    const made = this.#drawing.choices?.get(step);
    if (made) {
      const hindrance = made === "none" ? undefined : this.#hindranceTo(made, offer);
      return hindrance ? refuse(hindrance) : made;
    }
    const { pace } = this.#drawing;
    const mayChoose = pace !== "step" || this.#isActorsStep(offer.by.id);
    const chosen = mayChoose ? (this.#wished(offer) ?? this.#implied(offer)) : undefined;
    if (possibleIn(offer).length === 0) return "none";
    const waits = !mayChoose || (pace !== "whole" && pace !== "step" && this.#diceSource.given.length === 0);
    if (!chosen && waits) return undefined;
    this.choices[step] = chosen ?? "none";
    return chosen ?? "none";
  }

  #hindranceTo(reaction: string, { hindrances, by }: ReactionOffer): Refusal | undefined {
    return hindrances.has(reaction)
      ? hindrances.get(reaction)
      : { code: "trait-missing", name: by.name, what: reaction };
  }

  /** A reaction named on the line holds for every blow at which it is possible. */
  #wished(offer: ReactionOffer): string | undefined {
    for (const wish of this.#wishes) {
      if ((wish.by && wish.by !== offer.by.id) || (wish.blow && wish.blow !== offer.blow)) continue;
      const hindrance = wish.reaction === "none" ? undefined : this.#hindranceTo(wish.reaction, offer);
      wish.hindrance ??= hindrance;
      if (hindrance) continue;
      wish.met = true;
      return wish.reaction;
    }
    return undefined;
  }

  /** A dodge die implies the dodge, unless the line has written a whole other blow's FD and FA before it. */
  #implied({ blow, hindrances }: ReactionOffer): string | undefined {
    const purposes = this.#diceSource.given.map(({ purpose }) => purpose);
    const [dodge, fd] = [purposes.indexOf("dodge"), purposes.indexOf("fd")];
    const isForLater = fd >= 0 && purposes.slice(fd, Math.max(fd, dodge)).includes("fa");
    // A line typed anew with an FD and no dodge die says that there was no dodge.
    const isTakenBack = this.#drawing.overrides && fd >= 0 && dodge < 0;
    const hadDodged = !isTakenBack && this.#drawing.dice?.has(`dodge:${blow}`);
    if (!hadDodged && (dodge < 0 || isForLater)) return undefined;
    this.#dodgeHindrance ??= hindrances.get("dodge");
    return hindrances.get("dodge") ? undefined : "dodge";
  }

  /** Why a dodge die that is still in the cup was not used: a better cause than whichever die is then missing. */
  get strandedDodge(): Refusal | undefined {
    return this.#diceSource.given.some(({ purpose }) => purpose === "dodge") ? this.#dodgeHindrance : undefined;
  }

  /** Refuses a line that named a reaction, or gave a dodge die, that no blow had room for. */
  requireWishesMet(): void {
    if (this.#diceSource.missing) return;
    const unmet = this.#wishes.find(({ met }) => !met);
    if (unmet) refuse(unmet.hindrance ?? { code: "reaction-unused", what: unmet.reaction });
    if (this.strandedDodge) refuse(this.strandedDodge);
  }
}
