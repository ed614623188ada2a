import type { Command } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { characterNamed, runningEncounter } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { OffTurnChoices } from "../turn/choice-cards.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { say } from "../ui/words.tsx";
import { ConditionForm, ModifierForm, PoolAdjuster } from "./adjustments.tsx";
import { CharacterCard } from "./card.tsx";
import { SheetEditor } from "./editor.tsx";
import { FreeTests } from "./free-tests.tsx";

function JoinOrLeaveButtons({ who, onDone }: { who: CharacterState; onDone(): void }) {
  const { state, send } = useTableSession();
  const encounter = runningEncounter(state);
  const sendAndClose = async (command: Command) => (await send(command)) && onDone();
  const character = who.id;
  const sides = encounter?.sides ?? [];
  const inFight = encounter?.kind === "fight";
  if (sides.flat().includes(who.name)) {
    const leave = () => sendAndClose({ type: "LeaveFight", character });
    return inFight && <Button onPress={leave}>{say("Sair da luta", "Leave the fight")}</Button>;
  }
  const allies = inFight ? sides.flatMap(([name]) => characterNamed(state, name) ?? []) : [];
  return (
    <>
      {allies.map(({ id: ally, name }) => (
        <Button key={ally} onPress={() => sendAndClose({ type: "JoinFight", character, ally })}>
          {say(`Entrar com ${name}`, `Join ${name}`)}
        </Button>
      ))}
      <Button look="button danger" onPress={() => sendAndClose({ type: "RetireCharacter", character })}>
        {say("Aposentar", "Retire")}
      </Button>
    </>
  );
}

/** Offers what can be done to a character outside its turn. A player gets only the switches and the free tests. */
export function CharacterMenu({ who }: { who: CharacterState }) {
  const { me, isGm } = useTableSession();
  const [open, setOpen] = useState<"menu" | "sheet">();
  if (!controls(me, who)) return null;
  const close = () => setOpen(undefined);
  return (
    <>
      <Button
        look="icon-button"
        icon="more"
        label={say(`Opções de ${who.name}`, `Options for ${who.name}`)}
        onPress={() => setOpen("menu")}
      />
      {open === "sheet" && <SheetEditor who={who} onClose={close} />}
      {open === "menu" && (
        <Dialog title={who.name} onClose={close}>
          <CharacterCard withTraits who={who} />
          {isGm && (
            <div class="row">
              <Button onPress={() => setOpen("sheet")}>{say("Alterar ficha", "Change sheet")}</Button>
              <JoinOrLeaveButtons who={who} onDone={close} />
            </div>
          )}
          <OffTurnChoices who={who} onDone={close} />
          {isGm && <PoolAdjuster who={who} />}
          {isGm && <ModifierForm who={who} />}
          {isGm && <ConditionForm who={who} />}
          <FreeTests character={who.id} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
