import type { Declaration, Lang } from "@sumula/domain";
import { makeLine } from "@sumula/notation";
import type { Audit, AuditedRuling, AuditStream } from "@sumula/projections";
import { consequenceLines, freshDiceLines, rollChangeLine, rollLine, rulingLine } from "@sumula/wording";
import { colourLine, colours, escapeControls } from "../terminal.ts";
import { heading } from "./layout.ts";

function sessionsOfRuling({ session, madeIn }: AuditedRuling, lang: Lang): string {
  if (madeIn === 0) return "";
  const made = { pt: `, na sessão ${madeIn}`, en: `, in session ${madeIn}` }[lang];
  if (session === madeIn) return made;
  const about =
    session === 0
      ? { pt: "o jogo antes da primeira", en: "the play before the first" }
      : { pt: `a sessão ${session}`, en: `session ${session}` };
  return made + { pt: `, sobre ${about.pt}`, en: `, about ${about.en}` }[lang];
}

/** A roll's history is shown if it has changed, or with `everyHistory`. */
export async function* auditLines(
  audit: Audit | AuditStream,
  lang: Lang,
  everyHistory = false,
): AsyncGenerator<string> {
  const { rolls, rulings, names } = audit;
  yield heading({ pt: "Rolagens", en: "Rolls" }[lang]);
  let [rollCount, rulingCount] = [0, 0];
  for await (const roll of rolls) {
    rollCount++;
    yield colourLine(rollLine(roll, names, lang));
    if (roll.history.length > 1 || everyHistory)
      for (const change of roll.history) yield `    ${colourLine(rollChangeLine(change, lang))}`;
  }
  if (rollCount === 0) yield { pt: "Nenhuma ainda.", en: "None yet." }[lang];
  for await (const ruling of rulings) {
    if (rulingCount++ === 0) yield* ["", heading({ pt: "Decisões do mestre", en: "Rulings" }[lang])];
    const when = `${{ pt: "registro", en: "commit" }[lang]} ${ruling.commit}, ${ruling.time.slice(0, 16).replace("T", " ")} UTC`;
    yield `${colourLine(rulingLine(ruling, lang))} ${colours.dim(`· ${when}${sessionsOfRuling(ruling, lang)}`)}`;
    const typed = (declaration: Declaration) => escapeControls(makeLine(declaration, (id) => names[id] ?? "?", lang));
    if (ruling.retyped) yield* [`    − ${typed(ruling.retyped.before)}`, `    + ${typed(ruling.retyped.after)}`];
    for (const consequence of consequenceLines(ruling, lang)) yield `    ${colourLine(consequence)}`;
  }
  const freshDice = freshDiceLines(audit, lang);
  if (freshDice.length > 0) yield* ["", heading({ pt: "Atenção", en: "Worth a look" }[lang])];
  for (const line of freshDice) yield colourLine(line);
}
