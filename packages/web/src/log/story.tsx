import type { Audit, Passage } from "@sumula/projections";
import { consequenceLines, describeEvents, rollLine, rulingLine, sessionLine } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { ReviewContext } from "../rulings/review-context.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { LineParagraph, LineText } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { type Entry, entriesOf } from "./entries.ts";
import { RollMarks } from "./roll-marks.tsx";
import type { Action } from "./series.ts";

export function ActionEntry({ passage: { action, events, names }, audit }: { passage: Action; audit: Audit }) {
  const { isGm } = useTableSession();
  const review = useContext(ReviewContext);
  return (
    <li class="entry">
      {isGm ? (
        <button
          type="button"
          class="entry-number"
          aria-label={say(`Rever a ação @${action}`, `Review action @${action}`)}
          onClick={() => review({ action })}
        >
          @{action}
        </button>
      ) : (
        <span class="entry-number">@{action}</span>
      )}
      <div>
        {describeEvents(events, names, lang).map(({ level, line, roll }, index) =>
          roll === undefined ? (
            <LineParagraph key={index} look={`log-line ${level}`} line={line} />
          ) : (
            <button key={index} type="button" class="log-line roll" onClick={() => review({ roll })}>
              <LineText line={line} />
              <RollMarks roll={audit.rolls.findLast(({ number }) => number === roll)} />
            </button>
          ),
        )}
      </div>
    </li>
  );
}

function RulingEntry({ ruling, struck, audit }: Extract<Entry, { kind: "ruling" }> & { audit: Audit }) {
  const { isGm } = useTableSession();
  const review = useContext(ReviewContext);
  const [action] = ruling.actions;
  const strikes = ["void", "undo", "drop"].includes(ruling.ruling) && !ruling.recordOnly;
  return (
    <li class="entry ruling">
      <span class="entry-number">
        <i class={ruling.ruling === "uphold" || ruling.ruling === "resume" ? "ruling-mark green" : "ruling-mark"} />
      </span>
      <div>
        <LineParagraph look="log-line deed" line={rulingLine(ruling, lang)} />
        {struck.map((roll) => (
          <button key={roll.number} type="button" class="log-line roll" onClick={() => review({ roll: roll.number })}>
            <del>
              <LineText line={rollLine(roll, audit.names, lang)} />
            </del>
          </button>
        ))}
        {consequenceLines(ruling, lang).map((line, index) => (
          <LineParagraph key={index} look="log-line detail" line={line} />
        ))}
        {isGm && strikes && action !== undefined && (
          <button type="button" class="log-line link" onClick={() => review({ action })}>
            {say(`Rever @${action}`, `Review @${action}`)}
          </button>
        )}
      </div>
    </li>
  );
}

export function Story({ passages, audit }: { passages: Passage[]; audit: Audit }) {
  const entries = entriesOf(passages, audit);
  if (entries.length === 0) {
    return (
      <Paragraph
        look="empty-state"
        pt="Folha em branco. Tudo o que acontecer fica anotado aqui."
        en="A blank sheet. Whatever happens is written down here."
      />
    );
  }
  return (
    <ol class="story" reversed>
      {entries.map((entry) => {
        if (entry.kind === "action")
          return <ActionEntry key={`action ${entry.action}`} passage={entry} audit={audit} />;
        if (entry.kind === "ruling")
          return <RulingEntry key={`ruling ${entry.ruling.commit}`} {...entry} audit={audit} />;
        return (
          <li key={`session ${entry.number}`} class="session-heading">
            <LineText line={sessionLine(entry, lang)} />
          </li>
        );
      })}
    </ol>
  );
}
