import { normaliseName, type Purpose, purposes } from "@sumula/domain";
import type { Search } from "@sumula/reports";
import { purposeNames } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import type { Terminal } from "../terminal.ts";

export type SearchFlags = Partial<Record<"character" | "purpose" | "text", string>>;

/** A kind of roll may be named in either language. */
export function searchOf(
  { lang, say }: Terminal,
  { character, purpose: kind, text }: SearchFlags,
): Search & { purpose: Purpose | undefined } {
  const purpose = purposes.find((one) =>
    Object.values(purposeNames[one]).some((name) => normaliseName(name) === normaliseName(kind ?? "")),
  );
  if (kind === undefined || purpose) return { character, purpose, text, lang };
  const kinds = purposes.map((one) => purposeNames[one][lang]).join(", ");
  throw new CommandError(say(`--purpose é um destes: ${kinds}.`, `--purpose is one of these: ${kinds}.`));
}
