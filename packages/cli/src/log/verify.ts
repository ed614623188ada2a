import type { Lang } from "@sumula/domain";
import { explain, type Verification, type VerifyOptions, verifyAt } from "@sumula/library";
import { counted, explainDoubt } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import { readInput } from "../input.ts";
import { withProgress } from "../progress.ts";
import { colours, type Terminal } from "../terminal.ts";
import { withInputOnDisk } from "./piped-input.ts";

type Verified = Extract<Verification, { ok: true }>;

export function requireVerified({ lang }: Terminal, verification: Verification): Verified {
  if (verification.ok) return verification;
  const { problem } = verification;
  const verdict = { pt: "Não confere.", en: "Verification failed." }[lang];
  throw new CommandError(`${verdict} ${explain(problem, lang)}`, { commit: problem.commit || null, problem });
}

export const verifiedReceiptLine = ({ receipt }: Verified, lang: Lang): string =>
  `${{ pt: "Recibo", en: "Receipt" }[lang]}: ${colours.bold(receipt)}`;

function provenLines({ commits, decided, dice, vouched, nonces }: Verified, lang: Lang): string[] {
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
    nonces && {
      pt: `${counted(nonces.used, "rolagem usou", "rolagens usaram")} o nonce do jogador, logo após o registro que ele tinha visto.`,
      en: `${counted(nonces.used, "roll", "rolls")} used the player's nonce, just after the commit that they had seen.`,
    },
    vouched !== null && {
      pt: `O recibo confere: nada mudou até o registro ${vouched}.`,
      en: `The receipt matches: nothing has changed up to commit ${vouched}.`,
    },
  ];
  return lines.flatMap((both) => (both ? `  ${colours.green("✓")} ${both[lang]}` : []));
}

/** `flags.nonces` is a path. */
export async function verify(terminal: Terminal, file: string, flags: VerifyOptions): Promise<void> {
  const { lang } = terminal;
  const nonces = flags.nonces === undefined ? undefined : await readInput(terminal, flags.nonces);
  const checked = await withProgress(terminal, (progress) =>
    withInputOnDisk(terminal, file, (path) => verifyAt(path, { ...flags, nonces, progress })),
  );
  const verified = requireVerified(terminal, checked);
  const unproven = verified.unproven.map((doubt) => ({ ...doubt, message: explainDoubt(doubt, lang) }));
  if (terminal.json) return terminal.printJson({ ...verified, unproven });
  await terminal.print([
    colours.green(terminal.say("A súmula confere.", "The log is verified.")),
    ...provenLines(verified, lang),
    ...(unproven.length > 0 ? ["", terminal.say("Fica sem prova:", "Not proved:")] : []),
    ...unproven.map(({ message }) => `  ${colours.yellow("?")} ${message}`),
    "",
    verifiedReceiptLine(verified, lang),
  ]);
}
