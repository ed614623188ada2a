import type { Lang } from "@sumula/domain";
import { explain, type Verification, type VerifyOptions, verifyAt } from "@sumula/library";
import { explainDoubt, explainProof } from "@sumula/wording";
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
    ...explainProof(verified, lang).map((line) => `  ${colours.green("✓")} ${line}`),
    ...(unproven.length > 0 ? ["", terminal.say("Fica sem prova:", "Not proved:")] : []),
    ...unproven.map(({ message }) => `  ${colours.yellow("?")} ${message}`),
    "",
    verifiedReceiptLine(verified, lang),
  ]);
}
