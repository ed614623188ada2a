import { makeLine } from "@sumula/notation";
import type { CharacterState } from "@sumula/projections";
import { useState } from "preact/hooks";
import { alphaName, installAlpha, useAlphaOffer } from "../packs/alpha-offer.tsx";
import { playerCharacters } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { CharacterCard } from "./card.tsx";
import { CharacterMenu } from "./menu.tsx";
import { NewSheetsDialog } from "./new-sheets.tsx";
import { alphaSamples, samples } from "./samples.ts";
import { linesAdding } from "./sheet.ts";

export function NewCharacters() {
  const { state, play, send } = useTableSession();
  const alpha = useAlphaOffer();
  const [editing, setEditing] = useState(false);
  function addSamples() {
    const withAlpha = alpha.isWanted || state.packs.some(({ name }) => name === alphaName);
    const lines = linesAdding(withAlpha ? alphaSamples : samples);
    return play(alpha.isWanted ? `${makeLine(installAlpha, () => "", lang)}\n${lines}` : lines);
  }
  // The editor needs the pack already, to complete its names and read its traits.
  const edit = async () => setEditing(!alpha.isWanted || (await send(installAlpha)));
  return (
    <>
      {alpha.toggle}
      <div class="row">
        {state.characters.length === 0 && (
          <Button look="button main" icon="spark" onPress={addSamples}>
            {say("Usar personagens de exemplo", "Use sample characters")}
          </Button>
        )}
        <Button icon="plus" onPress={edit}>
          {say("Nova ficha", "New sheet")}
        </Button>
        {editing && <NewSheetsDialog onClose={() => setEditing(false)} />}
      </div>
    </>
  );
}

export const CardGrid = ({ characters, withTraits }: { characters: CharacterState[]; withTraits: boolean }) => (
  <div class="cards">
    {characters.map((who) => (
      <CharacterCard key={who.id} withTraits={withTraits} who={who}>
        <CharacterMenu who={who} />
      </CharacterCard>
    ))}
    {characters.length === 0 && (
      <Paragraph look="empty-state" pt="Ninguém escalado ainda." en="Nobody on the team sheet yet." />
    )}
  </div>
);

export function CharacterLists() {
  const { state, me } = useTableSession();
  const ownFirst = playerCharacters(state).toSorted((a, b) => Number(controls(me, b)) - Number(controls(me, a)));
  return (
    <div class="stack wide-gap">
      <Panel title={say("Dos jogadores", "The players'")} look="unboxed">
        <CardGrid withTraits characters={ownFirst} />
      </Panel>
      <Panel title={say("Do mestre", "The GM's")} look="unboxed">
        <CardGrid withTraits characters={state.characters.filter(({ owner }) => owner === "gm")} />
      </Panel>
    </div>
  );
}
