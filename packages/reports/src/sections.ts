import type { Lang } from "@sumula/domain";
import { collect, makeReceipt, pause } from "@sumula/journal";
import {
  auditedRolls,
  auditedRuling,
  disputedRolls,
  type Reading,
  redeclaredIn,
  rulingRows,
  spentDice,
} from "@sumula/projections";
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

export async function receiptAt({ log, at: length }: Reading): Promise<string> {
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

export async function* disputeReportsOf(reading: Reading, lang: Lang): AsyncGenerator<DisputeReport> {
  const about = async (number = 0) => {
    const [dated] = await collect(auditedRolls(reading, [number]));
    const isShown = dated && dated.roll.session === (reading.session ?? dated.roll.session);
    return {
      roll: isShown ? rollLine(dated.roll, dated.names, lang) : undefined,
      history: isShown ? dated.roll.history.map((change) => rollChangeLine(change, lang)) : [],
    };
  };
  for (const row of await rulingRows(reading)) {
    const ruling = await auditedRuling(reading, row);
    yield {
      title: rulingLine(ruling, lang),
      ...(await about(ruling.roll)),
      consequences: consequenceLines(ruling, lang),
    };
    await pause();
  }
  for (const number of await disputedRolls(reading)) {
    const roll = toned("number", `#${number}`);
    const title = { pt: line`A rolagem ${roll} aguarda decisão`, en: line`Roll ${roll} awaits a ruling` }[lang];
    yield { title, ...(await about(number)), consequences: [] };
  }
  const freshDice = { spent: await spentDice(reading), redeclared: await redeclaredIn(reading) };
  for (const title of freshDiceLines(freshDice, lang)) yield { title, history: [], consequences: [] };
}
