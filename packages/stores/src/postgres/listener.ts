import { randomUUID } from "node:crypto";
import { Watchers } from "@sumula/journal";
import type { Client } from "pg";

export const channel = "sumula";
const retryMilliseconds = { first: 100, longest: 5000 };
const heartbeatMilliseconds = 15_000;

/** `end` alone waits for the server to hang up, which one that has gone silent never does. */
function hangUp(client: Client | undefined): void {
  client?.end().catch(() => undefined);
  client?.connection.stream.destroy();
}

/** One connection that is notified of other processes' writes, for all the adventures that this one watches. */
export class Listener {
  /** Goes before the adventure's name in a notice, so that a process can skip its own. */
  readonly origin = `${randomUUID()} `;
  readonly #newClient: () => Promise<Client>;
  readonly #watchers = new Map<string, Watchers>();
  #stop: (() => void) | undefined;

  constructor(newClient: () => Promise<Client>) {
    this.#newClient = newClient;
  }

  watch(name: string, listener: () => void): () => void {
    this.#stop ??= this.#listen();
    const watchers = this.#watchers.get(name) ?? new Watchers(() => () => this.#watchers.delete(name));
    this.#watchers.set(name, watchers);
    return watchers.add(listener);
  }

  notify(name: string): void {
    this.#watchers.get(name)?.notify();
  }

  close(): void {
    this.#watchers.clear();
    this.#stop?.();
  }

  #listen(): () => void {
    let client: Client | undefined;
    let timer: NodeJS.Timeout | undefined;
    let stopped = false;
    let delay = retryMilliseconds.first;

    const notifyAll = () => {
      for (const watchers of this.#watchers.values()) watchers.notify();
    };
    const lost = (which: Client | undefined) => {
      if (stopped || which !== client) return;
      hangUp(client);
      client = undefined;
      clearTimeout(timer);
      timer = setTimeout(connect, delay);
      delay = Math.min(2 * delay, retryMilliseconds.longest);
    };
    const connect = async () => {
      let mine: Client | undefined;
      try {
        const made = await this.#newClient();
        if (stopped) return;
        client = mine = made;
        made.on("error", () => lost(made)).on("end", () => lost(made));
        made.on("notification", ({ payload = "" }) => {
          if (!payload.startsWith(this.origin)) this.notify(payload.slice(this.origin.length));
        });
        await made.connect();
        await made.query(`LISTEN ${channel}`);
        if (stopped || client !== made) return;
        delay = retryMilliseconds.first;
        // A connection that died in silence shows only when it is used, and a restore sends no notice.
        const check = () => made.query("SELECT 1").then(notifyAll, () => lost(made));
        timer = setInterval(check, heartbeatMilliseconds);
        // Notices that were sent while nobody listened are gone.
        notifyAll();
      } catch {
        lost(mine);
      }
    };
    void connect();
    return () => {
      stopped = true;
      clearTimeout(timer);
      hangUp(client);
    };
  }
}
