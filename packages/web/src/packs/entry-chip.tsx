import { conditionText } from "@sumula/notation";
import type { TraitState } from "@sumula/projections";
import { kindNames, supportNames } from "@sumula/wording";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { useEntries } from "./entries.tsx";

/** What is explained. `support` is given where a sheet's own reading decides it. */
interface Subject {
  text: string;
  id?: string;
  support?: TraitState["support"];
}

const meaningOf = (support: TraitState["support"]): string =>
  ({
    automated: say("O programa aplica.", "The program applies it."),
    assisted: say(
      "O programa cobra o custo e conta a duração. O mestre resolve o resto.",
      "The program takes the cost and keeps the duration. The GM settles the rest.",
    ),
    story: say("Por si só, não muda nenhuma rolagem.", "By itself, it changes no roll."),
    unknown: say("O programa não aplica: quem decide é o mestre.", "The program does not apply it: the GM decides."),
  })[support];

function Explanation({ subject: { text, id = "", support: given }, onClose }: { subject: Subject; onClose(): void }) {
  const { state } = useTableSession();
  const entry = useEntries().get(id);
  const own = state.conditions.find(({ name }) => name === id);
  const support = given ?? entry?.support ?? "unknown";
  const about = own ? conditionText(own, lang) : entry?.about[lang];
  const kind = entry && [capitalised(kindNames[entry.kind][lang]), entry.pack].filter(Boolean).join(" · ");
  return (
    <Dialog title={text} onClose={onClose}>
      {kind && <p class="hint">{kind}</p>}
      {about && <p>{about}</p>}
      {entry && entry.facts[lang].length > 0 && <p class="hint">{entry.facts[lang].join(" · ")}</p>}
      <p>
        <b>{capitalised(supportNames[support][lang])}.</b> {meaningOf(support)}
      </p>
      {entry?.doubtful && (
        <Paragraph
          look="warning"
          pt="Números duvidosos: vêm de uma só fonte, ou de fontes que discordam. Confira no seu manual."
          en="Doubtful figures: they come from one source, or from sources that disagree. Check your manual."
        />
      )}
    </Dialog>
  );
}

const ExplainContext = createContext<(subject: Subject) => void>(() => {});

/** Holds the explanation apart from its chip, so that it stays open when a play takes the chip away. */
export function Explanations({ children }: { children: ComponentChildren }) {
  const [subject, setSubject] = useState<Subject>();
  return (
    <ExplainContext.Provider value={setSubject}>
      {children}
      {subject && <Explanation subject={subject} onClose={() => setSubject(undefined)} />}
    </ExplainContext.Provider>
  );
}

/** A trait, an item or an effect in a list of chips. A tap explains it. */
export function EntryChip({ look = "", suffix = "", ...subject }: Subject & { look?: string; suffix?: string }) {
  const explain = useContext(ExplainContext);
  const entry = useEntries().get(subject.id ?? "");
  const support = subject.support ?? entry?.support ?? "automated";
  const note = support === "automated" ? "" : ` · ${supportNames[support][lang]}`;
  const text = subject.text + suffix;
  return (
    <li>
      <button
        type="button"
        class={`chip ${look} ${note && "manual"}`}
        aria-label={say(`Sobre ${text}${note}`, `About ${text}${note}`)}
        aria-haspopup="dialog"
        onClick={() => explain(subject)}
      >
        {text}
        {note && <small>{note}</small>}
      </button>
    </li>
  );
}

/** Says what an entry does, for somebody who is about to use it. */
export function EntryNote({ id }: { id: string }) {
  const entry = useEntries().get(id);
  if (!entry) return null;
  const { about, support, doubtful } = entry;
  return (
    <p class="hint">
      {about[lang]} {support !== "automated" && <b>{meaningOf(support)} </b>}
      {doubtful && <i>{say("Números duvidosos.", "Doubtful figures.")}</i>}
    </p>
  );
}
