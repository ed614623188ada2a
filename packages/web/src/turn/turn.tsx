import type { Choice } from "@sumula/api";
import type { Id } from "@sumula/domain";
import type { CharacterState, State } from "@sumula/projections";
import { useEffect, useRef, useState } from "preact/hooks";
import { Waiting } from "../chase/waiting.tsx";
import { type Batch, batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { actionsIn } from "../log/entries.ts";
import {
  characterNamed,
  charactersNamed,
  inOrderOfInitiative,
  runningEncounter,
  trackIn,
  waitingNames,
} from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { SegmentedControl, Select } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { ActorChoices } from "./actor-choices.tsx";
import { isManoeuvre, takesTurn } from "./choices.ts";
import { DueRoll } from "./due-roll.tsx";
import { Initiative } from "./initiative.tsx";
import { OverridableManoeuvres } from "./overridable-manoeuvres.tsx";

type Actor = { who: CharacterState; choices: Choice[] };

/** The GM's characters who have the turn and could act as one: each batch, and all of them if that is more. */
function crowdsToAct(state: State): Batch<CharacterState>[] {
  const own = charactersNamed(state, state.encounter?.toAct ?? []).filter(({ owner }) => owner === "gm");
  const batches = batchesOf(own);
  const all = batches.length > 1 ? [{ name: say("Todos", "All"), members: own }] : [];
  return [...all, ...batches.filter(({ members }) => members.length > 1)];
}

function TurnChoices({ actors, first }: { actors: Actor[]; first: Actor }) {
  const { state, story, isGm } = useTableSession();
  // What the GM decided for one manoeuvre is cleared once it is made.
  const plays = actionsIn(story).findLast(({ events }) =>
    events.some(({ type }) => type === "ManoeuvreDeclared"),
  )?.action;
  /** The id of one character, or the name of a crowd. */
  const [chosen, setChosen] = useState<string>();
  const [count, setCount] = useState<number>();
  // While a roll is due nobody has choices, so the one who was on screen stays there.
  const shown = useRef<Id | undefined>(undefined);
  const paused = state.due !== null;
  const crowds = isGm ? crowdsToAct(state) : [];
  const crowd = crowds.find(({ name }) => name === chosen);
  const wanted = paused ? shown.current : (crowd?.members[0]?.id ?? chosen);
  const { who, choices } = actors.find(({ who }) => who.id === wanted) ?? first;
  const members = crowd?.members[0] === who ? crowd.members.slice(0, count) : [who];
  const names = batchesOf(members).map(titleOfBatch).join(", ");
  shown.current = who.id;
  const skipsOthers = ({ skips = [] }: Choice) => skips.some((id) => !members.some((one) => one.id === id));
  const awaited = choices.find((choice) => skipsOthers(choice) && !isManoeuvre(choice))?.skips;
  const awaitedByManoeuvre = choices.find((choice) => skipsOthers(choice) && isManoeuvre(choice))?.skips;
  const manoeuvres = choices.filter((choice) => members.length === 1 && isManoeuvre(choice) && !skipsOthers(choice));
  const { encounter } = state;
  const toAttack = encounter && trackIn(encounter)?.next ? inOrderOfInitiative(state, encounter.toAct) : [];
  return (
    <Panel title={say(`Jogada de ${names}`, `${names}'s move`)} look={paused ? "turn paused" : "turn"}>
      {!paused && actors.length > 1 && (
        <SegmentedControl
          hideLabel
          label={say("Quem age", "Who acts")}
          value={crowd?.name ?? who.id}
          onChange={(next) => {
            setChosen(next);
            setCount(undefined);
          }}
          options={[
            ...crowds.map((it) => [it.name, titleOfBatch(it)] as const),
            ...actors.map(({ who }) => [who.id, who.name] as const),
          ]}
        />
      )}
      {!paused && crowd && crowd.members.length > 2 && (
        <div class="inline">
          <Select
            label={say("Quantos agem", "How many act")}
            value={members.length}
            onChange={setCount}
            options={crowd.members.map((_, index) => [index + 1, String(index + 1)])}
          />
        </div>
      )}
      {!paused && waitingNames(state).includes(who.name) && (
        <Paragraph
          look="hint"
          pt={`${who.name} está esperando, e pode agir a qualquer momento desta rodada.`}
          en={`${who.name} is waiting, and may act at any moment of this round.`}
        />
      )}
      {awaited && <Waiting ids={awaited} until="attack" />}
      <ActorChoices key={who.id} who={who} members={members} />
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
      {manoeuvres.length > 0 && <OverridableManoeuvres key={`${who.id} ${plays}`} choices={manoeuvres} />}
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
  const actors = own([
    ...new Set([...(encounter?.toAct ?? []), ...waitingNames(state), trackIn(encounter)?.next ?? null]),
  ])
    .map((who) => ({ who, choices: due ? [] : (options.find(({ id }) => id === who.id)?.options ?? []) }))
    .filter(({ choices }) => due || choices.some(takesTurn));
  // In a tie the GM starts on their own character. In a chase the first is one who waits for nobody.
  const first =
    actors.find(({ who, choices }) =>
      encounter?.kind === "fight"
        ? who.owner === "gm" && encounter.toAct.includes(who.name)
        : choices.some((it) => takesTurn(it) && !it.skips),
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
