// This is `#bytes` in a browser. See ../bytes.ts.
import { sha256 } from "@sumula/journal";
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const asLatin1 = true;

export const hashOf = sha256;

export const deflated = (text: string): string => btoa(strFromU8(zlibSync(strToU8(text)), asLatin1));

export const inflated = (base64: string): string => utf8.decode(unzlibSync(strToU8(atob(base64), asLatin1)));

export const textIn = (blob: unknown, start?: number, end?: number): string =>
  blob instanceof Uint8Array ? utf8.decode(blob.subarray(start, end)) : "";
