import type { Choice } from "@sumula/api";
import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useEffect, useRef, useState } from "preact/hooks";
import { Manoeuvres } from "../chase/manoeuvres.tsx";
import { characterNamed, charactersNamed } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { SegmentedControl } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { ChoiceCards } from "./choice-cards.tsx";
import { isManoeuvre, takesTurn } from "./choices.ts";
import { DueRoll } from "./due-roll.tsx";
import { Initiative } from "./initiative.tsx";

type Actor = { who: CharacterState; choices: Choice[] };

function TurnChoices({ actors, first }: { actors: Actor[]; first: Actor }) {
  const { state } = useTableSession();
  const [chosen, setChosen] = useState<Id>();
  const { who, choices } = actors.find((actor) => actor.who.id === chosen) ?? first;
  const manoeuvres = choices.filter(isManoeuvre);
  const others = choices.filter((choice) => !isManoeuvre(choice));
  const yetToAttack = state.encounter?.kind === "chase" && state.encounter.next !== null ? state.encounter.toAct : [];
  return (
    <Panel title={say(`Jogada de ${who.name}`, `${who.name}'s move`)} look="turn">
      {actors.length > 1 && (
        <SegmentedControl
          hideLabel
          label={say("Quem age", "Who acts")}
          value={who.id}
          onChange={setChosen}
          options={actors.map(({ who }) => [who.id, who.name])}
        />
      )}
      {others.length > 0 && <ChoiceCards key={who.id} who={who} choices={others} />}
      {manoeuvres.length > 0 && yetToAttack.length > 0 && (
        <Paragraph
          look="hint"
          pt={`Uma manobra já abre a próxima rodada. Quem ainda não atacou perde a vez: ${yetToAttack.join(", ")}.`}
          en={`A manoeuvre opens the next round. Whoever has yet to attack loses the turn: ${yetToAttack.join(", ")}.`}
        />
      )}
      {manoeuvres.length > 0 && <Manoeuvres choices={manoeuvres} />}
    </Panel>
  );
}

function Prompt() {
  const { state, options, me } = useTableSession();
  const { due, encounter } = state;
  if (due && controls(me, characterNamed(state, due.by))) {
    return (
      <Panel
        title={due.by ? say(`Dado de ${due.by}`, `${due.by}'s die`) : say("Dado do mestre", "The GM's die")}
        look="turn"
      >
        <DueRoll due={due} />
      </Panel>
    );
  }
  if (!encounter || encounter.over) return null;
  const own = (names: (string | null)[]) => charactersNamed(state, names).filter((who) => controls(me, who));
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
  if (first) return <TurnChoices key={encounter.round} actors={actors} first={first} />;
  return me.role === "player" && own(encounter.sides.flat()).some(({ fallen }) => !fallen) ? (
    <Paragraph
      look="empty-state"
      pt="Fique de olho: o seu botão aparece aqui."
      en="Keep watch: your button will show up here."
    />
  ) : null;
}

/** Shows what the viewer is asked to do now. */
export function Turn() {
  const { head } = useTableSession().state;
  const element = useRef<HTMLDivElement>(null);
  // Takes the focus when the pressed button is removed, so that Tab does not restart at the top of the page.
  useEffect(() => {
    const timer = setTimeout(
      () => document.activeElement === document.body && element.current?.focus({ preventScroll: true }),
      50,
    );
    return () => clearTimeout(timer);
  }, [head]);
  return (
    <div ref={element} tabIndex={-1} class="turn-area">
      <Prompt />
    </div>
  );
}
