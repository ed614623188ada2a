import { hmac } from "@noble/hashes/hmac.js";
import { sha256 as sha256Bytes } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type EventStore, sha256, TaskQueue } from "@sumula/journal";
import { savedPrefix } from "@sumula/library/adventure";
import { encodeBase64Url } from "hono/utils/encode";
import { v7 } from "uuid";
import { refuse } from "../refusals/problem-response.ts";
import type { Access, Link, LinkChange, LinkRequest } from "../types.ts";

const maxLinks = 200;

/** A link is stored under the hash of its token. */
interface StoredLink extends Omit<Link, "standing"> {
  /** Only a standing link keeps the secret from which its token is derived, so that it can be shown again. */
  secret?: string;
}

/** A token has 192 bits, which cannot be guessed and still fit a small QR code. */
const tokenFrom = (secret: string) =>
  encodeBase64Url(hmac(sha256Bytes, utf8ToBytes(secret), utf8ToBytes("link")).slice(0, 24).buffer);

const withoutSecret = ({ secret, ...link }: StoredLink): Link => ({ ...link, standing: secret !== undefined });

/** A link whose record is damaged is the same as one that was revoked. */
function storedLinkOf(record: string): StoredLink | undefined {
  try {
    const stored = JSON.parse(record);
    const isWhole = typeof stored.id === "string" && Array.isArray(stored.characters);
    return isWhole && ["gm", "player", "spectator"].includes(stored.role) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export const accessFor = (token: string, baseUrls: string[]): Access => ({
  token,
  urls: baseUrls.map((base) => `${base}#${token}`),
});

/** An adventure's links. Nothing is cached, so a link that another process revokes stops working here at once. */
export class LinkRegistry {
  readonly #store: EventStore["links"];
  /** Changes run one at a time, so that an edit cannot bring back a link that was revoked while it was being read. */
  readonly #changes = new TaskQueue();

  constructor(store: EventStore) {
    this.#store = store.links;
  }

  async #oldestFirst(): Promise<{ hash: string; stored: StoredLink }[]> {
    const all = (await this.#store.list()).flatMap(({ hash, record }) => {
      const stored = storedLinkOf(record);
      return stored ? [{ hash, stored }] : [];
    });
    return all.sort((a, b) => a.stored.id.localeCompare(b.stored.id));
  }

  async #withId(id: string) {
    return (await this.#oldestFirst()).find(({ stored }) => stored.id === id) ?? refuse({ code: "no-such-link" });
  }

  async #add({ role, name = "", characters = [], tableDice = false }: LinkRequest, isStanding: boolean) {
    const secret = bytesToHex(randomBytes(32));
    const token = tokenFrom(secret);
    const created = new Date().toISOString();
    const stored = { id: v7(), role, name, characters, tableDice, created, ...(isStanding && { secret }) };
    await this.#store.put(sha256(token), JSON.stringify(stored));
    return { link: withoutSecret(stored), token };
  }

  async list(): Promise<Link[]> {
    return (await this.#oldestFirst()).map(({ stored }) => withoutSecret(stored));
  }

  async find(tokenHash: string): Promise<Link | undefined> {
    const found = (await this.#store.list()).find(({ hash }) => hash === tokenHash);
    const stored = found && storedLinkOf(found.record);
    return stored && withoutSecret(stored);
  }

  create(request: LinkRequest): Promise<{ link: Link; token: string }> {
    return this.#changes.run(async () => {
      if ((await this.#store.list()).length >= maxLinks) refuse({ code: "too-many-links", max: maxLinks });
      return this.#add(request, false);
    });
  }

  update(id: string, change: LinkChange): Promise<Link> {
    return this.#changes.run(async () => {
      const { hash, stored } = await this.#withId(id);
      const changed = { ...stored, ...change };
      await this.#store.put(hash, JSON.stringify(changed));
      return withoutSecret(changed);
    });
  }

  revoke(id: string): Promise<void> {
    return this.#changes.run(async () => this.#store.remove((await this.#withId(id)).hash));
  }

  revokeAll(): Promise<void> {
    return this.#changes.run(async () => {
      for (const { hash } of await this.#store.list())
        if (!hash.startsWith(savedPrefix)) await this.#store.remove(hash);
    });
  }

  async standingToken(role: "gm" | "spectator"): Promise<string | undefined> {
    const found = (await this.#oldestFirst()).find(({ stored }) => stored.role === role && stored.secret);
    return found?.stored.secret && tokenFrom(found.stored.secret);
  }

  /** Gives the tokens of the two standing links, and replaces either if it is missing or was revoked. */
  standingTokens(): Promise<{ gm: string; players: string }> {
    const tokenOf = async (role: "gm" | "spectator") =>
      (await this.standingToken(role)) ?? (await this.#add({ role }, true)).token;
    return this.#changes.run(async () => ({ gm: await tokenOf("gm"), players: await tokenOf("spectator") }));
  }
}
