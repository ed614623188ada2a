import { counted } from "@sumula/wording";
import { useContext } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Paragraph, say } from "../ui/words.tsx";
import { HeldActions } from "./held-actions.tsx";
import { ReviewContext } from "./review-context.ts";
import { useRoll } from "./use-roll.ts";

/** Shows everything that was said against a roll since the GM last ruled on it. */
function DisputedRoll({ number }: { number: number }) {
  const { isGm } = useTableSession();
  const review = useContext(ReviewContext);
  const history = useRoll(number).roll?.history ?? [];
  const ruled = history.findLastIndex(({ what }) => what !== "disputed" && what !== "recomputed");
  const disputes = history.slice(ruled + 1).filter(({ what }) => what === "disputed");
  return (
    <div class="callout dispute">
      <i class="ruling-mark yellow" />
      <p>
        <b>{say(`Rolagem #${number} contestada`, `Roll #${number} is disputed`)}</b>
        {disputes.map(({ commit, by, reason }, index) => (
          <span key={commit}>
            {index > 0 && <br />}
            {by && say(` por ${by}`, ` by ${by}`)}
            {reason && `${by || index === 0 ? ": " : ""}“${reason}”`}
          </span>
        ))}
      </p>
      <Button look="button small" onPress={() => review({ roll: number })}>
        {isGm ? say("Julgar", "Rule on it") : say("Ver", "See")}
      </Button>
    </div>
  );
}

/** Lists the disputed rolls, and the actions that a ruling left held. */
export function PendingRulings() {
  const { state, isGm } = useTableSession();
  const { held, disputes } = state;
  return (
    <div class="pending-rulings" aria-live="polite">
      {disputes.map((roll) => (
        <DisputedRoll key={roll} number={roll} />
      ))}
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
