import type { State } from "@sumula/projections";
import { encounterNames } from "@sumula/wording";
import { lang, say } from "../ui/words.tsx";
import { headlineOf } from "./headline.ts";

export function StatusBanner({ state, spell }: { state: State; spell?: string }) {
  const { encounter, session, screen, physicalDice } = state;
  const notes = [
    encounter && encounterNames[encounter.kind][lang],
    screen && say("escudo erguido", "screen up"),
    physicalDice && say("dados físicos", "physical dice"),
    session && (session.title || say(`Sessão ${session.number}`, `Session ${session.number}`)),
  ];
  return (
    <div class={encounter?.over && encounter.winners.length > 0 ? "status-banner won" : "status-banner"}>
      <p class="round-count">
        <small>{say("Rodada", "Round")} </small>
        <b>{encounter?.round || "–"}</b>
      </p>
      <div>
        <p class="banner-notes">{notes.filter(Boolean).join(" · ")}</p>
        <h2 aria-live="polite">{headlineOf(state, spell)}</h2>
      </div>
    </div>
  );
}
