import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { v7 } from "uuid";
import { Button } from "../page/button.tsx";
import { Panel } from "../page/panel.tsx";
import { useWords } from "../page/preferences.ts";
import { commands, useSeat } from "../seat/seat.ts";
import { CharacterCard } from "./card.tsx";
import { SheetEditor } from "./editor.tsx";
import { CharacterMenu } from "./menu.tsx";
import { samples } from "./samples.ts";

export function NewCharacters({ children }: { children?: ComponentChildren }) {
  const { say } = useWords();
  const { state, send } = useSeat();
  const [editing, setEditing] = useState(false);
  async function addSamples() {
    for (const sample of samples) if (!(await send({ type: "AddCharacters", ...sample, ids: [v7()] }))) return;
  }
  return (
    <div class="row">
      {state.characters.length === 0 && (
        <Button look="button main" icon="spark" onPress={addSamples}>
          {say("Usar personagens de exemplo", "Use sample characters")}
        </Button>
      )}
      <Button icon="plus" onPress={() => setEditing(true)}>
        {say("Nova ficha", "New sheet")}
      </Button>
      {children}
      {editing && <SheetEditor onClose={() => setEditing(false)} />}
    </div>
  );
}

export function Roster() {
  const { say } = useWords();
  const seat = useSeat();
  const { characters } = seat.state;
  const players = characters.filter(({ owner }) => owner === "player");
  const groups = [
    {
      title: say("Dos jogadores", "The players'"),
      cast: players.toSorted((a, b) => Number(commands(seat, b)) - Number(commands(seat, a))),
    },
    { title: say("Do mestre", "The GM's"), cast: characters.filter(({ owner }) => owner === "gm") },
  ];
  return (
    <div class="stack loose">
      {groups.map(({ title, cast }) => (
        <Panel key={title} title={title} look="bare">
          <div class="cards">
            {cast.map((who) => (
              <CharacterCard key={who.id} whole who={who}>
                <CharacterMenu who={who} />
              </CharacterCard>
            ))}
            {cast.length === 0 && (
              <p class="vacancy">{say("Ninguém escalado ainda.", "Nobody on the team sheet yet.")}</p>
            )}
          </div>
        </Panel>
      ))}
    </div>
  );
}
