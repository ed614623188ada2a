import type { StateBody } from "@sumula/api";
import type { Audit, Passage } from "@sumula/projections";
import { useEffect, useState } from "preact/hooks";
import { ChaseTrack } from "../chase/track.tsx";
import { Participants } from "../encounter/participants.tsx";
import { StatusBanner } from "../encounter/status-banner.tsx";
import { bodyOf, useQuery } from "../table-session/table-session.ts";
import { Panel } from "../ui/panel.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { Chart } from "./chart.tsx";
import { actionsIn, gapSeries, pvSeries } from "./series.ts";
import { ActionEntry } from "./story.tsx";

/** Dragging the slider would otherwise request the state of every action on the way. */
function useDebounced<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 80);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function Replay({ passages, audit }: { passages: Passage[]; audit: Audit }) {
  const actions = actionsIn(passages);
  const [picked, setPicked] = useState<number>();
  const last = actions.length - 1;
  const at = Math.min(picked ?? last, last);
  const action = actions[at];
  const commit = useDebounced(action?.commit);
  const state = bodyOf(useQuery<StateBody>(commit ? `/state?at=${commit}` : undefined));
  if (!action)
    return (
      <Paragraph look="empty-state" pt="Ainda não há lance para rever." en="There is no play to look back on yet." />
    );
  const moment = say(`Lance ${at + 1} de ${actions.length}`, `Play ${at + 1} of ${actions.length}`);
  const gap = say("Distância", "Gap");
  return (
    <>
      <Panel title="Replay">
        <label class="field">
          <span>{moment}</span>
          <input
            type="range"
            min={0}
            max={last}
            value={at}
            aria-valuetext={moment}
            onInput={({ currentTarget: { valueAsNumber } }) =>
              setPicked(valueAsNumber === last ? undefined : valueAsNumber)
            }
          />
        </label>
        <div class="charts">
          <Chart title="PV" series={pvSeries(actions)} length={actions.length} at={at} />
          <Chart title={gap} series={gapSeries(actions, gap)} length={actions.length} at={at} />
        </div>
        <ol class="story">
          <ActionEntry passage={action} audit={audit} />
        </ol>
      </Panel>
      {state && <StatusBanner state={state} />}
      {state?.encounter?.kind === "chase" && <ChaseTrack chase={state.encounter} />}
      {state?.encounter && <Participants state={state} />}
    </>
  );
}
