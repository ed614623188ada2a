import { CharacterCard } from "../characters/card.tsx";
import { CharacterMenu } from "../characters/menu.tsx";
import { Track } from "../chase/track.tsx";
import { Panel } from "../page/panel.tsx";
import { useWords } from "../page/preferences.ts";
import { NotationBar } from "../record/notation.tsx";
import { Spotlight } from "../record/spotlight.tsx";
import { Story } from "../record/story.tsx";
import { useSeat } from "../seat/seat.ts";
import { Turn } from "../turn/turn.tsx";
import { Arena, Order } from "./arena.tsx";
import { Kickoff, Lobby } from "./lobby.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { Whistle } from "./whistle.tsx";

/** Those who are not in the arena: all of them before the first encounter, and later the GM's substitutes. */
function Bench() {
  const { say } = useWords();
  const { state, me } = useSeat();
  const { encounter, characters } = state;
  const vehicles = encounter?.kind === "chase" ? [encounter.pursuer.vehicle, encounter.target.vehicle] : [];
  const playing = [...(encounter?.sides.flat() ?? []), ...vehicles];
  const cast = characters.filter(
    ({ id, name }) => !playing.includes(name) && (!encounter || me.role === "gm" || me.characters.includes(id)),
  );
  if (cast.length === 0) return null;
  return (
    <Panel title={encounter ? say("No banco", "On the bench") : say("Elenco", "The cast")} look="bare bench">
      <div class="cards">
        {cast.map((who) => (
          <CharacterCard key={who.id} who={who} whole={!encounter}>
            <CharacterMenu who={who} />
          </CharacterCard>
        ))}
      </div>
    </Panel>
  );
}

export function Stage() {
  const { say } = useWords();
  const { state, me, story, audit } = useSeat();
  const { encounter } = state;
  const isGm = me.role === "gm";
  return (
    <div class="stage">
      <div class="pitch">
        {encounter ? <Scoreboard state={state} /> : <Lobby />}
        {encounter?.kind === "chase" && <Track chase={encounter} />}
        {isGm && encounter?.over && <Kickoff />}
        <Turn />
        {encounter && <Order state={state} encounter={encounter} />}
        {encounter && <Arena state={state} encounter={encounter} menu={(who) => <CharacterMenu who={who} />} />}
        <Bench />
      </div>
      <div class="sideline">
        {isGm && encounter && <Whistle />}
        <Spotlight />
        <Panel title={say("Súmula", "Log")} look="paper">
          {isGm && <NotationBar />}
          {me.role === "player" && audit.rolls.length > 0 && (
            <p class="hint">{say("Toque numa rolagem para contestá-la.", "Tap a roll to dispute it.")}</p>
          )}
          <Story passages={story} audit={audit} />
        </Panel>
      </div>
    </div>
  );
}
