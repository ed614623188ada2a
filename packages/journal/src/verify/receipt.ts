/** An adventure, a length of its log and the hash of that commit. A receipt keeps the end of the id and the start of the hash. */
export interface Receipt {
  adventure: string;
  length: number;
  hash: string;
}

/** A receipt is short enough to paste in a chat. Its 160 bits of hash are too many to forge. */
export const makeReceipt = ({ adventure, length, hash }: Receipt): string =>
  `${adventure.slice(-8)}-${length}-${hash.slice(0, 40)}`;

export function parseReceipt(text: string): Receipt | undefined {
  const [, adventure, length, hash] =
    /^([\da-f]{8})-([1-9]\d{0,14})-([\da-f]{40})$/.exec(text.trim().toLowerCase()) ?? [];
  return adventure && hash ? { adventure, length: Number(length), hash } : undefined;
}
