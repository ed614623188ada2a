import { useWords } from "../page/preferences.ts";
import type { Odds } from "../seat/contract.ts";
import { figuresOf, percent } from "./figures.ts";

/** On a card that has no target yet, `against` says whom the figure is for, in place of the details. */
export function Chances({ odds, against }: { odds?: Odds | null; against?: string }) {
  const { lang } = useWords();
  if (!odds) return null;
  const { chance, of, notes } = figuresOf(odds, lang);
  return (
    <span class="chances" style={{ "--share": chance }}>
      <i /> <b>{percent(chance)}</b> {of}
      {against ? ` ${against}` : notes.length > 0 && <small> {notes.join(" · ")}</small>}
    </span>
  );
}
