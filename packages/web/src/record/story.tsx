import type { Audit, Passage } from "@sumula/projections";
import { consequenceLines, rollLine, rulingLine, sessionLine, tell } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { useWords } from "../page/preferences.ts";
import { Wording } from "../page/wording.tsx";
import { ReviewContext } from "../rulings/review.ts";
import { useSeat } from "../seat/seat.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { Marks } from "./marks.tsx";
import type { Action } from "./series.ts";

export function ActionEntry({ passage: { action, events, names }, audit }: { passage: Action; audit: Audit }) {
  const { lang, say } = useWords();
  const { me } = useSeat();
  const review = useContext(ReviewContext);
  return (
    <li class="entry">
      {me.role === "gm" ? (
        <button
          type="button"
          class="margin"
          aria-label={say(`Rever a ação @${action}`, `Review action @${action}`)}
          onClick={() => review({ action })}
        >
          @{action}
        </button>
      ) : (
        <span class="margin">@{action}</span>
      )}
      <div>
        {tell(events, names, lang).map(({ level, line, roll }, index) =>
          roll === undefined ? (
            <p key={index} class={`told ${level}`}>
              <Wording line={line} />
            </p>
          ) : (
            <button key={index} type="button" class="told roll" onClick={() => review({ roll })}>
              <Wording line={line} />
              <Marks roll={audit.rolls.findLast(({ number }) => number === roll)} />
            </button>
          ),
        )}
      </div>
    </li>
  );
}

function RulingEntry({
  entry: { ruling, struck },
  audit,
}: {
  entry: Extract<Entry, { kind: "ruling" }>;
  audit: Audit;
}) {
  const { lang, say } = useWords();
  const { me } = useSeat();
  const review = useContext(ReviewContext);
  const [action] = ruling.actions;
  const strikes = ["void", "undo", "drop"].includes(ruling.ruling) && !ruling.recordOnly;
  return (
    <li class="entry ruling">
      <span class="margin">
        <i class={ruling.ruling === "uphold" || ruling.ruling === "resume" ? "referee-card green" : "referee-card"} />
      </span>
      <div>
        <p class="told deed">
          <Wording line={rulingLine(ruling, lang)} />
        </p>
        {struck.map((roll) => (
          <button key={roll.number} type="button" class="told roll" onClick={() => review({ roll: roll.number })}>
            <del>
              <Wording line={rollLine(roll, audit.names, lang)} />
            </del>
          </button>
        ))}
        {consequenceLines(ruling, lang).map((line, index) => (
          <p key={index} class="told detail">
            <Wording line={line} />
          </p>
        ))}
        {me.role === "gm" && strikes && action !== undefined && (
          <button type="button" class="told link" onClick={() => review({ action })}>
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
      <p class="vacancy">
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
          return <RulingEntry key={`ruling ${entry.ruling.commit}`} entry={entry} audit={audit} />;
        return (
          <li key={`session ${entry.number}`} class="chapter">
            <Wording line={sessionLine(entry, lang)} />
          </li>
        );
      })}
    </ol>
  );
}
