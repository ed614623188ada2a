import { currentContext, type Rulebook } from "@sumula/domain";
import { openAdventure } from "@sumula/library";
import { readTextFile } from "../input.ts";
import { refusalError } from "../refusals.ts";
import type { Terminal } from "../terminal.ts";

/** The rules with some packs, each of which is "alpha" or a file. */
export async function rulesWith(terminal: Terminal, packs: readonly string[]): Promise<Rulebook> {
  const adventure = await openAdventure();
  for (const pack of packs) {
    const given =
      pack.toLowerCase() === "alpha" ? { bundled: "alpha" as const } : { source: readTextFile(terminal, pack) };
    const result = await adventure.send({ type: "InstallPack", ...given });
    if (!result.ok) throw refusalError(terminal, result.problem);
  }
  return currentContext((await adventure.position()).game).rulebook;
}
