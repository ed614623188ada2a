import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Manoeuvres } from "../chase/manoeuvres.tsx";
import { Strip } from "../page/fields.tsx";
import { Panel } from "../page/panel.tsx";
import { useWords } from "../page/preferences.ts";
import type { Choice } from "../seat/contract.ts";
import { commands, named, useSeat } from "../seat/seat.ts";
import { Call } from "./call.tsx";
import { isManoeuvre, takesTurn } from "./choices.ts";
import { Deck } from "./deck.tsx";
import { Initiative } from "./initiative.tsx";

type Actor = { who: CharacterState; choices: Choice[] };

function Moves({ actors, first }: { actors: Actor[]; first: Actor }) {
  const { say } = useWords();
  const { state } = useSeat();
  const [chosen, setChosen] = useState<Id>();
  const { who, choices } = actors.find((actor) => actor.who.id === chosen) ?? first;
  const manoeuvres = choices.filter(isManoeuvre);
  const others = choices.filter((choice) => !isManoeuvre(choice));
  const yetToAttack = state.encounter?.kind === "chase" && state.encounter.next !== null ? state.encounter.toAct : [];
  return (
    <Panel title={say(`Jogada de ${who.name}`, `${who.name}'s move`)} look="turn">
      {actors.length > 1 && (
        <Strip
          quiet
          label={say("Quem age", "Who acts")}
          value={who.id}
          onChange={setChosen}
          among={actors.map(({ who }) => [who.id, who.name])}
        />
      )}
      {others.length > 0 && <Deck key={who.id} who={who} choices={others} />}
      {manoeuvres.length > 0 && yetToAttack.length > 0 && (
        <p class="hint">
          {say(
            `Uma manobra já abre a próxima rodada. Quem ainda não atacou perde a vez: ${yetToAttack.join(", ")}.`,
            `A manoeuvre opens the next round. Whoever has yet to attack loses the turn: ${yetToAttack.join(", ")}.`,
          )}
        </p>
      )}
      {manoeuvres.length > 0 && <Manoeuvres choices={manoeuvres} />}
    </Panel>
  );
}

/** When the button that was pressed goes away, the keyboard carries on from here instead of the top of the page. */
function KeepsFocus({ head, children }: { head: number; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setTimeout(
      () => document.activeElement === document.body && element.current?.focus({ preventScroll: true }),
      50,
    );
    return () => clearTimeout(timer);
  }, [head]);
  return (
    <div ref={element} tabIndex={-1} class="hand">
      {children}
    </div>
  );
}

function Prompt() {
  const { say } = useWords();
  const seat = useSeat();
  const { state, options, me } = seat;
  const { due, encounter } = state;
  if (due && commands(seat, named(state, due.by))) {
    return (
      <Panel
        title={due.by ? say(`Dado de ${due.by}`, `${due.by}'s die`) : say("Dado do mestre", "The GM's die")}
        look="turn"
      >
        <Call due={due} />
      </Panel>
    );
  }
  if (!encounter || encounter.over) return null;
  const own = (names: (string | null)[]) =>
    names.flatMap((name) => named(state, name) ?? []).filter((who) => commands(seat, who));
  const waiting = due ? [] : own(encounter.toRoll);
  if (waiting.length > 0) {
    return (
      <Panel title={say("Iniciativa", "Initiative")} look="turn">
        <Initiative waiting={waiting} />
      </Panel>
    );
  }
  const actors = own([...new Set([...encounter.toAct, encounter.kind === "chase" ? encounter.next : null])])
    .map((who) => ({ who, choices: options.find(({ id }) => id === who.id)?.options ?? [] }))
    .filter(({ choices }) => !due && choices.some(takesTurn));
  // In a tie the GM starts on their own character. In a chase, acting out of order would skip somebody.
  const first = actors.find(({ who }) => encounter.kind === "fight" && who.owner === "gm") ?? actors[0];
  if (first) return <Moves key={encounter.round} actors={actors} first={first} />;
  return me.role === "player" && own(encounter.sides.flat()).some(({ fallen }) => !fallen) ? (
    <p class="vacancy">
      {say("Fique de olho: o seu botão aparece aqui.", "Keep watch: your button will show up here.")}
    </p>
  ) : null;
}

/** What this seat is asked to do now. */
export function Turn() {
  const { state } = useSeat();
  return (
    <KeepsFocus head={state.head}>
      <Prompt />
    </KeepsFocus>
  );
}
