import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { dequal } from "dequal";
import { profileFor, readSheetsAgain } from "../characters/characters.ts";
import { sum } from "../engine/modifiers.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import { packSections } from "../model/vocabulary.ts";
import { tableRulebook } from "../versions/table-rulebook.ts";

/** A pack takes the place of one with its name. Each sheet that it reads differently is changed, so the story says which. */
export function installPack(run: ActionRun, { pack }: CommandOf<"InstallPack">): void {
  if (!pack) refuse({ code: "invalid-command", path: "pack", detail: "a pack, its source or its name is needed" });
  const content = JSON.stringify(pack);
  const entries = sum([...packSections, "sheets" as const].map((section) => Object.keys(pack[section] ?? {}).length));
  if (content.length > limits.packBytes) refuse({ code: "over-limit", limit: "packBytes" });
  if (entries > limits.packEntries) refuse({ code: "over-limit", limit: "packEntries" });
  const name = run.game.packs.find((old) => normaliseName(old.name) === normaliseName(pack.name))?.name ?? pack.name;
  run.emit({ type: "PackInstalled", name, hash: bytesToHex(sha256(utf8ToBytes(content))), content });
  if (run.game.packs.length > limits.packs) refuse({ code: "over-limit", limit: "packs" });
  run.rulebook = tableRulebook(run);
  readSheetsAgain(run, ({ profile }) => !dequal(profile, profileFor(run, profile.sheet)));
}
