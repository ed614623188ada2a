import type { Lang } from "@sumula/domain";
import { explain, type Verification, type VerifyOptions, verifyAt } from "@sumula/library";
import { counted, explainDoubt } from "@sumula/wording";
import { longRun } from "../progress.ts";
import { colours, Stop, type Terminal } from "../terminal.ts";
import { onDisk } from "./on-disk.ts";

export type Sound = Extract<Verification, { ok: true }>;

export function requireSound({ lang }: Terminal, verification: Verification): Sound {
  if (verification.ok) return verification;
  const { problem } = verification;
  const verdict = { pt: "Não confere.", en: "Verification failed." }[lang];
  throw new Stop(`${verdict} ${explain(problem, lang)}`, { facts: { commit: problem.commit || null, problem } });
}

export const receiptLine = ({ receipt }: Sound, lang: Lang): string =>
  `${{ pt: "Recibo", en: "Receipt" }[lang]}: ${colours.bold(receipt)}`;

function provenLines({ commits, decided, dice, vouched }: Sound, lang: Lang): string[] {
  const lines = [
    {
      pt: `A cadeia de hashes está inteira: ${counted(commits, "registro", "registros")}.`,
      en: `The hash chain is whole: ${counted(commits, "commit", "commits")}.`,
    },
    decided > 0 && {
      pt: "Cada comando foi decidido de novo, com o mesmo resultado.",
      en: "Every command was decided again, with the same result.",
    },
    dice.revealed > 0 && {
      pt: `${counted(dice.revealed, "rolagem recalculada", "rolagens recalculadas")} a partir de sementes reveladas.`,
      en: `${counted(dice.revealed, "roll", "rolls")} recomputed from revealed seeds.`,
    },
    vouched !== null && {
      pt: `O recibo confere: nada mudou até o registro ${vouched}.`,
      en: `The receipt matches: nothing has changed up to commit ${vouched}.`,
    },
  ];
  return lines.flatMap((both) => (both ? `  ${colours.green("✓")} ${both[lang]}` : []));
}

export async function verify(terminal: Terminal, file: string, flags: VerifyOptions): Promise<void> {
  const { lang } = terminal;
  const checked = await longRun(terminal, (progress) => onDisk(file, (path) => verifyAt(path, { ...flags, progress })));
  const sound = requireSound(terminal, checked);
  const unproven = sound.unproven.map((doubt) => ({ ...doubt, message: explainDoubt(doubt, lang) }));
  if (terminal.json) return terminal.printJson({ ...sound, unproven });
  await terminal.print([
    colours.green(terminal.say({ pt: "A súmula confere.", en: "The log is verified." })),
    ...provenLines(sound, lang),
    ...(unproven.length > 0 ? ["", terminal.say({ pt: "Fica sem prova:", en: "Not proved:" })] : []),
    ...unproven.map(({ message }) => `  ${colours.yellow("?")} ${message}`),
    "",
    receiptLine(sound, lang),
  ]);
}
