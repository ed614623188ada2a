import type { MissingDie, Previewed } from "@sumula/api";
import { eventIn } from "@sumula/journal";
import { changeLine, counted, pastSessionNotice, purposeNames, replayNotice } from "@sumula/wording";
import { nameOfOwnedRoll } from "../dice/roll-names.ts";
import type { Reply } from "../table-session/api-client.ts";
import { LineParagraph } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";

function NewDie({ die }: { die: MissingDie }) {
  const what = "roll" in die ? `#${die.roll}` : purposeNames[die.purpose][lang];
  const whose = nameOfOwnedRoll(what, "name" in die ? die.name : undefined);
  return (
    <Paragraph
      pt={`Depende de um dado novo (${whose}), que só é rolado se você confirmar.`}
      en={`It turns on a new die (${whose}), which is only rolled if you confirm.`}
    />
  );
}

/** Shows what a ruling would change, before it is made. */
export function RulingPreview({ preview }: { preview: Reply<Previewed> | undefined }) {
  if (!preview) return null;
  if (!preview.ok) {
    const { problem } = preview;
    const why = problem?.code === "crosses-session" ? pastSessionNotice(problem.actions, lang) : problem?.detail;
    return <p class="warning">{why ?? say("O servidor não respondeu.", "The server did not answer.")}</p>;
  }
  const { changes, commits, missing } = preview.body;
  const lines = missing && "roll" in missing ? [] : changes.map((change) => changeLine(change, lang));
  // A preview that stopped for a die cannot tell what becomes of the actions after it.
  const settled = missing ? [] : commits;
  const replay = replayNotice(preview.body, lang);
  const rulings = commits.flatMap((commit) => eventIn(commit, "RulingMade") ?? []);
  const isRecordOnly = rulings.some(({ recordOnly }) => recordOnly);
  const restored = rulings.filter(({ ruling, recordOnly }) => ruling === "restore" && !recordOnly).length;
  const held = settled.map((commit) => eventIn(commit, "QueueChanged")).findLast(Boolean)?.held.length ?? 0;
  return (
    <section class="ruling-preview" aria-label={say("Antes e depois", "Before and after")} aria-live="polite">
      <h3>{say("Antes → depois", "Before → after")}</h3>
      {restored > 0 && (
        <Paragraph
          pt={`Traz de volta ${counted(restored, "ação", "ações")}.`}
          en={`It brings back ${counted(restored, "action", "actions")}.`}
        />
      )}
      {missing && <NewDie die={missing} />}
      {lines.length > 0 && missing && (
        <Paragraph
          look="hint"
          pt="A prévia vai só até esse dado: as ações seguintes ainda não entram nos números abaixo, mas serão refeitas ou retidas."
          en="The preview stops at that die: later actions are not in the figures below, but will be decided again or held."
        />
      )}
      {lines.map((line, index) => (
        <LineParagraph key={index} line={line} />
      ))}
      {!missing && changes.length === 0 && <Paragraph pt="A mesa fica como está." en="The table stays as it is." />}
      {replay && <p class="hint">{replay}</p>}
      <p class="chips">
        {isRecordOnly && (
          <span class="chip warn">{say("só em registro; nada muda", "on record only; nothing changes")}</span>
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
