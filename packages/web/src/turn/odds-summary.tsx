import type { Odds } from "@sumula/api";
import { summariseOdds, wholePercent } from "@sumula/wording";
import { lang } from "../ui/words.tsx";

/** On a card that has no target yet, `against` names the target of the odds, and replaces the details. */
export function OddsSummary({ odds, against }: { odds?: Odds | null; against?: string }) {
  if (!odds) return null;
  const { chance, of, damage, notes } = summariseOdds(odds, lang);
  const details = [damage, ...notes].filter(Boolean).join(" · ");
  return (
    <span class="odds" style={{ "--share": chance }}>
      <i /> <b>{wholePercent(chance)}</b> {of}
      {against ? ` ${against}` : details && <small> {details}</small>}
    </span>
  );
}
