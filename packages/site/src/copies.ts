// What the browser remembers of each adventure beside its file. If it is lost, the GM is only reminded again.
import { readStored, removeStored, saveFile, writeStored } from "@sumula/web";
import { engine } from "./engine.ts";
import { troubleText } from "./storage-words.tsx";

const notes = ["receipt", "played", "saved"] as const;
const keyOf = (note: (typeof notes)[number], name: string) => `${note}-of:${name}`;

export function notePlayed(name: string, receipt: string): void {
  if (readStored(keyOf("receipt", name)) === receipt) return;
  writeStored(keyOf("receipt", name), receipt);
  writeStored(keyOf("played", name), String(Date.now()));
}

/** In milliseconds, or 0 if it is not known. */
export const lastPlayed = (name: string): number => Number(readStored(keyOf("played", name)) ?? 0);

export const isSaved = (name: string, receipt = readStored(keyOf("receipt", name))): boolean =>
  receipt !== undefined && readStored(keyOf("saved", name)) === receipt;

export function forget(name: string): void {
  for (const note of notes) removeStored(keyOf(note, name));
}

/** Downloads the adventure's file. It gives the reason if that fails. */
export async function saveCopy(name: string): Promise<string | undefined> {
  // The receipt is taken first, so the copy holds at least what it names.
  const receipt = readStored(keyOf("receipt", name)) ?? "";
  const saved = await engine.save(name);
  if (!saved.ok) return troubleText(saved.trouble);
  saveFile(`${name}.sumula`, saved.value);
  writeStored(keyOf("saved", name), receipt);
  return undefined;
}
