import { useWords } from "../page/preferences.ts";
import type { Odds } from "../seat/contract.ts";
import { figuresOf, percent } from "./figures.ts";

export function Chances({ odds, brief }: { odds?: Odds | null; brief?: boolean }) {
  const { lang } = useWords();
  if (!odds) return null;
  const { chance, of, notes } = figuresOf(odds, lang);
  return (
    <span class="chances" style={{ "--share": chance }}>
      <i /> <b>{percent(chance)}</b> {of}
      {!brief && notes.length > 0 && <small> {notes.join(" · ")}</small>}
    </span>
  );
}
