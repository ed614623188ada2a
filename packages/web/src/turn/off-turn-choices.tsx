import type { Choice, OptionsBody } from "@sumula/api";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { isForSeveral } from "../crowds/as-crowd.tsx";
import { runningEncounter } from "../table-session/state-queries.ts";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { ChoiceCards } from "./choice-cards.tsx";
import { isManoeuvre, isSwitch } from "./choices.ts";
import { OverridableManoeuvres } from "./overridable-manoeuvres.tsx";
import { useOverriddenChoices } from "./overridden-choices.ts";

interface Props {
  who: CharacterState;
  isCrowd?: boolean;
  onDone(): void;
}

function ExtraChoices({ who, isCrowd, onDone }: Props) {
  const offered = useOverriddenChoices(who.id, "extra");
  const free = useOverriddenChoices(who.id, "extra,free");
  const choices = offered?.filter(({ command }) => !isCrowd || isForSeveral(command)) ?? [];
  return (
    <>
      <ChoiceCards
        who={who}
        choices={choices.filter((it) => !isManoeuvre(it))}
        free={offered && free}
        onDone={onDone}
      />
      {choices.some(isManoeuvre) && <OverridableManoeuvres choices={choices.filter(isManoeuvre)} />}
      {offered?.length === 0 && (
        <Paragraph look="hint" pt={`${who.name} não pode agir agora.`} en={`${who.name} cannot act now.`} />
      )}
    </>
  );
}

/** Lets the GM have somebody who is in the encounter act out of turn. */
export function ExtraAction(props: Props) {
  const { state, isGm } = useTableSession();
  const [open, setOpen] = useState(false);
  if (!isGm || !runningEncounter(state)?.sides.flat().includes(props.who.name)) return null;
  return (
    <>
      <Button icon="bolt" pressed={open} disabled={state.due !== null} onPress={() => setOpen(!open)}>
        {say("Ação extra", "Extra action")}
      </Button>
      {open && <ExtraChoices {...props} />}
    </>
  );
}

function ChoicesBetweenEncounters({ who, choices, onDone }: Props & { choices: Choice[] }) {
  return <ChoiceCards who={who} choices={choices} free={useOverriddenChoices(who.id, "free")} onDone={onDone} />;
}

/** Outside its turn a character may use only its switches, but between encounters it may use any choice. */
export function OffTurnChoices({ who, onDone }: Props) {
  const { state } = useTableSession();
  const options = bodyOf(useQuery<OptionsBody>(`/options?character=${who.id}`))?.characters[0]?.options;
  if (!runningEncounter(state) && !state.due)
    return options ? <ChoicesBetweenEncounters who={who} choices={options} onDone={onDone} /> : null;
  return (
    <>
      <ChoiceCards who={who} choices={options?.filter(isSwitch) ?? []} onDone={onDone} />
      <ExtraAction who={who} onDone={onDone} />
    </>
  );
}
