import type { Audit } from "@sumula/projections";
import { flagLines, rollLine } from "@sumula/wording";
import { useContext, useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Select, Strip } from "../page/fields.tsx";
import { Panel } from "../page/panel.tsx";
import { useWords } from "../page/preferences.ts";
import { Wording } from "../page/wording.tsx";
import { ReviewContext } from "../rulings/review.ts";
import type { AuditBody, StatisticsBody, StoryBody } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { Luck } from "./luck.tsx";
import { Marks } from "./marks.tsx";
import { Replay } from "./replay.tsx";
import { Story } from "./story.tsx";

const page = 200;

/** More than most actions make, so that the story's rolls are in the audit that comes with it. */
const rollsPerAction = 4;

/** Every roll, those of the struck-out history included. */
function Rolls({ audit, most }: { audit: Audit; most: number }) {
  const { lang, say } = useWords();
  const review = useContext(ReviewContext);
  if (audit.rolls.length === 0)
    return <p class="vacancy">{say("Nenhum dado rolado ainda.", "No die has been rolled yet.")}</p>;
  return (
    <div>
      {flagLines(audit, lang).map((line, index) => (
        <p key={index} class="remark">
          <Wording line={line} />
        </p>
      ))}
      {audit.rolls
        .slice(-most)
        .reverse()
        .map((roll) => (
          <button
            key={roll.number}
            type="button"
            class={`told roll ruled ${roll.status}`}
            onClick={() => review({ roll: roll.number })}
          >
            <Wording line={rollLine(roll, audit.names, lang)} />
            <Marks roll={{ ...roll, disputed: false }} />
          </button>
        ))}
    </div>
  );
}

/** The whole log, and the table as it stood at any moment of it. */
export function Record() {
  const { say } = useWords();
  const { state } = useSeat();
  const [session, setSession] = useState<number>();
  const [most, setMost] = useState(page);
  const [view, setView] = useState<"story" | "rolls">("story");
  const chapter = session ? `session=${session}` : "";
  const passages = bodyOf(useReading<StoryBody>(`/story?last=${most}&${chapter}`))?.passages;
  const audit = bodyOf(useReading<AuditBody>(`/audit?last=${most * rollsPerAction}&${chapter}`));
  const statistics = bodyOf(useReading<StatisticsBody>(`/statistics?${chapter}`));
  if (!passages || !audit) return <p class="vacancy">{say("Abrindo a súmula…", "Opening the log…")}</p>;
  const sessions = Array.from({ length: state.session?.number ?? 0 }, (_, index) => index + 1);
  return (
    <div class="stage record">
      <div class="pitch">
        <Replay key={session} passages={passages} audit={audit} />
        {statistics && <Luck statistics={statistics} />}
      </div>
      <div class="sideline">
        <Panel title={say("Súmula", "Log")} look="paper">
          <div class="row">
            <Strip<typeof view>
              quiet
              label={say("Mostrar", "Show")}
              value={view}
              onChange={setView}
              among={[
                ["story", say("Lances", "Plays")],
                ["rolls", say("Todos os dados", "Every roll")],
              ]}
            />
            {sessions.length > 0 && (
              <Select<number | undefined>
                label={say("Sessão", "Session")}
                value={session}
                onChange={setSession}
                among={[
                  [undefined, say("todas", "all")],
                  ...sessions.map((number) => [number, String(number)] as const),
                ]}
              />
            )}
          </div>
          {view === "story" ? <Story passages={passages} audit={audit} /> : <Rolls audit={audit} most={most} />}
          {(view === "story" ? passages : audit.rolls).length >= most && (
            <Button onPress={() => setMost(most + page)}>{say("Mostrar mais antigos", "Show earlier ones")}</Button>
          )}
        </Panel>
      </div>
    </div>
  );
}
