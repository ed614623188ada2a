import { hash } from "node:crypto";

const blockSize = 64;

/** The hash of a block made of the masked key, and then a text. */
function hashAfter(key: Buffer, mask: number, text: string, encoding: "utf8" | "binary"): string {
  const input = Buffer.allocUnsafe(blockSize + Buffer.byteLength(text, encoding));
  for (let index = 0; index < blockSize; index++) input[index] = (key[index] ?? 0) ^ mask;
  input.write(text, blockSize, encoding);
  return hash("sha256", input, "binary");
}

/**
 * HMAC-SHA-256 (RFC 2104), one character for each byte. `createHmac` gives the same, but sets OpenSSL up anew for each
 * die, which costs a seventh of an attack.
 */
export function hmac(key: string, text: string): string {
  const bytes = Buffer.byteLength(key) > blockSize ? hash("sha256", key, "buffer") : Buffer.from(key);
  return hashAfter(bytes, 0x5c, hashAfter(bytes, 0x36, text, "utf8"), "binary");
}
