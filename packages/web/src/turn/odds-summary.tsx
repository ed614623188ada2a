import type { Odds } from "@sumula/api";
import { percent, summariseOdds } from "./odds-text.ts";

/** On a card that has no target yet, `against` names the target of the odds, and replaces the details. */
export function OddsSummary({ odds, against }: { odds?: Odds | null; against?: string }) {
  if (!odds) return null;
  const { chance, of, notes } = summariseOdds(odds);
  return (
    <span class="odds" style={{ "--share": chance }}>
      <i /> <b>{percent(chance)}</b> {of}
      {against ? ` ${against}` : notes.length > 0 && <small> {notes.join(" · ")}</small>}
    </span>
  );
}
