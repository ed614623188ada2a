import type { Choice } from "@sumula/api";
import type { CharacterState } from "@sumula/projections";
import { AsCrowd, isForSeveral } from "../crowds/as-crowd.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { ChoiceCards } from "./choice-cards.tsx";
import { isManoeuvre, keyOf } from "./choices.ts";
import { useOverriddenChoices } from "./overridden-choices.ts";

interface Props {
  who: CharacterState;
  /** All who act as one. `who` is the first of them. */
  members: CharacterState[];
  onDone?(): void;
}

/** The cards of one whose turn it is, or those that several have in common. Manoeuvres are left out. */
export function ActorChoices({ who, members, onDone }: Props) {
  const { state, options } = useTableSession();
  // In a large crowd only some have their options listed, and the engine refuses a choice that another cannot make.
  const [own = [], ...others] = members.flatMap(({ id }) => {
    const listed = options.find((it) => it.id === id)?.options;
    return listed || id === who.id ? [listed ?? []] : [];
  });
  const isReady = (choice: Choice) =>
    !isManoeuvre(choice) && (choice.skips ?? []).every((id) => members.some((one) => one.id === id));
  const isShared = (choice: Choice) =>
    isForSeveral(choice.command) && others.every((list) => list.some((other) => keyOf(other) === keyOf(choice)));
  const paused = state.due !== null;
  const choices = paused ? [] : own.filter((choice) => isReady(choice) && (members.length === 1 || isShared(choice)));
  const free = useOverriddenChoices(who.id, "free")?.filter(isReady);
  return (
    <AsCrowd members={members}>
      <ChoiceCards
        who={who}
        choices={choices}
        free={members.length === 1 ? free : []}
        paused={paused}
        onDone={onDone}
      />
    </AsCrowd>
  );
}
