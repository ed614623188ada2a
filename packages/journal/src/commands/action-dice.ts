import {
  type ActionInput,
  type Declaration,
  entriesNamed,
  type Id,
  possibleIn,
  type Reaction,
  type ReactionOffer,
  type Refusal,
  type RolledDice,
  type RollRequest,
  type Rulebook,
  refuse,
} from "@sumula/domain";
import type { Die } from "../event-store/commit.ts";
import type { DiceSource } from "./dice-source.ts";

/** The key of a die within its action. A step that comes to need another number of dice is another roll. */
const keyOf = ({ step, count }: Pick<RollRequest, "step" | "count">): string =>
  count === 1 ? step : `${step}*${count}`;

export interface ActionSettings {
  /** The rules under which the names of reactions are looked up. */
  rulebook: Rulebook;
  action: number;
  pace: NonNullable<Declaration["pace"]>;
  /** Whose roll a "step" makes. */
  actor?: Id | null;
  /** The actor was asked for this roll, so a missing physical die is an error. */
  asked?: boolean;
  reactions?: Reaction[];
  /** The dice and choices that the action already has. */
  dice?: ReadonlyMap<string, RolledDice>;
  choices?: ReadonlyMap<string, string>;
  late?: boolean;
  /** The line was typed anew: its dice take the place of the old. */
  overrides?: boolean;
}

/** Gives one action its dice and reactions: first those that it already has, then new ones from the command. */
export class ActionDice implements ActionInput {
  readonly dice: Die[] = [];
  readonly choices: Record<string, string> = {};
  readonly #diceSource: DiceSource;
  readonly #settings: ActionSettings;
  readonly #requestedReactions: (Reaction & { met: boolean; hindrance?: Refusal })[];
  #dodgeHindrance?: Refusal;

  constructor(diceSource: DiceSource, settings: ActionSettings) {
    this.#diceSource = diceSource;
    this.#settings = settings;
    this.#requestedReactions = (settings.reactions ?? []).map(({ reaction, ...when }) => ({
      reaction: entriesNamed(settings.rulebook, reaction)[0]?.id ?? reaction,
      ...when,
      met: reaction === "none",
    }));
  }

  #isActorsStep(by: Id | null): boolean {
    return this.dice.length === 0 && this.#settings.actor === by;
  }

  die(request: RollRequest): RolledDice | undefined {
    const { action, pace, asked, late, overrides, dice } = this.#settings;
    const step = keyOf(request);
    const by = request.by?.id ?? null;
    const old = dice?.get(step);
    if (old && !overrides) return old;
    if (pace === "step" && !this.#isActorsStep(by)) return undefined;
    const given = this.#diceSource.take(request);
    if (old && (!given || given.join() === old.faces.join())) return old;
    if (!given && (pace === "given" || (pace === "step" && this.#diceSource.physical && !asked))) return undefined;

    const secret = old ? old.secret === true : this.#diceSource.isSecret(request);
    const { purpose, count, healing } = request;
    const wanted = { name: request.by?.name ?? null, by, purpose, count, ...(healing && { healing }) };
    const thrown = given ? ({ faces: given, source: "table" } as const) : this.#diceSource.draw(wanted, secret);
    if (!thrown) return undefined;
    const roll = old?.roll ?? this.#diceSource.nextRoll();
    const die = { roll, action, step, ...thrown, ...(secret && { secret }), ...(late && !old && { late }) };
    this.dice.push(die);
    return die;
  }

  reaction(offer: ReactionOffer): string | undefined {
    const { step } = offer;
    const made = this.#settings.choices?.get(step);
    if (made) {
      const hindrance = made === "none" ? undefined : this.#hindranceTo(made, offer);
      return hindrance ? refuse(hindrance) : made;
    }
    const { pace } = this.#settings;
    const mayChoose = pace !== "step" || this.#isActorsStep(offer.by.id);
    const chosen = mayChoose ? (this.#requested(offer) ?? this.#implied(offer)) : undefined;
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
  #requested(offer: ReactionOffer): string | undefined {
    for (const requested of this.#requestedReactions) {
      if ((requested.by && requested.by !== offer.by.id) || (requested.blow && requested.blow !== offer.blow)) continue;
      const hindrance = requested.reaction === "none" ? undefined : this.#hindranceTo(requested.reaction, offer);
      requested.hindrance ??= hindrance;
      if (hindrance) continue;
      requested.met = true;
      return requested.reaction;
    }
    return undefined;
  }

  /** A dodge die implies the dodge, unless the line has written a whole other blow's FD and FA before it. */
  #implied({ dodgeStep, hindrances }: ReactionOffer): string | undefined {
    const purposes = this.#diceSource.given.map(({ purpose }) => purpose);
    const [dodge, fd] = [purposes.indexOf("dodge"), purposes.indexOf("fd")];
    const isForLater = fd >= 0 && purposes.slice(fd, Math.max(fd, dodge)).includes("fa");
    // A line typed anew with an FD and no dodge die says that there was no dodge.
    const isTakenBack = this.#settings.overrides && fd >= 0 && dodge < 0;
    const hadDodged = !isTakenBack && this.#settings.dice?.has(dodgeStep);
    if (!hadDodged && (dodge < 0 || isForLater)) return undefined;
    this.#dodgeHindrance ??= hindrances.get("dodge");
    return hindrances.get("dodge") ? undefined : "dodge";
  }

  /** Why a dodge die that came with the command was not used. It explains more than the die that is then missing. */
  get whyDodgeUnused(): Refusal | undefined {
    return this.#diceSource.given.some(({ purpose }) => purpose === "dodge") ? this.#dodgeHindrance : undefined;
  }

  /** Refuses a line that named a reaction, or gave a dodge die, that no blow had room for. */
  requireReactionsUsed(): void {
    if (this.#diceSource.missing) return;
    const unmet = this.#requestedReactions.find(({ met }) => !met);
    if (unmet) refuse(unmet.hindrance ?? { code: "reaction-unused", what: unmet.reaction });
    if (this.whyDodgeUnused) refuse(this.whyDodgeUnused);
  }
}
