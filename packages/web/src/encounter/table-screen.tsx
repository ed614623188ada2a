import { CardGrid } from "../characters/lists.tsx";
import { CharacterMenu } from "../characters/menu.tsx";
import { CatchFights } from "../chase/catch-fights.tsx";
import { Track } from "../chase/track.tsx";
import { LatestRolls } from "../log/latest-rolls.tsx";
import { NotationBar } from "../log/notation-bar.tsx";
import { Story } from "../log/story.tsx";
import { AssistedInEncounter, ToSettle } from "../packs/to-settle.tsx";
import { charactersBySide } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { waitingSpell } from "../table-session/waiting-action.ts";
import { Turn } from "../turn/turn.tsx";
import { Panel } from "../ui/panel.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { GmControls } from "./gm-controls.tsx";
import { InitiativeOrder } from "./initiative-order.tsx";
import { NewEncounterButtons } from "./new-encounter-buttons.tsx";
import { PairRequests } from "./pair-requests.tsx";
import { Participants } from "./participants.tsx";
import { StatusBanner } from "./status-banner.tsx";
import { Welcome } from "./welcome.tsx";

/** Lists every character before the first encounter, and later those outside it whom the viewer controls. */
function OtherCharacters() {
  const { state, me } = useTableSession();
  const { encounter, characters } = state;
  const playing = charactersBySide(state).flat();
  const listed = characters.filter((who) => !playing.includes(who) && (!encounter || controls(me, who)));
  if (listed.length === 0) return null;
  return (
    <Panel
      title={encounter ? say("No banco", "On the bench") : say("Elenco", "The cast")}
      look="unboxed other-characters"
    >
      <CardGrid characters={listed} withTraits={!encounter} />
    </Panel>
  );
}

export function TableScreen() {
  const { state, me, isGm, story, audit } = useTableSession();
  const { encounter } = state;
  return (
    <div class="two-columns">
      <div class="main-column">
        {encounter ? <StatusBanner state={state} spell={waitingSpell(story)} /> : <Welcome />}
        <Track encounter={encounter} />
        {isGm && encounter?.over && <CatchFights />}
        {isGm && encounter?.over && <NewEncounterButtons />}
        {isGm && <ToSettle />}
        <Turn />
        {isGm && <PairRequests />}
        {encounter && <InitiativeOrder state={state} encounter={encounter} />}
        {encounter && <Participants state={state} menu={(who) => <CharacterMenu who={who} />} />}
        {isGm && <AssistedInEncounter />}
        <OtherCharacters />
      </div>
      <div class="side-column">
        {isGm && state.characters.length > 0 && <GmControls />}
        <LatestRolls />
        <Panel title={say("Súmula", "Log")} look="log-panel">
          {isGm && <NotationBar />}
          {me.role === "player" && audit.rolls.length > 0 && (
            <Paragraph look="hint" pt="Toque numa rolagem para contestá-la." en="Tap a roll to dispute it." />
          )}
          <Story />
        </Panel>
      </div>
    </div>
  );
}
