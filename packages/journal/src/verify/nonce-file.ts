import * as z from "zod";
import { sha256 } from "../event-store/hash.ts";
import type { SentNonce } from "./nonce-check.ts";
import { parseReceipt } from "./receipt.ts";
import { fail } from "./verification.ts";

/** What a player saves from the page: the device's latest receipt, and the nonces that it sent. */
export interface NonceFile {
  receipt: string;
  nonces: SentNonce[];
}

const format = 1;

/** Without it, one damaged character of a nonce would read as a host that cheated. */
const checksumOf = ({ receipt, nonces }: NonceFile): string =>
  sha256(JSON.stringify([receipt, ...nonces.map(({ nonce, seen, dice, accepted }) => [nonce, seen, dice, accepted])]));

export const writeNonceFile = (file: NonceFile): string =>
  `${JSON.stringify({ sumula: "nonces", format, ...file, checksum: checksumOf(file) }, null, 2)}\n`;

function jsonIn(text: string): unknown {
  try {
    // Trimming also removes a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    const isOurs = /"sumula":\s*"nonces"/.test(text);
    return fail(isOurs ? { code: "nonces-damaged", commit: 0, detail: "JSON" } : { code: "not-nonces", commit: 0 });
  }
}

export function readNonceFile(text: string): NonceFile {
  const json = jsonIn(text);
  const header = z.object({ sumula: z.literal("nonces"), format: z.int().min(1) }).safeParse(json).data;
  if (!header) fail({ code: "not-nonces", commit: 0 });
  if (header.format > format) fail({ code: "newer-format", commit: 0, version: header.format });
  const receipt = z.string().refine(parseReceipt);
  const sent = z.object({ nonce: z.string().min(1), seen: receipt, dice: z.int().min(0), accepted: z.boolean() });
  const { data, error } = z.object({ receipt, nonces: z.array(sent), checksum: z.string() }).safeParse(json);
  if (error) fail({ code: "nonces-damaged", commit: 0, detail: error.issues[0]?.path.join(".") ?? "JSON" });
  if (data.checksum !== checksumOf(data)) fail({ code: "nonces-damaged", commit: 0, detail: "checksum" });
  return data;
}
