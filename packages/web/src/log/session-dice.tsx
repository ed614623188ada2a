import type { AuditBody, StatisticsBody } from "@sumula/api";
import { freshDiceLines, rollLine } from "@sumula/wording";
import { useContext, useState } from "preact/hooks";
import { ReviewContext } from "../rulings/review-context.ts";
import { bodyOf, useRead } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { SegmentedControl } from "../ui/fields.tsx";
import { LineParagraph, LineText } from "../ui/line-text.tsx";
import { Panel } from "../ui/panel.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { DiceStatistics } from "./dice-statistics.tsx";
import { MissingReply } from "./missing-reply.tsx";
import { RollMarks } from "./roll-marks.tsx";

const pageSize = 100;

type Props = { session: number; revision: string };

/** Unlike the story, this list includes the rolls that were struck out. */
function Rolls({ session, revision }: Props) {
  const review = useContext(ReviewContext);
  const [limit, setLimit] = useState(pageSize);
  const reply = useRead<AuditBody>(`/audit?session=${session}&last=${limit}`, revision);
  const audit = bodyOf(reply);
  if (!audit) return <MissingReply reply={reply} />;
  if (audit.rolls.length === 0)
    return <Paragraph look="empty-state" pt="Nenhum dado rolado ainda." en="No die has been rolled yet." />;
  return (
    <>
      <div>
        {freshDiceLines(audit, lang).map((line, index) => (
          <LineParagraph key={index} look="warning" line={line} />
        ))}
        {[...audit.rolls].reverse().map((roll) => (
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
      {audit.rolls.length >= limit && (
        <Button onPress={() => setLimit(limit + pageSize)}>{say("Mostrar mais antigos", "Show earlier ones")}</Button>
      )}
    </>
  );
}

/** Counting a whole campaign reads all of its log, so that is done once, when it is asked for. */
function Statistics({ session, revision }: Partial<Props>) {
  const reply = useRead<StatisticsBody>(`/statistics${session === undefined ? "" : `?session=${session}`}`, revision);
  return reply?.ok ? <DiceStatistics statistics={reply.body} /> : <MissingReply reply={reply} />;
}

export function SessionDice(props: Props) {
  const [isWhole, setWhole] = useState(false);
  return (
    <div class="two-columns log-screen">
      <div class="main-column">
        <SegmentedControl<boolean>
          hideLabel
          label={say("Contar os dados", "Count the dice")}
          value={isWhole}
          onChange={setWhole}
          options={[
            [false, say("Desta sessão", "This session")],
            [true, say("De todas", "All sessions")],
          ]}
        />
        {isWhole ? <Statistics key="all" /> : <Statistics key="one" {...props} />}
      </div>
      <div class="side-column">
        <Panel title={say("Todos os dados da sessão", "Every roll of the session")} look="log-panel">
          <Rolls {...props} />
        </Panel>
      </div>
    </div>
  );
}
