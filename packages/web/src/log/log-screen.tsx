import type { AuditBody, StatisticsBody, StoryBody } from "@sumula/api";
import type { Audit } from "@sumula/projections";
import { freshDiceLines, rollLine } from "@sumula/wording";
import { useContext, useState } from "preact/hooks";
import { ReviewContext } from "../rulings/review-context.ts";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { SegmentedControl, Select } from "../ui/fields.tsx";
import { LineParagraph, LineText } from "../ui/line-text.tsx";
import { Panel } from "../ui/panel.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { DiceStatistics } from "./dice-statistics.tsx";
import { Replay } from "./replay.tsx";
import { RollMarks } from "./roll-marks.tsx";
import { Story } from "./story.tsx";

const pageSize = 200;

/** Few actions make this many rolls, so the audit that is fetched covers the rolls of the story. */
const rollsPerAction = 4;

/** Unlike the story, this list includes the rolls that were struck out. */
function Rolls({ audit, limit }: { audit: Audit; limit: number }) {
  const review = useContext(ReviewContext);
  if (audit.rolls.length === 0)
    return <Paragraph look="empty-state" pt="Nenhum dado rolado ainda." en="No die has been rolled yet." />;
  return (
    <div>
      {freshDiceLines(audit, lang).map((line, index) => (
        <LineParagraph key={index} look="warning" line={line} />
      ))}
      {audit.rolls
        .slice(-limit)
        .reverse()
        .map((roll) => (
          <button
            key={roll.number}
            type="button"
            class={`log-line roll ruled ${roll.status}`}
            onClick={() => review({ roll: roll.number })}
          >
            <LineText line={rollLine(roll, audit.names, lang)} />
            <RollMarks roll={{ ...roll, disputed: false }} />
          </button>
        ))}
    </div>
  );
}

export function LogScreen() {
  const { state } = useTableSession();
  const [session, setSession] = useState<number>();
  const [limit, setLimit] = useState(pageSize);
  const [view, setView] = useState<"story" | "rolls">("story");
  const sessionQuery = session ? `session=${session}` : "";
  const passages = bodyOf(useQuery<StoryBody>(`/story?last=${limit}&${sessionQuery}`))?.passages;
  const audit = bodyOf(useQuery<AuditBody>(`/audit?last=${limit * rollsPerAction}&${sessionQuery}`));
  const statistics = bodyOf(useQuery<StatisticsBody>(`/statistics?${sessionQuery}`));
  if (!passages || !audit) return <Paragraph look="empty-state" pt="Abrindo a súmula…" en="Opening the log…" />;
  const sessions = Array.from({ length: state.session?.number ?? 0 }, (_, index) => index + 1);
  return (
    <div class="two-columns log-screen">
      <div class="main-column">
        <Replay key={session} passages={passages} audit={audit} />
        {statistics && <DiceStatistics statistics={statistics} />}
      </div>
      <div class="side-column">
        <Panel title={say("Súmula", "Log")} look="log-panel">
          <div class="row">
            <SegmentedControl<typeof view>
              hideLabel
              label={say("Mostrar", "Show")}
              value={view}
              onChange={setView}
              options={[
                ["story", say("Lances", "Plays")],
                ["rolls", say("Todos os dados", "Every roll")],
              ]}
            />
            {sessions.length > 0 && (
              <Select<number | undefined>
                label={say("Sessão", "Session")}
                value={session}
                onChange={setSession}
                options={[
                  [undefined, say("todas", "all")],
                  ...sessions.map((number) => [number, String(number)] as const),
                ]}
              />
            )}
          </div>
          {view === "story" ? <Story passages={passages} audit={audit} /> : <Rolls audit={audit} limit={limit} />}
          {(view === "story" ? passages : audit.rolls).length >= limit && (
            <Button onPress={() => setLimit(limit + pageSize)}>
              {say("Mostrar mais antigos", "Show earlier ones")}
            </Button>
          )}
        </Panel>
      </div>
    </div>
  );
}
