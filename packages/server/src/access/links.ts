import { createHash, createHmac, randomBytes } from "node:crypto";
import type { EventStore } from "@sumula/journal";
import { v7 } from "uuid";
import type { Link, LinkChange, LinkRequest } from "../contract.ts";
import { deny } from "../problems.ts";

const mostLinks = 200;

/** A link as it is stored, under the hash of its token. */
interface Kept extends Omit<Link, "standing"> {
  /** Of a standing link: what its token is derived from, so that it can be shown again. */
  secret?: string;
}

export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** 192 bits: beyond guessing, and still a small QR code. */
const tokenFrom = (secret: string) =>
  createHmac("sha256", secret).update("link").digest().subarray(0, 24).toString("base64url");

const newSecret = () => randomBytes(32).toString("hex");

const shown = ({ secret, ...link }: Kept): Link => ({ ...link, standing: secret !== undefined });

/** An adventure's links. Each question goes to the store, so what another process revokes is revoked here at once. */
export class Links {
  readonly #store: EventStore["links"];
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(store: EventStore) {
    this.#store = store.links;
  }

  /** Oldest first. */
  async #all(): Promise<{ hash: string; kept: Kept }[]> {
    const all = (await this.#store.list()).map(({ hash, record }): { hash: string; kept: Kept } => ({
      hash,
      kept: JSON.parse(record),
    }));
    return all.sort((a, b) => a.kept.id.localeCompare(b.kept.id));
  }

  /** One change at a time, so that an edit cannot bring back a link that was revoked while it was being read. */
  #change<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#lastChange.then(task);
    this.#lastChange = result.catch(() => undefined);
    return result;
  }

  async #withId(id: string) {
    return (await this.#all()).find(({ kept }) => kept.id === id) ?? deny({ code: "no-such-link" });
  }

  async #add({ role, name = "", characters = [], tableDice = false }: LinkRequest, isStanding: boolean) {
    const secret = newSecret();
    const token = tokenFrom(secret);
    const created = new Date().toISOString();
    const kept = { id: v7(), role, name, characters, tableDice, created, ...(isStanding && { secret }) };
    await this.#store.put(hashOf(token), JSON.stringify(kept));
    return { link: shown(kept), token };
  }

  async list(): Promise<Link[]> {
    return (await this.#all()).map(({ kept }) => shown(kept));
  }

  async find(hash: string): Promise<Link | undefined> {
    const found = (await this.#store.list()).find((one) => one.hash === hash);
    return found && shown(JSON.parse(found.record));
  }

  create(request: LinkRequest): Promise<{ link: Link; token: string }> {
    return this.#change(async () => {
      if ((await this.#store.list()).length >= mostLinks) deny({ code: "too-many-links", max: mostLinks });
      return this.#add(request, false);
    });
  }

  update(id: string, change: LinkChange): Promise<Link> {
    return this.#change(async () => {
      const { hash, kept } = await this.#withId(id);
      const changed = { ...kept, ...change };
      await this.#store.put(hash, JSON.stringify(changed));
      return shown(changed);
    });
  }

  revoke(id: string): Promise<void> {
    return this.#change(async () => this.#store.remove((await this.#withId(id)).hash));
  }

  revokeAll(): Promise<void> {
    return this.#change(async () => {
      for (const { hash } of await this.#store.list()) await this.#store.remove(hash);
    });
  }

  async standingToken(role: "gm" | "spectator"): Promise<string | undefined> {
    const secret = (await this.#all()).find(({ kept }) => kept.role === role && kept.secret)?.kept.secret;
    return secret && tokenFrom(secret);
  }

  /** The tokens of the two standing links. One that is missing, or was revoked, is made anew. */
  standing(): Promise<{ gm: string; players: string }> {
    const tokenOf = async (role: "gm" | "spectator") =>
      (await this.standingToken(role)) ?? (await this.#add({ role }, true)).token;
    return this.#change(async () => ({ gm: await tokenOf("gm"), players: await tokenOf("spectator") }));
  }
}
