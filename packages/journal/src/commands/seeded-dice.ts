import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

const utf8 = new TextEncoder();

export const newSeed = (): string => bytesToHex(randomBytes(32));

/**
 * The faces of one roll. Block b, from 0, is HMAC-SHA-256 of "counter:nonce:b", keyed with the seed's text. Each byte
 * below 252 gives a face, byte mod 6 + 1; the others are skipped, since they would favour the low faces.
 */
export function facesFrom(seed: string, counter: number, count: number, nonce = ""): number[] {
  const faces: number[] = [];
  const key = utf8.encode(seed);
  for (let block = 0; faces.length < count; block++) {
    for (const byte of hmac(sha256, key, utf8.encode(`${counter}:${nonce}:${block}`))) {
      if (byte < 252 && faces.length < count) faces.push((byte % 6) + 1);
    }
  }
  return faces;
}
