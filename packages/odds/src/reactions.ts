import { type ActionInput, currentRules, entriesNamed, type Reaction, type ReactionOffer } from "@sumula/domain";

export type React = (offer: ReactionOffer) => ReturnType<ActionInput["reaction"]> & string;

const isPossible = ({ hindrances }: ReactionOffer, reaction: string) =>
  hindrances.has(reaction) && !hindrances.get(reaction);

/** A dodge costs nothing, so the odds take it that a defender tries one whenever the rules allow. */
export const dodges: React = (offer) => (isPossible(offer, "dodge") ? "dodge" : "none");

/** A dodge, or else the first reaction on the sheet that can be paid for. */
export const reactsIfAble: React = (offer) =>
  [...offer.hindrances.keys()].find((reaction) => isPossible(offer, reaction)) ?? "none";

/** The reactions that a declaration names, and a dodge where it names none. */
export function reactsAsTold(reactions: Reaction[] = []): React {
  return (offer) =>
    reactions
      .filter(({ by = offer.by.id, blow = offer.blow }) => by === offer.by.id && blow === offer.blow)
      .map(({ reaction }) => entriesNamed(currentRules, reaction)[0]?.id ?? reaction)
      .find((reaction) => reaction === "none" || isPossible(offer, reaction)) ?? dodges(offer);
}
