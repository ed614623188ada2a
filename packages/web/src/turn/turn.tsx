import type { Choice } from "@sumula/api";
import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { useEffect, useRef, useState } from "preact/hooks";
import { Manoeuvres } from "../chase/manoeuvres.tsx";
import { Waiting } from "../chase/waiting.tsx";
import {
  characterNamed,
  charactersNamed,
  inOrderOfInitiative,
  runningEncounter,
} from "../table-session/state-queries.ts";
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
  const { state, isGm } = useTableSession();
  const [chosen, setChosen] = useState<Id>();
  // While a roll is due nobody has choices, so the one who was on screen stays there.
  const shown = useRef<Id | undefined>(undefined);
  const paused = state.due !== null;
  const { who, choices } = actors.find(({ who }) => who.id === (paused ? shown.current : chosen)) ?? first;
  shown.current = who.id;
  const skipsOthers = ({ skips = [] }: Choice) => skips.some((id) => id !== who.id);
  const awaited = choices.find((choice) => skipsOthers(choice) && !isManoeuvre(choice))?.skips;
  const awaitedByManoeuvre = choices.find((choice) => skipsOthers(choice) && isManoeuvre(choice))?.skips;
  const ready = choices.filter((choice) => !skipsOthers(choice));
  const manoeuvres = ready.filter(isManoeuvre);
  const { encounter } = state;
  const toAttack = encounter?.kind === "chase" && encounter.next ? inOrderOfInitiative(state, encounter.toAct) : [];
  return (
    <Panel title={say(`Jogada de ${who.name}`, `${who.name}'s move`)} look={paused ? "turn paused" : "turn"}>
      {!paused && actors.length > 1 && (
        <SegmentedControl
          hideLabel
          label={say("Quem age", "Who acts")}
          value={who.id}
          onChange={setChosen}
          options={actors.map(({ who }) => [who.id, who.name])}
        />
      )}
      {awaited && <Waiting ids={awaited} until="attack" />}
      <ChoiceCards key={who.id} who={who} choices={ready.filter((choice) => !isManoeuvre(choice))} paused={paused} />
      {!paused && !awaited && (awaitedByManoeuvre || (isGm && toAttack.length > 1)) && (
        <Waiting ids={awaitedByManoeuvre ?? toAttack} until="round" />
      )}
      {manoeuvres.some(({ skips }) => skips) && (
        <Paragraph
          look="hint"
          pt={`Uma manobra já abre a próxima rodada, e ${who.name} fica sem o ataque desta.`}
          en={`A manoeuvre opens the next round, and ${who.name} makes no attack in this one.`}
        />
      )}
      {manoeuvres.length > 0 && <Manoeuvres choices={manoeuvres} />}
    </Panel>
  );
}

function Prompt() {
  const { state, options, me } = useTableSession();
  const { due } = state;
  const encounter = runningEncounter(state);
  const own = (names: (string | null)[]) => charactersNamed(state, names).filter((who) => controls(me, who));
  const ownDue = due && controls(me, characterNamed(state, due.by)) ? due : undefined;
  const waiting = due ? [] : own(encounter?.toRoll ?? []);
  const actors = own([...new Set([...(encounter?.toAct ?? []), encounter?.kind === "chase" ? encounter.next : null])])
    .map((who) => ({ who, choices: due ? [] : (options.find(({ id }) => id === who.id)?.options ?? []) }))
    .filter(({ choices }) => due || choices.some(takesTurn));
  // In a tie the GM starts on their own character. In a chase the first is one who waits for nobody.
  const first =
    actors.find(({ who, choices }) =>
      encounter?.kind === "fight" ? who.owner === "gm" : choices.some((it) => takesTurn(it) && !it.skips),
    ) ?? actors[0];
  const isIdle = !ownDue && waiting.length === 0 && (due || !first);
  return (
    <>
      {ownDue && (
        <Panel
          title={ownDue.by ? say(`Dado de ${ownDue.by}`, `${ownDue.by}'s die`) : say("Dado do mestre", "The GM's die")}
          look="turn"
        >
          <DueRoll due={ownDue} />
        </Panel>
      )}
      {waiting.length > 0 && (
        <Panel title={say("Iniciativa", "Initiative")} look="turn">
          <Initiative waiting={waiting} />
        </Panel>
      )}
      {first && waiting.length === 0 && <TurnChoices key={encounter?.round} actors={actors} first={first} />}
      {isIdle && me.role === "player" && own(encounter?.sides.flat() ?? []).some(({ fallen }) => !fallen) && (
        <Paragraph
          look="empty-state"
          pt="Fique de olho: o seu botão aparece aqui."
          en="Keep watch: your button will show up here."
        />
      )}
    </>
  );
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
