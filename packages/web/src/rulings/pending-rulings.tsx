import type { HeldBody, Previewed } from "@sumula/api";
import { counted } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { ReviewContext } from "./review-context.ts";

const maxHeldShown = 6;

function HeldActions() {
  const { roll } = useTableSession();
  const held = bodyOf(useQuery<HeldBody>("/held"));
  const resumePreview = bodyOf(useQuery<Previewed>("/preview", { command: { type: "Resume" } }));
  if (!held) return null;
  const resumingChangesNothing =
    resumePreview !== undefined && !resumePreview.missing && !resumePreview.commits.some(({ again }) => again);
  const { actions, because } = held;
  return (
    <>
      <ol class="held-actions">
        {actions.slice(0, maxHeldShown).map(({ action, line }, index) => (
          <li key={action}>
            <b>@{action}</b> {line}
            {index === 0 && because && <em> {because.detail}</em>}
          </li>
        ))}
        {actions.length > maxHeldShown && <li>+{actions.length - maxHeldShown}</li>}
      </ol>
      <Paragraph
        pt="Jogue o que ficou faltando e retome, ou descarte o que não vale mais."
        en="Play what is missing and resume, or drop what no longer holds."
      />
      <div class="row">
        <Button look={resumingChangesNothing ? "button" : "button main"} onPress={() => roll({ type: "Resume" })}>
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

/** Lists the disputed rolls, and the actions that a ruling left held. */
export function PendingRulings() {
  const { state, isGm, audit } = useTableSession();
  const review = useContext(ReviewContext);
  const { held, disputes } = state;
  return (
    <div class="pending-rulings" aria-live="polite">
      {disputes.map((roll) => {
        const dispute = audit.rolls
          .find(({ number }) => number === roll)
          ?.history.findLast(({ what }) => what === "disputed");
        return (
          <div key={roll} class="callout dispute">
            <i class="ruling-mark yellow" />
            <p>
              <b>{say(`Rolagem #${roll} contestada`, `Roll #${roll} is disputed`)}</b>
              {dispute?.by && say(` por ${dispute.by}`, ` by ${dispute.by}`)}
              {dispute?.reason && `: “${dispute.reason}”`}
            </p>
            <Button look="button small" onPress={() => review({ roll })}>
              {isGm ? say("Julgar", "Rule on it") : say("Ver", "See")}
            </Button>
          </div>
        );
      })}
      {held > 0 && (
        <section class="callout red stack" aria-label={say("Ações retidas", "Held actions")}>
          <h2>{say(counted(held, "ação retida", "ações retidas"), `${counted(held, "action", "actions")} held`)}</h2>
          {isGm ? (
            <HeldActions />
          ) : (
            <Paragraph
              pt="Uma decisão mudou o que veio antes. O mestre resolve o que ainda vale."
              en="A ruling changed what came before. The GM settles what still holds."
            />
          )}
        </section>
      )}
    </div>
  );
}
