import type { Lang } from "@sumula/domain";
import { type LogReader, makeReceipt } from "@sumula/journal";
import { type AuditSummary, rulingsOf } from "@sumula/projections";
import {
  consequenceLines,
  freshDiceLines,
  type Line,
  line,
  rollChangeLine,
  rollLine,
  rulingLine,
  toned,
} from "@sumula/wording";
import type { ReportOptions } from "./options.ts";

// What the Markdown and the HTML exports both say, as lines that each marks up in its own way.

export const titles = {
  story: { pt: "A história", en: "The story" },
  disputes: { pt: "Contestações e decisões", en: "Disputes and rulings" },
  noDisputes: { pt: "Nenhuma rolagem foi contestada ou revista.", en: "No roll was disputed or ruled on." },
  dice: { pt: "Os dados", en: "The dice" },
  receipt: { pt: "Recibo", en: "Receipt" },
  keepReceipt: {
    pt: "Guarde este recibo. Com ele e a exportação jsonl, qualquer um confere que nada foi cortado nem reescrito:",
    en: "Keep this receipt. With it and the jsonl export, anybody can check that nothing was cut or rewritten:",
  },
  gm: { pt: "Cópia do mestre: contém segredos", en: "The GM's copy: it holds secrets" },
  players: { pt: "Cópia dos jogadores", en: "The players' copy" },
};

export async function receiptAt(log: LogReader, length: number): Promise<string> {
  const { ledger, hash } = await log.positionAt(length);
  return makeReceipt({ adventure: ledger.adventure, length, hash });
}

export const verifyCall = (receipt: string, lang: Lang): string =>
  `sumula verify ${{ pt: "aventura", en: "adventure" }[lang]}.jsonl --receipt ${receipt}`;

/** A ruling, a dispute that is still open, or something else that is worth a look. */
export interface DisputeReport {
  title: Line;
  /** The roll as it stands, and how it came to. */
  roll?: Line;
  history: Line[];
  /** Before and after. */
  consequences: Line[];
}

export async function* disputeReportsOf(
  log: LogReader,
  summary: AuditSummary,
  { lang }: ReportOptions,
): AsyncGenerator<DisputeReport> {
  const { rolls, names } = summary.audit;
  const byNumber = new Map(rolls.map((roll) => [roll.number, roll]));
  const about = (number = 0) => {
    const roll = byNumber.get(number);
    return {
      roll: roll && rollLine(roll, names, lang),
      history: roll?.history.map((turn) => rollChangeLine(turn, lang)) ?? [],
    };
  };
  for await (const ruling of rulingsOf(log, summary)) {
    yield { title: rulingLine(ruling, lang), ...about(ruling.roll), consequences: consequenceLines(ruling, lang) };
  }
  for (const { number } of rolls.filter(({ disputed }) => disputed)) {
    const roll = toned("number", `#${number}`);
    const title = { pt: line`A rolagem ${roll} aguarda decisão`, en: line`Roll ${roll} awaits a ruling` }[lang];
    yield { title, ...about(number), consequences: [] };
  }
  for (const title of freshDiceLines(summary.audit, lang)) yield { title, history: [], consequences: [] };
}
