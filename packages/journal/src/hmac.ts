import { hash } from "node:crypto";

const blockSize = 64;
const digestSize = 32;

/** The latest key, masked both ways. Each has room after it for what is hashed with it. */
let masked: { key: string; inner: Buffer; outer: Buffer } | undefined;

function mask(key: string, room: number): NonNullable<typeof masked> {
  const bytes = Buffer.byteLength(key) > blockSize ? hash("sha256", key, "buffer") : Buffer.from(key);
  const [inner, outer] = [Buffer.alloc(blockSize + room, 0x36), Buffer.alloc(blockSize + digestSize, 0x5c)];
  for (const [index, byte] of bytes.entries()) [inner[index], outer[index]] = [byte ^ 0x36, byte ^ 0x5c];
  return { key, inner, outer };
}

/**
 * HMAC-SHA-256 (RFC 2104), one character for each byte. `createHmac` gives the same, but sets OpenSSL up anew for each
 * die, which costs a seventh of an attack.
 */
export function hmac(key: string, text: string): string {
  const length = Buffer.byteLength(text);
  if (masked?.key !== key || masked.inner.length !== blockSize + length) masked = mask(key, length);
  const { inner, outer } = masked;
  inner.write(text, blockSize);
  outer.write(hash("sha256", inner, "binary"), blockSize, "binary");
  return hash("sha256", outer, "binary");
}
