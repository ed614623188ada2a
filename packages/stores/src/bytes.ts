// This is `#bytes` on Node, whose own functions are quicker than those in browser/bytes.ts.
import { hash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";

export const hashOf = (text: string): string => hash("sha256", text);

/** In zlib's format, and then in base64. */
export const deflated = (text: string): string => deflateSync(text).toString("base64");

export const inflated = (base64: string): string => inflateSync(Buffer.from(base64, "base64")).toString();

/** The UTF-8 text in a blob that SQLite gave, or in a part of it. NULL has none. */
export const textIn = (blob: unknown, start?: number, end?: number): string =>
  blob instanceof Buffer ? blob.toString("utf8", start, end) : "";
