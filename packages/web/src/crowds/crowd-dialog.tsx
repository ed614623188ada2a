import type { Command, Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { ConditionForm, ModifierForm, PoolAdjuster } from "../characters/adjustments.tsx";
import { FreeTests } from "../characters/free-tests.tsx";
import { PointsForm } from "../characters/points.tsx";
import { charactersNamed, joiningAndLeaving, runningEncounter } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { ActorChoices } from "../turn/actor-choices.tsx";
import { ExtraAction } from "../turn/off-turn-choices.tsx";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { AsCrowd } from "./as-crowd.tsx";
import { batchesOf, titleOfBatch } from "./batches.ts";
import { CharacterPicker } from "./character-picker.tsx";

interface Props {
  first: CharacterState;
  members: CharacterState[];
  onDone(): void;
}

function JoinLeaveOrRetire({ first: { id: character }, members, onDone }: Props) {
  const { state, send } = useTableSession();
  const encounter = runningEncounter(state);
  const sendAndClose = async (command: Command) => (await send(command)) && onDone();
  const sides = encounter?.sides ?? [];
  const { allies, mayLeave } = joiningAndLeaving(state);
  if (members.some(({ name }) => sides.flat().includes(name))) {
    const leave = () => sendAndClose({ type: "LeaveFight", character });
    const label =
      encounter?.kind === "fight"
        ? say("Tirar da luta", "Take out of the fight")
        : say("Tirar da pista", "Take off the track");
    return members.some(({ name }) => mayLeave.includes(name)) && <Button onPress={leave}>{label}</Button>;
  }
  const names = new Intl.ListFormat(lang).format(batchesOf(members).map(titleOfBatch));
  return (
    <>
      {allies.map(({ id: ally, name }) => (
        <Button key={ally} onPress={() => sendAndClose({ type: "JoinFight", character, ally })}>
          {say(`Entrar com ${name}`, `Join ${name}`)}
        </Button>
      ))}
      <ConfirmButton
        look="button danger"
        label={say("Aposentar", "Retire")}
        title={say(`Aposentar ${names}?`, `Retire ${names}?`)}
        yes={say("Aposentar todos", "Retire them all")}
        onConfirm={async () => (await sendAndClose({ type: "RetireCharacter", character })) !== false}
      >
        <Paragraph
          pt="As fichas saem da mesa, e os seus lances continuam na súmula. Só voltam se você desfizer ou anular esta ação."
          en="The sheets leave the table, and their plays stay in the log. They only come back if you undo or strike out this action."
        />
      </ConfirmButton>
    </>
  );
}

/** The first of them, with only the conditions and modifiers that they all have, and so can all lose. */
const withWhatAllHave = (first: CharacterState, members: CharacterState[]): CharacterState => ({
  ...first,
  effects: first.effects.filter(({ id }) => members.every(({ effects }) => effects.some((it) => it.id === id))),
  modifiers: first.modifiers?.filter(({ on, amount }) =>
    members.every(({ modifiers }) => modifiers?.some((it) => it.on === on && it.amount === amount)),
  ),
});

function CrowdActions(props: Props) {
  const { first, members, onDone } = props;
  const { state } = useTableSession();
  const who = withWhatAllHave(first, members);
  const haveTurn = members.every(({ name }) => runningEncounter(state)?.toAct.includes(name));
  return (
    <>
      {haveTurn && <ActorChoices who={first} members={members} onDone={onDone} />}
      <AsCrowd members={members}>
        <div class="row">
          <JoinLeaveOrRetire {...props} />
        </div>
        <ExtraAction who={first} isCrowd={members.length > 1} onDone={onDone} />
        <PoolAdjuster who={who} />
        <PointsForm who={who} />
        <ModifierForm who={who} />
        <ConditionForm who={who} />
        <FreeTests character={first.id} onDone={onDone} />
      </AsCrowd>
    </>
  );
}

/** Lets the GM do one thing to several characters, as one action. */
export function CrowdDialog({ onClose }: { onClose(): void }) {
  const { state } = useTableSession();
  const [picked, setPicked] = useState<Id[]>([]);
  const members = state.characters.filter(({ id }) => picked.includes(id));
  const [first] = members;
  const own = state.characters.filter(({ owner }) => owner === "gm");
  const toAct = charactersNamed(state, runningEncounter(state)?.toAct ?? []);
  return (
    <Dialog title={say("Vários de uma vez", "Several at once")} onClose={onClose}>
      <CharacterPicker
        label={say(`Marcados: ${members.length}`, `Selected: ${members.length}`)}
        candidates={state.characters}
        shortcuts={[
          [say("Na vez", "To act"), own.filter((who) => toAct.includes(who))],
          [say("Jogadores", "Players"), state.characters.filter(({ owner }) => owner === "player")],
          [say("Os meus de pé", "Mine, standing"), own.filter(({ fallen }) => !fallen)],
          [say("Os meus caídos", "Mine, fallen"), own.filter(({ fallen }) => fallen)],
        ]}
        value={picked}
        onChange={setPicked}
      />
      {first && <CrowdActions first={first} members={members} onDone={onClose} />}
    </Dialog>
  );
}
