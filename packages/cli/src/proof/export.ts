import { createWriteStream, existsSync, realpathSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Viewer } from "@sumula/domain";
import { type ExportFormat, exportFormats } from "@sumula/library";
import { hasGmCharacters } from "@sumula/reports";
import { isDatabase, wholeFile } from "@sumula/stores";
import { opened } from "../opened.ts";
import { longRun } from "../progress.ts";
import { harmless, Stop, type Terminal } from "../terminal.ts";

interface Flags {
  format?: ExportFormat;
  as?: Viewer;
  out?: string;
  session?: string;
}

const chunkSize = 1 << 16;

function formatOf(out = ""): ExportFormat {
  const ending = extname(out).slice(1).toLowerCase();
  return exportFormats.find((format) => format === ending) ?? (ending === "txt" ? "script" : "jsonl");
}

async function* inChunks(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < chunkSize) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

async function save(out: string, pieces: AsyncIterable<string>, as: Viewer): Promise<void> {
  const path = existsSync(out) ? realpathSync(out) : out;
  // A pipe or a device cannot be swapped for a file.
  if (existsSync(path) && !statSync(path).isFile()) return pipeline(inChunks(pieces), createWriteStream(path));
  await wholeFile(path, "replace", async (scratch) => {
    const file = await open(scratch, "wx", as === "gm" ? 0o600 : 0o666);
    try {
      for await (const chunk of inChunks(pieces)) await file.appendFile(chunk);
      await file.sync();
    } finally {
      await file.close();
    }
  });
}

function checkFlags(terminal: Terminal, format: ExportFormat, { out, session }: Flags): void {
  const wrongCall = (pt: string, en: string) => new Stop(terminal.say({ pt, en }), { status: 2 });
  if (format === "jsonl" && session !== undefined) {
    throw wrongCall(
      "Um jsonl é sempre a súmula inteira: tire o --session.",
      "A jsonl export is always the whole log: leave --session out.",
    );
  }
  if (out === undefined) return;
  if (existsSync(out) && statSync(out).isDirectory()) {
    throw wrongCall(
      `${out} é uma pasta: dê a --out o nome de um arquivo.`,
      `${out} is a folder: give --out a file's name.`,
    );
  }
  if (isDatabase(out) || (out.endsWith("-journal") && isDatabase(out.slice(0, -"-journal".length)))) {
    throw wrongCall(
      `--out apagaria ${out}, que é uma aventura ou outro banco de dados. Nada foi alterado.`,
      `--out would overwrite ${out}, which is an adventure or another database. Nothing was changed.`,
    );
  }
}

export async function exportTo(terminal: Terminal, file: string, flags: Flags): Promise<void> {
  const out = flags.out === "-" ? undefined : flags.out;
  const { format = formatOf(out), as = "gm", session } = flags;
  checkFlags(terminal, format, { ...flags, out });
  await opened(file, async (adventure) => {
    if (!flags.as && (await hasGmCharacters(adventure.log, await adventure.head()))) {
      const whose = {
        pt: "O mestre tem personagens aqui. Diga para quem é a cópia: --as players, ou --as gm, que leva os segredos.",
        en: "The GM has characters here. Say whose copy it is: --as players, or --as gm, which holds the secrets.",
      };
      throw new Stop(terminal.say(whose), { status: 2 });
    }
    const isShown = !out && process.stdout.isTTY;
    await longRun(terminal, async (progress) => {
      const pieces = adventure.export(format, { as, lang: terminal.lang, session, ...(!isShown && { progress }) });
      if (out) return save(out, pieces, as);
      for await (const piece of pieces) await terminal.write(isShown ? piece.replace(/[^\r\n]+/g, harmless) : piece);
    });
  });
  if (out && terminal.json) await terminal.printJson({ ok: true, format, as, out });
}
