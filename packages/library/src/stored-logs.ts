import type { Verification, VerifyOptions } from "@sumula/journal";

// Most programs never verify or copy, so the code for it is loaded on first use.

type CopyOptions = Omit<VerifyOptions, "as">;

/** Verifies the adventure at a location, or the jsonl export there. */
export const verifyAt = async (location: string, options: VerifyOptions = {}): Promise<Verification> =>
  (await import("@sumula/stores/copy")).verifyAt(location, options);

/** Makes a new adventure from the GM's jsonl export, with the same commits and the same receipt. */
export const importAdventure = async (file: string, target: string, options: CopyOptions = {}): Promise<Verification> =>
  (await import("@sumula/stores/copy")).importAdventure(file, target, options);

/** Copies an adventure to another store with its seeds. The source is left as it is. */
export const moveAdventure = async (from: string, to: string, options: CopyOptions = {}): Promise<Verification> =>
  (await import("@sumula/stores/copy")).moveAdventure(from, to, options);
