import { createWriteStream, existsSync, realpathSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Viewer } from "@sumula/domain";
import { type ExportFormat, exportFormats } from "@sumula/library";
import { hasGmCharacters } from "@sumula/reports";
import { isDatabase, wholeFile } from "@sumula/stores";
import { UsageError } from "../errors.ts";
import { withProgress } from "../progress.ts";
import { escapeControls, type Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

interface Flags {
  format?: ExportFormat;
  as?: Viewer;
  out?: string;
  session?: string;
}

function formatOf(out = ""): ExportFormat {
  const ending = extname(out).slice(1).toLowerCase();
  return exportFormats.find((format) => format === ending) ?? (ending === "txt" ? "script" : "jsonl");
}

async function save(out: string, pieces: AsyncIterable<string>, as: Viewer): Promise<void> {
  const path = existsSync(out) ? realpathSync(out) : out;
  // A pipe or a device cannot be swapped for a file.
  if (existsSync(path) && !statSync(path).isFile()) return pipeline(pieces, createWriteStream(path));
  await wholeFile(path, "replace", async (scratch) => {
    const file = await open(scratch, "wx", as === "gm" ? 0o600 : 0o666);
    await pipeline(pieces, file.createWriteStream({ flush: true }));
  });
}

function checkFlags(format: ExportFormat, { out, session }: Flags): void {
  if (format === "jsonl" && session !== undefined) {
    throw new UsageError({
      pt: "Um jsonl é sempre a súmula inteira: tire o --session.",
      en: "A jsonl export is always the whole log: leave --session out.",
    });
  }
  if (out === undefined) return;
  if (existsSync(out) && statSync(out).isDirectory()) {
    throw new UsageError({
      pt: `${out} é uma pasta: dê a --out o nome de um arquivo.`,
      en: `${out} is a folder: give --out a file's name.`,
    });
  }
  if (isDatabase(out) || (out.endsWith("-journal") && isDatabase(out.slice(0, -"-journal".length)))) {
    throw new UsageError({
      pt: `--out apagaria ${out}, que é uma aventura ou outro banco de dados. Nada foi alterado.`,
      en: `--out would overwrite ${out}, which is an adventure or another database. Nothing was changed.`,
    });
  }
}

export async function exportTo(terminal: Terminal, file: string, flags: Flags): Promise<void> {
  const out = flags.out === "-" ? undefined : flags.out;
  const { format = formatOf(out), session } = flags;
  checkFlags(format, { ...flags, out });
  await withAdventure(file, async (adventure) => {
    const as = adventure.viewer(flags.as);
    if (!flags.as && as === "gm" && (await hasGmCharacters(adventure.log, await adventure.head()))) {
      throw new UsageError({
        pt: "O mestre tem personagens aqui. Diga para quem é a cópia: --as players, ou --as gm, que leva os segredos.",
        en: "The GM has characters here. Say whose copy it is: --as players, or --as gm, which holds the secrets.",
      });
    }
    const isOnScreen = !out && terminal.io.stdout.isTTY;
    await withProgress(terminal, async (progress) => {
      const pieces = adventure.export(format, { as, lang: terminal.lang, session, ...(!isOnScreen && { progress }) });
      if (out) return save(out, pieces, as);
      for await (const piece of pieces)
        await terminal.write(isOnScreen ? piece.replace(/[^\r\n]+/g, escapeControls) : piece);
    });
    if (out && terminal.json) await terminal.printJson({ ok: true, format, as, out });
  });
}
