import { onStored, readStored, removeStored, writeStored } from "../ui/storage.ts";
import { randomHex } from "./api-client.ts";

// A browser allows six connections to a host, so only the pages that hold one of these slots keep a stream open.
// The slots are in localStorage because Web Locks needs a secure context, and Safari 15.0 has no BroadcastChannel.
const slots = ["stream:1", "stream:2"];

/** A page that crashed loses its slot after this time. It is longer than a stream may stay silent. */
const leaseMs = 40_000;

const page = randomHex();

function holderOf(slot: string): string | undefined {
  const [holder, since] = readStored(slot)?.split(" ") ?? [];
  return Math.abs(Date.now() - Number(since)) < leaseMs ? holder : undefined;
}

/**
 * Takes a free slot until `attempt` is aborted, and returns a function that renews it. Two pages may take the same
 * slot at once: the later write stands, and the other page's attempt is aborted.
 */
export function takeStreamSlot(attempt: AbortController): (() => void) | undefined {
  const slot = slots.find((one) => !holderOf(one));
  if (!slot) return undefined;
  const renew = () => writeStored(slot, `${page} ${Date.now()}`);
  if (!renew()) return undefined;
  onStored(slot, () => holderOf(slot) === page || attempt.abort(), attempt.signal);
  attempt.signal.addEventListener("abort", () => holderOf(slot) === page && removeStored(slot));
  return renew;
}
