import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Bilingual, limits } from "@sumula/domain";
import { decodeText } from "@sumula/notation";
import { explainNotation, explainRefusal } from "@sumula/wording";
import { CommandError } from "./errors.ts";
import type { Terminal } from "./terminal.ts";

const causes: Record<string, Bilingual> = {
  ENOENT: { pt: "o arquivo não existe", en: "no such file" },
  EISDIR: { pt: "é uma pasta", en: "it is a folder" },
  EACCES: { pt: "sem permissão", en: "no permission" },
};

const tooBig = ({ lang }: Terminal) => explainRefusal({ code: "over-limit", limit: "fileBytes" }, lang);

function textOf(terminal: Terminal, bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (["SQLite format 3\0", "PK\x03\x04", "%PDF"].some((magic) => text.startsWith(magic))) {
    throw new Error(terminal.say("não é um arquivo de texto", "it is not a text file"));
  }
  return text;
}

/** The message of what this throws is the cause alone, for the caller to put in a sentence. */
export function readTextFile(terminal: Terminal, path: string): string {
  try {
    if (statSync(path).size > limits.fileBytes) throw new Error(tooBig(terminal));
    return textOf(terminal, readFileSync(path));
  } catch (error) {
    const cause = error instanceof Error && "code" in error ? causes[String(error.code)] : undefined;
    throw cause ? new Error(cause[terminal.lang]) : error;
  }
}

/** Reads a file, or standard input if the path is "-". */
export async function readInput(terminal: Terminal, path: string): Promise<string> {
  try {
    if (path !== "-") return readTextFile(terminal, path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of terminal.io.stdin) {
      size += chunk.length;
      if (size > limits.fileBytes) throw new Error(tooBig(terminal));
      chunks.push(chunk);
    }
    return textOf(terminal, Buffer.concat(chunks));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new CommandError(explainNotation({ code: "line-unreadable-file", path, cause }, terminal.lang));
  }
}

/** The files that a script names are relative to the script's folder. */
export const loaderFor = (terminal: Terminal, script: string) => (path: string) =>
  readTextFile(terminal, resolve(dirname(script), path));
