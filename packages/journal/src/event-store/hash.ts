import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const utf8 = new TextEncoder();

export const sha256 = (text: string): string => bytesToHex(digest(utf8.encode(text)));
