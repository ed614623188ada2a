import type { Command } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { useWords } from "../page/preferences.ts";
import { commands, named, useSeat } from "../seat/seat.ts";
import { OffTurnDeck } from "../turn/deck.tsx";
import { Conditions, Modifiers, Pools } from "./adjustments.tsx";
import { CharacterCard } from "./card.tsx";
import { SheetEditor } from "./editor.tsx";
import { Trials } from "./trials.tsx";

function Substitutions({ who, onDone }: { who: CharacterState; onDone(): void }) {
  const { say } = useWords();
  const { state, send } = useSeat();
  const { encounter } = state;
  const act = async (command: Command) => (await send(command)) && onDone();
  const character = who.id;
  const sides = encounter && !encounter.over ? encounter.sides : [];
  const inFight = sides.length > 0 && encounter?.kind === "fight";
  if (sides.flat().includes(who.name)) {
    return inFight ? (
      <Button onPress={() => act({ type: "LeaveFight", character })}>{say("Sair da luta", "Leave the fight")}</Button>
    ) : null;
  }
  const allies = inFight ? sides.flatMap(([name]) => named(state, name) ?? []) : [];
  return (
    <>
      {allies.map(({ id: ally, name }) => (
        <Button key={ally} onPress={() => act({ type: "JoinFight", character, ally })}>
          {say(`Entrar com ${name}`, `Join ${name}`)}
        </Button>
      ))}
      <Button look="button danger" onPress={() => act({ type: "RetireCharacter", character })}>
        {say("Aposentar", "Retire")}
      </Button>
    </>
  );
}

/** Everything about one character that is not its turn. A player gets the switches and the tests. */
export function CharacterMenu({ who }: { who: CharacterState }) {
  const { say } = useWords();
  const seat = useSeat();
  const [open, setOpen] = useState<"menu" | "sheet">();
  if (!commands(seat, who)) return null;
  const close = () => setOpen(undefined);
  const isGm = seat.me.role === "gm";
  return (
    <>
      <Button
        look="round"
        icon="more"
        label={say(`Opções de ${who.name}`, `Options for ${who.name}`)}
        onPress={() => setOpen("menu")}
      />
      {open === "sheet" && <SheetEditor who={who} onClose={close} />}
      {open === "menu" && (
        <Dialog title={who.name} onClose={close}>
          <CharacterCard whole who={who} />
          {isGm && (
            <div class="row">
              <Button onPress={() => setOpen("sheet")}>{say("Alterar ficha", "Change sheet")}</Button>
              <Substitutions who={who} onDone={close} />
            </div>
          )}
          <OffTurnDeck who={who} onDone={close} />
          {isGm && <Pools who={who} />}
          {isGm && <Modifiers who={who} />}
          {isGm && <Conditions who={who} />}
          <Trials character={who.id} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
