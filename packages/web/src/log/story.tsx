import type { Audit, Passage } from "@sumula/projections";
import { consequenceLines, describeEvents, rollLine, rulingLine, sessionLine } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { ReviewContext } from "../rulings/review-context.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { LineText } from "../ui/line-text.tsx";
import { useWords } from "../ui/preferences.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { RollMarks } from "./roll-marks.tsx";
import type { Action } from "./series.ts";

export function ActionEntry({ passage: { action, events, names }, audit }: { passage: Action; audit: Audit }) {
  const { lang, say } = useWords();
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
            <p key={index} class={`log-line ${level}`}>
              <LineText line={line} />
            </p>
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
  const { lang, say } = useWords();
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
        <p class="log-line deed">
          <LineText line={rulingLine(ruling, lang)} />
        </p>
        {struck.map((roll) => (
          <button key={roll.number} type="button" class="log-line roll" onClick={() => review({ roll: roll.number })}>
            <del>
              <LineText line={rollLine(roll, audit.names, lang)} />
            </del>
          </button>
        ))}
        {consequenceLines(ruling, lang).map((line, index) => (
          <p key={index} class="log-line detail">
            <LineText line={line} />
          </p>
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
  const { lang, say } = useWords();
  const entries = entriesOf(passages, audit);
  if (entries.length === 0) {
    return (
      <p class="empty-state">
        {say(
          "Folha em branco. Tudo o que acontecer fica anotado aqui.",
          "A blank sheet. Whatever happens is written down here.",
        )}
      </p>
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
