import type { SeriesBody, StateBody } from "@sumula/api";
import type { Audit } from "@sumula/projections";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Track } from "../chase/track.tsx";
import { Participants } from "../encounter/participants.tsx";
import { StatusBanner } from "../encounter/status-banner.tsx";
import { bodyOf, useRead, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { useDebounced } from "../ui/debounced.ts";
import { Panel } from "../ui/panel.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { Chart } from "./chart.tsx";
import { type Action, indexOfAction, rulingsByPlay } from "./entries.ts";
import type { Place } from "./place.ts";
import { commitToChart, gapSeries, positionSeries, pvSeries } from "./series.ts";
import { Stepper } from "./stepper.tsx";
import { ActionEntry, RulingEntries } from "./story.tsx";

const nearbyPlays = 10;
const morePlays = 50;

/** Dragging the slider would otherwise request the state of every action on the way. */
const settleMs = 80;

function EncounterCharts({ commit, action }: { commit: number | undefined; action: number }) {
  const series = bodyOf(useRead<SeriesBody>(commit ? `/series?at=${commit}` : undefined));
  const at = series?.points.findIndex((point) => point.action === action) ?? -1;
  if (!series || at < 0) return null;
  return (
    <>
      <Chart title={say("PV neste encontro", "PV in this encounter")} series={pvSeries(series)} at={at} />
      <Chart title={say("Perseguição", "Chase")} series={gapSeries(series, say("Distância", "Gap"))} at={at} />
      <Chart title={say("Posições", "Positions")} series={positionSeries(series)} at={at} />
    </>
  );
}

function TableAt({ commit }: { commit: number | undefined }) {
  const reply = bodyOf(useRead<StateBody>(commit ? `/state?at=${commit}` : undefined));
  if (!reply) return null;
  return (
    <>
      <StatusBanner state={reply} />
      <Track encounter={reply.encounter} />
      {reply.encounter && <Participants state={reply} />}
    </>
  );
}

/** The arrow keys step through the plays, unless a field or a dialog has a use for them. */
function useArrowKeys(step: (by: number) => void): void {
  useLayoutEffect(() => {
    const listener = ({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent) => {
      const isTaken = target instanceof Element && target.closest("input, select, textarea, dialog");
      if (isTaken || altKey || ctrlKey || metaKey || shiftKey) return;
      if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

interface Props {
  place: Place;
  actions: Action[];
  audit: Audit;
  address: string;
  onPick(action: number): void;
}

/** Shows one moment of a session: its play, its encounter's charts, the table just after it, and the plays around it. */
export function Plays({ place, actions, audit, address, onPick }: Props) {
  const isCurrent = (useTableSession().state.session?.number ?? 0) === place.session;
  const [reach, setReach] = useState({ before: nearbyPlays, after: nearbyPlays });
  const rulings = useMemo(() => rulingsByPlay(actions, audit.rulings, place.session), [actions, audit]);
  const last = actions.length - 1;
  const opening = isCurrent ? last : 0;
  const at = place.action === undefined ? opening : indexOfAction(actions, place.action);
  const shown = actions[at];
  const pick = (index: number) => actions[index] && onPick(actions[index].action);
  // Once the moment is named, new plays do not move it.
  useEffect(() => void (place.action === undefined && pick(at)), [place.action, shown]);
  useArrowKeys((by) => pick(at + by));
  const commit = useDebounced(shown?.commit, settleMs);
  const charted = useDebounced(commitToChart(actions, at), settleMs);
  if (!shown) {
    return (
      <Panel title={say("Lances", "Plays")}>
        <Paragraph look="empty-state" pt="Ainda não há lance para rever." en="There is no play to look back on yet." />
        <ol class="story">
          <RulingEntries rulings={rulings.get(0)} audit={audit} />
        </ol>
      </Panel>
    );
  }
  const moment = say(`Lance ${at + 1} de ${actions.length}`, `Play ${at + 1} of ${actions.length}`);
  const [from, to] = [Math.max(0, at - reach.before), Math.min(last, at + reach.after)];
  const open = (index: number) => {
    pick(index);
    scrollTo(0, 0);
  };
  return (
    <div class="two-columns log-screen">
      <div class="main-column">
        <Panel title={moment} look="moment">
          <Stepper
            labels={[say("Lance anterior", "Previous play"), say("Próximo lance", "Next play")]}
            at={at}
            last={last}
            onChange={pick}
          >
            <input
              type="range"
              min={0}
              max={last}
              value={at}
              aria-label={say("Lance", "Play")}
              aria-valuetext={moment}
              onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
            />
          </Stepper>
          {place.action !== undefined && place.action !== shown.action && (
            <Paragraph
              look="warning"
              pt={`A ação @${place.action} não está entre os lances que valem nesta sessão. Este é o mais próximo.`}
              en={`Action @${place.action} is not among the plays that stand in this session. This is the nearest.`}
            />
          )}
          <ol class="story" aria-live="polite">
            <ActionEntry passage={shown} audit={audit} />
            <RulingEntries rulings={rulings.get(at)} audit={audit} />
          </ol>
          <EncounterCharts commit={charted} action={shown.action} />
        </Panel>
        <TableAt commit={commit} />
        <label class="field">
          <span>{say("Endereço deste momento, sem o seu link", "This moment's address, without your link")}</span>
          <input type="text" readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </label>
      </div>
      <div class="side-column">
        <Panel title={say("Antes e depois", "Before and after")} look="log-panel">
          {from > 0 && (
            <Button onPress={() => setReach({ ...reach, before: reach.before + morePlays })}>
              {say(`Mostrar anteriores (${from})`, `Show earlier ones (${from})`)}
            </Button>
          )}
          <ol class="story">
            {actions
              .slice(from, to + 1)
              .flatMap((passage, offset) => [
                <ActionEntry
                  key={passage.action}
                  passage={passage}
                  audit={audit}
                  isCurrent={passage === shown}
                  onOpen={() => open(from + offset)}
                />,
                <RulingEntries key={-passage.action} rulings={rulings.get(from + offset)} audit={audit} />,
              ])}
          </ol>
          {to < last && (
            <Button onPress={() => setReach({ ...reach, after: reach.after + morePlays })}>
              {say(`Mostrar seguintes (${last - to})`, `Show later ones (${last - to})`)}
            </Button>
          )}
        </Panel>
      </div>
    </div>
  );
}
