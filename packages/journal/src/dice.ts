import { hash, randomBytes } from "node:crypto";
import { hmac } from "./hmac.ts";

export const sha256 = (text: string): string => hash("sha256", text);

export const newSeed = (): string => randomBytes(32).toString("hex");

/**
 * The faces of one roll. Block b, from 0, is HMAC-SHA-256 of "counter:nonce:b", keyed with the seed's text. Each byte
 * below 252 gives a face, byte mod 6 + 1; the others are skipped, since they would favour the low faces.
 */
export function facesFrom(seed: string, counter: number, count: number, nonce = ""): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    for (const character of hmac(seed, `${counter}:${nonce}:${block}`)) {
      const byte = character.charCodeAt(0);
      if (byte < 252 && faces.push((byte % 6) + 1) === count) break;
    }
  }
  return faces;
}
