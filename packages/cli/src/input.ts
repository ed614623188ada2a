import { readFileSync, statSync } from "node:fs";
import { type Bilingual, limits } from "@sumula/domain";
import { decodeText } from "@sumula/notation";
import { explainRefusal } from "@sumula/wording";
import { Stop, type Terminal } from "./terminal.ts";

const causes: Record<string, Bilingual> = {
  ENOENT: { pt: "o arquivo não existe", en: "no such file" },
  EISDIR: { pt: "é uma pasta", en: "it is a folder" },
  EACCES: { pt: "sem permissão", en: "no permission" },
};

const tooBig = ({ lang }: Terminal) => explainRefusal({ code: "over-limit", limit: "fileBytes" }, lang);

function textOf(terminal: Terminal, bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (["SQLite format 3\0", "PK\x03\x04", "%PDF"].some((magic) => text.startsWith(magic))) {
    throw new Error(terminal.say({ pt: "não é um arquivo de texto", en: "it is not a text file" }));
  }
  return text;
}

/** A text file in whatever encoding it was saved. What it throws has the bare cause as its message. */
export function readTextFile(terminal: Terminal, path: string): string {
  try {
    if (statSync(path).size > limits.fileBytes) throw new Error(tooBig(terminal));
    return textOf(terminal, readFileSync(path));
  } catch (error) {
    const cause = error instanceof Error && "code" in error ? causes[String(error.code)] : undefined;
    throw cause ? new Error(terminal.say(cause)) : error;
  }
}

/** A file, or standard input for "-". */
export async function readInput(terminal: Terminal, path: string): Promise<string> {
  try {
    if (path !== "-") return readTextFile(terminal, path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of process.stdin) {
      size += chunk.length;
      if (size > limits.fileBytes) throw new Error(tooBig(terminal));
      chunks.push(chunk);
    }
    return textOf(terminal, Buffer.concat(chunks));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Stop(terminal.say({ pt: `Não consegui ler ${path}: ${cause}`, en: `Could not read ${path}: ${cause}` }));
  }
}
