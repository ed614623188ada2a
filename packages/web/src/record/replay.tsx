import type { Audit, Passage } from "@sumula/projections";
import { useEffect, useState } from "preact/hooks";
import { Track } from "../chase/track.tsx";
import { Arena } from "../encounter/arena.tsx";
import { Scoreboard } from "../encounter/scoreboard.tsx";
import { Panel } from "../page/panel.tsx";
import { useWords } from "../page/preferences.ts";
import type { StateBody } from "../seat/contract.ts";
import { bodyOf, useReading } from "../seat/seat.ts";
import { Chart } from "./chart.tsx";
import { actionsIn, gapSeries, pvSeries } from "./series.ts";
import { ActionEntry } from "./story.tsx";

/** Follows a value once it has stopped moving, so that a drag asks the server for few tables. */
function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 80);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function Replay({ passages, audit }: { passages: Passage[]; audit: Audit }) {
  const { say } = useWords();
  const actions = actionsIn(passages);
  const [picked, setPicked] = useState<number>();
  const last = actions.length - 1;
  const at = Math.min(picked ?? last, last);
  const action = actions[at];
  const commit = useSettled(action?.commit);
  const state = bodyOf(useReading<StateBody>(commit ? `/state?at=${commit}` : undefined));
  if (!action)
    return <p class="vacancy">{say("Ainda não há lance para rever.", "There is no play to look back on yet.")}</p>;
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
      {state && <Scoreboard state={state} />}
      {state?.encounter?.kind === "chase" && <Track chase={state.encounter} />}
      {state?.encounter && <Arena state={state} encounter={state.encounter} />}
    </>
  );
}
