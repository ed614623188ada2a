import { commitDueFor, type NonceVerdict, type SentNonce } from "@sumula/journal";
import { randomHex } from "../table-session/api-client.ts";
import { readStored, removeStored, storedKeys, writeStored } from "../ui/storage.ts";

/** A nonce has no verdict until the page has read the commit in which it was due. */
export interface KeptNonce {
  sent: SentNonce;
  verdict?: NonceVerdict;
}

export const maxKeptNonces = 1000;

/** Where the browser stores nothing, nonces last until the page is closed. */
const unstored = new Map<string, string>();

/** Each nonce has a key of its own, so that no tab overwrites those of another. */
const keyOf = (adventure: string, nonce = "") => `nonce:${adventure}:${nonce}`;

const textAt = (key: string) => unstored.get(key) ?? readStored(key);

/** The nonces that this browser sent to an adventure, oldest first. */
export function keptNonces(adventure: string): KeptNonce[] {
  return [...new Set([...storedKeys(), ...unstored.keys()])]
    .filter((key) => key.startsWith(keyOf(adventure)))
    .flatMap((key): KeptNonce[] => [JSON.parse(textAt(key) ?? "[]")].flat())
    .map((kept) => ({ kept, due: commitDueFor(kept.sent) }))
    .sort((a, b) => a.due - b.due)
    .map(({ kept }) => kept);
}

export function keepNonce(adventure: string, kept: KeptNonce): void {
  const [key, text] = [keyOf(adventure, kept.sent.nonce), JSON.stringify(kept)];
  if (writeStored(key, text)) unstored.delete(key);
  else unstored.set(key, text);
}

/** The verdict is dropped if the host's answer was noted, perhaps by another tab, while the nonce was being checked. */
export function keepVerdict(adventure: string, sent: SentNonce, verdict: NonceVerdict): void {
  if (textAt(keyOf(adventure, sent.nonce)) === JSON.stringify({ sent })) keepNonce(adventure, { sent, verdict });
}

export function forgetNonces(adventure: string, nonces: KeptNonce[]): void {
  for (const { sent } of nonces) {
    removeStored(keyOf(adventure, sent.nonce));
    unstored.delete(keyOf(adventure, sent.nonce));
  }
}

/**
 * Notes a nonce before it is sent. While the log stands still the same one is sent again, so that a host gains no
 * other faces by answering with an error. Once the log has moved, the host could have moved it to suit that nonce.
 */
export function nonceToSend(adventure: string, seen: string, dice: number): SentNonce {
  const kept = keptNonces(adventure);
  const earlier = kept.find(({ sent, verdict }) => sent.seen === seen && !sent.accepted && !verdict);
  const sent = { nonce: earlier?.sent.nonce ?? randomHex(), seen, dice, accepted: false };
  const surplus = kept.slice(0, 1 - maxKeptNonces).filter(({ verdict }) => typeof verdict !== "object");
  forgetNonces(adventure, surplus);
  keepNonce(adventure, { sent });
  return sent;
}
