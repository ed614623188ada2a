import { counted } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { useWords } from "../page/preferences.ts";
import type { HeldBody, Previewed } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { ReviewContext } from "./review.ts";

const mostHeldShown = 6;

function Queue() {
  const { say } = useWords();
  const { roll } = useSeat();
  const held = bodyOf(useReading<HeldBody>("/held"));
  const trial = bodyOf(useReading<Previewed>("/preview", { command: { type: "Resume" } }));
  if (!held) return null;
  const stuck = trial !== undefined && !trial.missing && !trial.commits.some(({ again }) => again);
  const { actions, because } = held;
  return (
    <>
      <ol class="queue">
        {actions.slice(0, mostHeldShown).map(({ action, line }, index) => (
          <li key={action}>
            <b>@{action}</b> {line}
            {index === 0 && because && <em> {because.detail}</em>}
          </li>
        ))}
        {actions.length > mostHeldShown && <li>+{actions.length - mostHeldShown}</li>}
      </ol>
      <p>
        {say(
          "Jogue o que ficou faltando e retome, ou descarte o que não vale mais.",
          "Play what is missing and resume, or drop what no longer holds.",
        )}
      </p>
      <div class="row">
        <Button look={stuck ? "button" : "button main"} onPress={() => roll({ type: "Resume" })}>
          {say("Retomar", "Resume")}
        </Button>
        <Button onPress={() => roll({ type: "Drop" })}>{say("Descartar a primeira", "Drop the first")}</Button>
        {actions.length > 1 && (
          <Button onPress={() => roll({ type: "Drop", count: "all" })}>
            {say("Descartar todas", "Drop them all")}
          </Button>
        )}
      </div>
    </>
  );
}

/** What is waiting for the GM's word: disputed rolls, and the actions that a ruling left held. */
export function Docket() {
  const { say } = useWords();
  const { state, me, audit } = useSeat();
  const review = useContext(ReviewContext);
  const isGm = me.role === "gm";
  const { held, disputes } = state;
  return (
    <div class="docket" aria-live="polite">
      {disputes.map((roll) => {
        const turn = audit.rolls
          .find(({ number }) => number === roll)
          ?.history.findLast(({ what }) => what === "disputed");
        return (
          <div key={roll} class="alarm dispute">
            <i class="referee-card yellow" />
            <p>
              <b>{say(`Rolagem #${roll} contestada`, `Roll #${roll} is disputed`)}</b>
              {turn?.by && say(` por ${turn.by}`, ` by ${turn.by}`)}
              {turn?.reason && `: “${turn.reason}”`}
            </p>
            <Button look="button small" onPress={() => review({ roll })}>
              {isGm ? say("Julgar", "Rule on it") : say("Ver", "See")}
            </Button>
          </div>
        );
      })}
      {held > 0 && (
        <section class="alarm red stack" aria-label={say("Ações retidas", "Held actions")}>
          <h2>{say(counted(held, "ação retida", "ações retidas"), `${counted(held, "action", "actions")} held`)}</h2>
          {isGm ? (
            <Queue />
          ) : (
            <p>
              {say(
                "Uma decisão mudou o que veio antes. O mestre resolve o que ainda vale.",
                "A ruling changed what came before. The GM settles what still holds.",
              )}
            </p>
          )}
        </section>
      )}
    </div>
  );
}
