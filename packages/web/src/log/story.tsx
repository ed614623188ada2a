import type { Audit, AuditedRuling } from "@sumula/projections";
import { consequenceLines, describeEvents, rollLine, rulingLine, sessionLine } from "@sumula/wording";
import { useContext, useMemo } from "preact/hooks";
import { ReviewContext } from "../rulings/review-context.ts";
import { ShownStoryContext, useTableSession } from "../table-session/table-session.ts";
import { LineParagraph, LineText } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { dateAndTimeOf } from "./dates.ts";
import { type Action, entriesOf, rollsStruckBy, strikesOut } from "./entries.ts";
import { RollMarks } from "./roll-marks.tsx";

function OpenMoment({ action, onOpen }: { action: number | undefined; onOpen(): void }) {
  const label = say("Ver o momento", "See the moment");
  return (
    <button type="button" class="log-line link" aria-label={action ? `${label} @${action}` : label} onClick={onOpen}>
      {label}
    </button>
  );
}

interface ActionProps {
  passage: Action;
  audit?: Audit;
  isCurrent?: boolean;
  onOpen?(): void;
}

/** Each play brings a new copy of the whole story, so the lines are drawn again only if what they say has changed. */
function ActionLines({ passage: { events, names }, audit }: Pick<ActionProps, "passage" | "audit">) {
  const review = useContext(ReviewContext);
  const made = new Set(events.flatMap((event) => (event.type === "RollMade" ? event.roll : [])));
  const rolls = audit?.rolls.filter(({ number }) => made.has(number));
  return useMemo(
    () => (
      <>
        {describeEvents(events, names, lang).map(({ level, line, roll }, index) =>
          roll === undefined ? (
            <LineParagraph key={index} look={`log-line ${level}`} line={line} />
          ) : (
            <button key={index} type="button" class="log-line roll" onClick={() => review({ roll })}>
              <LineText line={line} />
              <RollMarks roll={rolls?.findLast(({ number }) => number === roll)} />
            </button>
          ),
        )}
      </>
    ),
    [JSON.stringify([events, names, rolls, lang]), review],
  );
}

export function ActionEntry({ passage, audit, isCurrent, onOpen }: ActionProps) {
  const { action } = passage;
  const { isGm } = useTableSession();
  const review = useContext(ReviewContext);
  return (
    <li class="entry" aria-current={isCurrent}>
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
        <ActionLines passage={passage} audit={audit} />
        {onOpen && <OpenMoment action={action} onOpen={onOpen} />}
      </div>
    </li>
  );
}

function whenMade({ time, madeIn }: AuditedRuling): string {
  const session = madeIn > 0 ? say(`, na sessão ${madeIn}`, `, in session ${madeIn}`) : "";
  return `${say("Decidido em", "Ruled on")} ${dateAndTimeOf(time)}${session}`;
}

export function RulingEntry({ ruling, audit, onOpen }: { ruling: AuditedRuling; audit: Audit; onOpen?(): void }) {
  const { isGm } = useTableSession();
  const review = useContext(ReviewContext);
  const [action] = ruling.actions;
  const isGreen = ruling.ruling === "uphold" || ruling.ruling === "resume";
  return (
    <li class={ruling.recordOnly ? "entry ruling record-only" : "entry ruling"}>
      <span class="entry-number">
        {!ruling.recordOnly && <i class={isGreen ? "ruling-mark green" : "ruling-mark"} />}
      </span>
      <div>
        {ruling.recordOnly && <span class="chip manual">{say("Não aplicada", "Not applied")}</span>}
        <LineParagraph look="log-line deed" line={rulingLine(ruling, lang)} />
        {rollsStruckBy(ruling, audit).map((roll) => (
          <button key={roll.number} type="button" class="log-line roll" onClick={() => review({ roll: roll.number })}>
            <del>
              <LineText line={rollLine(roll, audit.names, lang)} />
            </del>
          </button>
        ))}
        {consequenceLines(ruling, lang).map((line, index) => (
          <LineParagraph key={index} look="log-line detail" line={line} />
        ))}
        <p class="hint">{whenMade(ruling)}</p>
        {onOpen && <OpenMoment action={action} onOpen={onOpen} />}
        {isGm && strikesOut(ruling) && action !== undefined && (
          <button type="button" class="log-line link" onClick={() => review({ action })}>
            {say(`Rever @${action}`, `Review @${action}`)}
          </button>
        )}
      </div>
    </li>
  );
}

export const RulingEntries = ({ rulings = [], audit }: { rulings: AuditedRuling[] | undefined; audit: Audit }) => (
  <>
    {rulings.map((ruling) => (
      <RulingEntry key={ruling.commit} ruling={ruling} audit={audit} />
    ))}
  </>
);

export function Story() {
  const { audit } = useTableSession();
  const entries = entriesOf(useContext(ShownStoryContext), audit.rulings);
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
          return <RulingEntry key={`ruling ${entry.ruling.commit}`} ruling={entry.ruling} audit={audit} />;
        return (
          <li key={`session ${entry.number}`} class="session-heading">
            <LineText line={sessionLine(entry, lang)} />
          </li>
        );
      })}
    </ol>
  );
}
