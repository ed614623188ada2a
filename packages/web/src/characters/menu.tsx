import type { Command, Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { characterWithId, joiningAndLeaving, runningEncounter } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { OffTurnChoices } from "../turn/off-turn-choices.tsx";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { ConditionForm, ModifierForm, PoolAdjuster } from "./adjustments.tsx";
import { CharacterCard } from "./card.tsx";
import { ChangeSheetDialog } from "./change-sheet.tsx";
import { FreeTests } from "./free-tests.tsx";
import { HandOverButton, RenameButton } from "./identity.tsx";
import { ItemsForm } from "./items.tsx";
import { FormButtons, LinkButton } from "./links.tsx";
import { PointsForm, SpendPe } from "./points.tsx";

function JoinOrLeaveButtons({ who, onDone }: { who: CharacterState; onDone(): void }) {
  const { state, send } = useTableSession();
  const encounter = runningEncounter(state);
  const sendAndClose = async (command: Command) => (await send(command)) && onDone();
  const character = who.id;
  const sides = encounter?.sides ?? [];
  const { allies, mayLeave } = joiningAndLeaving(state);
  if (sides.flat().includes(who.name)) {
    const leave = () => sendAndClose({ type: "LeaveFight", character });
    const label =
      encounter?.kind === "fight" ? say("Sair da luta", "Leave the fight") : say("Sair da pista", "Leave the track");
    return mayLeave.includes(who.name) && <Button onPress={leave}>{label}</Button>;
  }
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
        title={say(`Aposentar ${who.name}?`, `Retire ${who.name}?`)}
        yes={say(`Aposentar ${who.name}`, `Retire ${who.name}`)}
        onConfirm={() => send({ type: "RetireCharacter", character })}
      >
        <Paragraph
          pt="A ficha sai da mesa, e os seus lances continuam na súmula. Só volta se você desfizer ou anular esta ação."
          en="The sheet leaves the table, and its plays stay in the log. It only comes back if you undo or strike out this action."
        />
      </ConfirmButton>
    </>
  );
}

/** Offers what can be done to a character outside its turn. A player gets only the forms, the switches, PE and the free tests. */
function MenuDialog({ who, onClose }: { who: CharacterState; onClose(): void }) {
  const { isGm } = useTableSession();
  const [editing, setEditing] = useState(false);
  if (editing) return <ChangeSheetDialog who={who} onClose={onClose} />;
  return (
    <Dialog title={who.name} onClose={onClose}>
      <CharacterCard withTraits who={who} />
      {isGm && (
        <div class="row">
          <Button onPress={() => setEditing(true)}>{say("Alterar ficha", "Change sheet")}</Button>
          <JoinOrLeaveButtons who={who} onDone={onClose} />
        </div>
      )}
      <FormButtons who={who} onDone={onClose} />
      <OffTurnChoices who={who} onDone={onClose} />
      {isGm && <PoolAdjuster who={who} />}
      {isGm && <ConditionForm who={who} />}
      {!isGm && Boolean(who.pe) && <SpendPe who={who} />}
      <FreeTests character={who.id} onDone={onClose} />
      {isGm && (
        <>
          <ModifierForm who={who} />
          <PointsForm who={who} />
          <ItemsForm who={who} />
          <div class="row ruled">
            <RenameButton who={who} />
            <HandOverButton who={who} />
            <LinkButton who={who} />
          </div>
        </>
      )}
    </Dialog>
  );
}

const OpenMenuContext = createContext<(character: Id) => void>(() => {});

/** Holds the open menu apart from its card, so that what was typed in it stays when a play moves the card. */
export function CharacterMenus({ children }: { children: ComponentChildren }) {
  const { state, me } = useTableSession();
  const [open, setOpen] = useState<Id>();
  const found = characterWithId(state, open);
  const who = controls(me, found) ? found : undefined;
  // Otherwise the menu of a retired character would open again when that is undone.
  useEffect(() => void (who || setOpen(undefined)), [who?.id]);
  return (
    <OpenMenuContext.Provider value={setOpen}>
      {children}
      {who && <MenuDialog key={who.id} who={who} onClose={() => setOpen(undefined)} />}
    </OpenMenuContext.Provider>
  );
}

export function CharacterMenu({ who }: { who: CharacterState }) {
  const open = useContext(OpenMenuContext);
  if (!controls(useTableSession().me, who)) return null;
  const label = say(`Opções de ${who.name}`, `Options for ${who.name}`);
  return <Button look="icon-button" icon="more" label={label} onPress={() => open(who.id)} />;
}
