import type { ProblemBody } from "@sumula/api";
import { lang } from "../ui/words.tsx";
import type { Host } from "./host.ts";

/** A failed reply has no `problem` when the server could not be reached. */
export type Reply<T> = { ok: true; body: T } | { ok: false; problem?: ProblemBody };

const timeoutMs = 15_000;

export const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** A page on a LAN is not a secure context, so `getRandomValues` is all that it has of `crypto`. */
export const randomHex = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export class ApiClient {
  readonly token: string;
  readonly #host: Pick<Host, "fetch">;

  constructor(token: string, host: Pick<Host, "fetch">) {
    this.token = token;
    this.#host = host;
  }

  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    return this.#host.fetch(`/api${path}${path.includes("?") ? "&" : "?"}lang=${lang}`, {
      ...init,
      headers: { Authorization: `Bearer ${this.token}`, ...(init.body && { "Content-Type": "application/json" }) },
    });
  }

  async request<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<Reply<T>> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    try {
      const { signal } = timeout;
      const response = await this.fetch(path, { method, body: body && JSON.stringify(body), signal });
      const answer = response.status === 204 ? undefined : await response.json();
      return response.ok ? { ok: true, body: answer } : { ok: false, problem: answer };
    } catch {
      return { ok: false };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Sends a command or lines. A retry carries the same id, so a lost answer never rolls twice. */
  async sendWithRetry<T>(path: string, body: object): Promise<Reply<T>> {
    const withIds = { id: randomHex(), nonce: randomHex(), ...body };
    for (const wait of [300, 1000]) {
      const reply = await this.request<T>(path, withIds);
      if (reply.ok || reply.problem) return reply;
      await pause(wait);
    }
    return this.request(path, withIds);
  }
}
