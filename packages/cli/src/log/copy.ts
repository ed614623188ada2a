import type { Bilingual } from "@sumula/domain";
import { importAdventure, moveAdventure, type Verification, type VerifyOptions } from "@sumula/library";
import { counted } from "@sumula/wording";
import { withProgress } from "../progress.ts";
import type { Terminal } from "../terminal.ts";
import { withInputOnDisk } from "./piped-input.ts";
import { requireVerified, verifiedReceiptLine } from "./verify.ts";

function report(terminal: Terminal, copied: Verification, note: Bilingual): Promise<void> {
  const verified = requireVerified(terminal, copied);
  const { commits, receipt } = verified;
  if (terminal.json) return terminal.printJson({ ok: true, commits, receipt });
  const done = terminal.say(
    `${counted(commits, "registro conferido e copiado", "registros conferidos e copiados")}.`,
    `${counted(commits, "commit", "commits")} verified and copied.`,
  );
  return terminal.print([done, note[terminal.lang], verifiedReceiptLine(verified, terminal.lang)]);
}

export async function importFrom(terminal: Terminal, from: string, to: string, flags: VerifyOptions): Promise<void> {
  const copied = await withProgress(terminal, (progress) =>
    withInputOnDisk(terminal, from, (path) => importAdventure(path, to, { ...flags, progress })),
  );
  await report(terminal, copied, {
    pt: "Uma exportação não traz as sementes secretas: se o jogo seguir aqui, elas constarão como abandonadas.",
    en: "An export holds no secret seeds: if play goes on here, they go on record as abandoned.",
  });
}

export async function move(terminal: Terminal, from: string, to: string): Promise<void> {
  const copied = await withProgress(terminal, (progress) => moveAdventure(from, to, { progress }));
  await report(terminal, copied, {
    pt: "As sementes foram junto, e a origem ficou como estava. Jogue só na cópia: as duas rolariam os mesmos dados.",
    en: "The seeds went too, and the source is as it was. Play only on the copy: both would roll the same dice.",
  });
}
