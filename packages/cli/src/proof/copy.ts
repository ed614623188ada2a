import type { Bilingual } from "@sumula/domain";
import { importAdventure, moveAdventure, type Verification } from "@sumula/library";
import { counted } from "@sumula/wording";
import { longRun } from "../progress.ts";
import type { Terminal } from "../terminal.ts";
import { onDisk } from "./on-disk.ts";
import { receiptLine, requireSound } from "./verify.ts";

function report(terminal: Terminal, copied: Verification, note: Bilingual): Promise<void> {
  const sound = requireSound(terminal, copied);
  const { commits, receipt } = sound;
  if (terminal.json) return terminal.printJson({ ok: true, commits, receipt });
  const done = {
    pt: `${counted(commits, "registro conferido e copiado", "registros conferidos e copiados")}.`,
    en: `${counted(commits, "commit", "commits")} verified and copied.`,
  };
  return terminal.print([terminal.say(done), terminal.say(note), receiptLine(sound, terminal.lang)]);
}

export async function importFrom(
  terminal: Terminal,
  from: string,
  to: string,
  flags: { receipt?: string },
): Promise<void> {
  const copied = await longRun(terminal, (progress) =>
    onDisk(from, (path) => importAdventure(path, to, { ...flags, progress })),
  );
  await report(terminal, copied, {
    pt: "Uma exportação não traz as sementes secretas: se o jogo seguir aqui, elas constarão como abandonadas.",
    en: "An export holds no secret seeds: if play goes on here, they go on record as abandoned.",
  });
}

export async function move(terminal: Terminal, from: string, to: string): Promise<void> {
  await report(terminal, await longRun(terminal, (progress) => moveAdventure(from, to, { progress })), {
    pt: "As sementes foram junto, e a origem ficou como estava. Jogue só na cópia: as duas rolariam os mesmos dados.",
    en: "The seeds went too, and the source is as it was. Play only on the copy: both would roll the same dice.",
  });
}
