import type { Bilingual, Lang } from "@sumula/domain";
import type { Names } from "@sumula/journal";
import type { Audit, AuditedRoll, AuditedRuling, Change, RollChange } from "@sumula/projections";
import { arithmeticOf, facesLine, titleOf } from "./arithmetic.ts";
import { rulingLine } from "./events/ledger.ts";
import type { StoryLine } from "./events/story-context.ts";
import { counted, joined, type Line, line, quotedReason, toned } from "./line.ts";
import { fateNames, nameOfSource } from "./terms.ts";

const sources = {
  table: { pt: "dado da mesa", en: "table die" },
  program: { pt: "dado do programa", en: "program's die" },
};

export const statusNames: Record<AuditedRoll["status"], Bilingual> = {
  standing: { pt: "vale", en: "stands" },
  unused: { pt: "sem uso", en: "unused" },
  held: { pt: "retida", en: "held" },
  "struck-out": { pt: "anulada", en: "struck out" },
};

export const changeNames: Record<RollChange["what"], Bilingual> = {
  rolled: { pt: "rolada", en: "rolled" },
  disputed: { pt: "contestada", en: "disputed" },
  upheld: { pt: "mantida", en: "upheld" },
  corrected: { pt: "corrigida", en: "corrected" },
  rerolled: { pt: "rolada de novo", en: "rolled again" },
  recomputed: { pt: "recalculada", en: "recomputed" },
  "struck-out": { pt: "anulada", en: "struck out" },
  restored: { pt: "restaurada", en: "restored" },
};

export function rollLine(roll: AuditedRoll, names: Names, lang: Lang): Line {
  const origin = [
    `@${roll.action}`,
    sources[roll.source][lang] + (roll.counter ? ` ${{ pt: "nº", en: "no." }[lang]} ${roll.counter}` : ""),
    roll.late && { pt: "rolado depois", en: "rolled late" }[lang],
  ];
  const amount = typeof roll.decidedDamage === "number" ? ` ${roll.decidedDamage}` : "";
  const flags = [
    roll.decidedDamage !== undefined &&
      { pt: `dano${amount} por decisão do mestre`, en: `damage${amount} by the GM's decision` }[lang],
    roll.status !== "standing" && statusNames[roll.status][lang],
    roll.disputed && changeNames.disputed[lang],
  ];
  const head = line`${toned("number", `#${roll.number}`)} ${titleOf(roll, roll.by, lang)}: ${arithmeticOf(roll, names, lang)}`;
  return joined(
    [
      head,
      toned("dim", `· ${origin.filter(Boolean).join(", ")}`),
      ...flags.map((flag) => flag && toned("bad", `· ${flag}`)),
    ],
    " ",
  );
}

export function rollChangeLine(
  { commit, what, faces, total, source, reason, by, recordOnly }: RollChange,
  lang: Lang,
): Line {
  const who =
    by !== undefined &&
    line` ${{ pt: "por", en: "by" }[lang]} ${toned("name", by || { pt: "um jogador", en: "a player" }[lang])}`;
  const result = joined(
    [faces && facesLine(faces), total !== undefined && `total ${total}`, source && sources[source][lang]],
    ", ",
  );
  const only = recordOnly && { pt: " (só em registro)", en: " (on record only)" }[lang];
  const where = toned("dim", `${{ pt: "registro", en: "commit" }[lang]} ${commit}:`);
  return line`${where} ${changeNames[what][lang]}${who}${result.length > 0 && line`: ${result}`}${only}${quotedReason(reason)}`;
}

const subjects: Record<Change["what"], Bilingual> = {
  pv: { pt: "PV", en: "PV" },
  pm: { pt: "PM", en: "PM" },
  pe: { pt: "PE", en: "PE" },
  temporaryPv: { pt: "PV temporários", en: "temporary PV" },
  round: { pt: "rodada", en: "round" },
  gap: { pt: "distância", en: "gap" },
  position: { pt: "posição", en: "position" },
  fate: { pt: "desfecho", en: "fate" },
  present: { pt: "na mesa", en: "at the table" },
  fallen: { pt: "fora de combate", en: "fallen" },
  over: { pt: "encontro encerrado", en: "encounter over" },
  sheet: { pt: "ficha", en: "sheet" },
  modifiers: { pt: "modificadores", en: "modifiers" },
  effects: { pt: "efeitos", en: "effects" },
  toAct: { pt: "vez de", en: "to act" },
  winners: { pt: "vencedores", en: "winners" },
};

/** Writes a line such as "Troll, PV: 10 → 17". */
export function changeLine(change: Change, lang: Lang): Line {
  const { what, name } = change;
  const [before, after] =
    change.what === "fate"
      ? [change.before && fateNames[change.before][lang], change.after && fateNames[change.after][lang]]
      : [change.before, change.after];
  const shown = (value: typeof before) => {
    if (typeof value === "boolean") return (value ? { pt: "sim", en: "yes" } : { pt: "não", en: "no" })[lang];
    const text = Array.isArray(value)
      ? value.map((one) => (what === "effects" ? nameOfSource(one, lang) : one)).join(", ")
      : value;
    return String(text ?? "") || "—";
  };
  return line`${name !== undefined && line`${toned("name", name)}, `}${subjects[what][lang]}: ${toned("text", shown(before))} → ${toned("total", shown(after))}`;
}

export const replayedCount = (count: number, lang: Lang): string =>
  ({
    pt: counted(count, "ação refeita", "ações refeitas"),
    en: `${counted(count, "action", "actions")} decided again`,
  })[lang];

/** Lists the totals and the state that a ruling changed, and counts the actions that it replayed or held. */
export function consequenceLines(
  { totals, changes, replayed, held, recordOnly, ruling }: AuditedRuling,
  lang: Lang,
): Line[] {
  const tally = [
    replayed.length > 0 && replayedCount(replayed.length, lang),
    held.length > 0 && { pt: counted(held.length, "retida", "retidas"), en: `${held.length} held` }[lang],
    changes.length === 0 &&
      !recordOnly &&
      ruling !== "uphold" &&
      { pt: "a mesa fica como estava", en: "the table stays as it was" }[lang],
  ].filter(Boolean);
  return [
    ...totals.map(
      ({ roll, before, after }) => line`${toned("number", `#${roll}`)}, total: ${before} → ${toned("total", after)}`,
    ),
    ...changes.map((change) => changeLine(change, lang)),
    ...(tally.length > 0 ? [[toned("dim", tally.join("; "))]] : []),
  ];
}

/** Lists the two ways of getting new dice that a reader may want to check: spent dice and redeclared actions. */
export function freshDiceLines({ spent, redeclared }: Pick<Audit, "spent" | "redeclared">, lang: Lang): Line[] {
  return [
    ...redeclared.map(({ struck, again, by }) => {
      const [old, fresh, who] = [
        toned("number", `@${struck}`),
        toned("number", `@${again}`),
        by !== null && line` (${toned("name", by)})`,
      ];
      return {
        pt: line`A ação ${old}${who} foi anulada e declarada de novo, com outros dados, em ${fresh}`,
        en: line`Action ${old}${who} was struck out and declared again, with fresh dice, as ${fresh}`,
      }[lang];
    }),
    ...spent.map(({ commit, dice }) => {
      const faces = joined(
        dice.map((die) => (die.faces ? facesLine(die.faces) : "[?]")),
        " ",
      );
      return {
        pt: line`Dados gastos numa linha recusada (registro ${commit}): ${faces}`,
        en: line`Dice spent on a refused line (commit ${commit}): ${faces}`,
      }[lang];
    }),
  ];
}

/** Each roll with what became of it, and then each ruling with what it changed. */
export function describeAudit(audit: Audit, lang: Lang): StoryLine[] {
  const detail = (text: Line): StoryLine => ({ level: "detail", line: text });
  return [
    ...audit.rolls.flatMap((roll): StoryLine[] => [
      { level: "deed", line: rollLine(roll, audit.names, lang), roll: roll.number },
      ...(roll.history.length > 1 ? roll.history.map((change) => detail(rollChangeLine(change, lang))) : []),
    ]),
    ...audit.rulings.flatMap((ruling): StoryLine[] => [
      { level: "note", line: rulingLine(ruling, lang) },
      ...consequenceLines(ruling, lang).map(detail),
    ]),
    ...freshDiceLines(audit, lang).map((text): StoryLine => ({ level: "note", line: text })),
  ];
}
