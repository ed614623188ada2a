import { eventIn } from "@sumula/domain";
import { changeLine, counted } from "@sumula/projections";
import { useWords } from "../page/preferences.ts";
import { Wording } from "../page/wording.tsx";
import type { Reply } from "../seat/client.ts";
import type { Previewed } from "../seat/contract.ts";

/** The table before and after a ruling that has not been made yet. */
export function Consequences({ preview }: { preview: Reply<Previewed> | undefined }) {
  const { lang, say } = useWords();
  if (!preview) return null;
  if (!preview.ok)
    return (
      <p class="remark">{preview.problem?.detail ?? say("O servidor não respondeu.", "The server did not answer.")}</p>
    );
  const { changes, commits, missing } = preview.body;
  const again = commits.filter((commit) => commit.again).length;
  const held = commits.map((commit) => eventIn(commit, "QueueChanged")).findLast(Boolean)?.held.length ?? 0;
  return (
    <section class="consequences" aria-label={say("Antes e depois", "Before and after")} aria-live="polite">
      <h3>{say("Antes → depois", "Before → after")}</h3>
      {missing ? (
        <p>
          {say(
            "Depende de um dado que ainda não foi rolado. Ele só é rolado se você confirmar.",
            "It turns on a die that is not rolled yet, and is only rolled if you confirm.",
          )}
        </p>
      ) : (
        changes.map((change, index) => (
          <p key={index}>
            <Wording line={changeLine(change, lang)} />
          </p>
        ))
      )}
      {!missing && changes.length === 0 && <p>{say("A mesa fica como está.", "The table stays as it is.")}</p>}
      <p class="chips">
        {again > 0 && (
          <span class="chip">
            {say(
              counted(again, "ação refeita", "ações refeitas"),
              `${counted(again, "action", "actions")} decided again`,
            )}
          </span>
        )}
        {held > 0 && (
          <span class="chip warn">
            {say(
              counted(held, "ação fica retida", "ações ficam retidas"),
              `${counted(held, "action", "actions")} will be held`,
            )}
          </span>
        )}
      </p>
    </section>
  );
}
