import type { Accepted, Previewed, StateBody } from "@sumula/api";
import type { Command } from "@sumula/domain";
import { keepNonce, nonceToSend } from "../receipt/kept-nonces.ts";
import type { ApiClient, Reply } from "./api-client.ts";

type Head = Pick<StateBody, "head" | "receipt">;

/** Everybody rolls initiative at once, so a conflict there is usual. Each attempt leaves its nonce on record. */
const initiativeAttempts = 6;

/** Sends what may make a player's roll, bound to the log that the player has seen, and keeps its nonce for checking. */
export async function sendWithKeptNonce(
  client: ApiClient,
  adventure: string,
  seen: Head,
  path: string,
  body: { command?: Command },
  attempts = body.command?.type === "RollInitiative" ? initiativeAttempts : 1,
): Promise<Reply<Accepted>> {
  // The host must say whether there will be a roll before it learns the nonce.
  const preview = await client.request<Previewed>("/preview", body);
  if (!preview.ok) return preview;
  const sent = nonceToSend(adventure, seen.receipt, preview.body.missing?.count ?? 0);
  const reply = await client.sendWithRetry<Accepted>(path, { ...body, expected: seen.head, nonce: sent.nonce });
  if (reply.ok) keepNonce(adventure, { sent: { ...sent, accepted: true } });
  if (reply.ok || reply.problem?.code !== "conflict" || attempts === 1) return reply;
  const now = await client.request<Head>("/receipt");
  return now.ok ? sendWithKeptNonce(client, adventure, now.body, path, body, attempts - 1) : reply;
}
