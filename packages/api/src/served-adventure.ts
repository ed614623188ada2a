import type { Adventure } from "@sumula/library/adventure";
import { LinkRegistry } from "./access/link-registry.ts";
import { RateLimiter } from "./access/rate-limiter.ts";
import { refuse } from "./refusals/problem-response.ts";
import type { Link } from "./types.ts";

const maxStreamsPerLink = 500;
const hour = 3600;

/** The link that a request came with, and the adventure that it opens. */
export interface Caller {
  link: Link;
  served: ServedAdventure;
  adventure: Adventure;
}

/** Finds the adventure to which a link belongs. */
export interface AdventureSource {
  /** Keeps the adventure open while `work` runs. If no link has this hash, `work` is given undefined. */
  withCaller<T>(tokenHash: string, work: (caller: Caller | undefined) => Promise<T>): Promise<T>;
  /** Ends every event stream. */
  endStreams(): void;
}

/** An open event stream. */
export interface Subscriber {
  readonly linkId: string;
  /** Is given the link as it now is, or undefined if it was revoked. */
  onLinkChecked(link: Link | undefined): void;
  end(): void;
}

/** An open adventure with its links and streams. It is also the source for an API of one adventure. */
export class ServedAdventure implements AdventureSource {
  readonly adventure: Adventure;
  readonly links: LinkRegistry;
  /** The long answers that are still being sent, each with who asked for it. */
  readonly downloads = new Map<object, string>();
  /** How many bytes each player's link may add to the log. A whole evening's play is under one megabyte. */
  readonly storage = new RateLimiter(1_000_000 / hour, undefined, 5 * hour);
  readonly #subscribers = new Set<Subscriber>();
  #unwatch: (() => void) | undefined;
  #linksChecked: Promise<void> = Promise.resolve();
  #isCheckQueued = false;

  /** A log that has no index gets it now, and not while a player's first request holds the store. */
  static async open(adventure: Adventure, links = new LinkRegistry(adventure.store)): Promise<ServedAdventure> {
    await adventure.log.saveIndex(await adventure.head());
    return new ServedAdventure(adventure, links);
  }

  private constructor(adventure: Adventure, links: LinkRegistry) {
    this.adventure = adventure;
    this.links = links;
  }

  async withCaller<T>(tokenHash: string, work: (caller: Caller | undefined) => Promise<T>): Promise<T> {
    const link = await this.links.find(tokenHash);
    return work(link && { link, served: this, adventure: this.adventure });
  }

  /** A streamed body goes on reading the adventure after its handler has returned. */
  get isStreaming(): boolean {
    return this.#subscribers.size + this.downloads.size > 0;
  }

  /** Settles once every subscriber's link has been checked since the store last changed. */
  get linksChecked(): Promise<void> {
    return this.#linksChecked;
  }

  #checkLinks(): void {
    if (this.#isCheckQueued) return;
    this.#isCheckQueued = true;
    this.#linksChecked = this.#linksChecked.then(async () => {
      this.#isCheckQueued = false;
      const subscribers = [...this.#subscribers];
      try {
        const links = new Map((await this.links.list()).map((link) => [link.id, link]));
        for (const subscriber of subscribers) subscriber.onLinkChecked(links.get(subscriber.linkId));
      } catch {
        // Nothing may be sent on a link that cannot be checked. The clients reconnect, and are then told what failed.
        for (const subscriber of subscribers) subscriber.end();
      }
    });
  }

  /** Checks the subscriber's link whenever the store changes, until the returned function is called. */
  subscribe(subscriber: Subscriber): () => void {
    const onSameLink = [...this.#subscribers].filter(({ linkId }) => linkId === subscriber.linkId);
    if (onSameLink.length >= maxStreamsPerLink) refuse({ code: "too-many-streams", max: maxStreamsPerLink });
    this.#subscribers.add(subscriber);
    this.#unwatch ??= this.adventure.watch(() => this.#checkLinks());
    this.#checkLinks();
    return () => {
      if (!this.#subscribers.delete(subscriber) || this.#subscribers.size > 0) return;
      this.#unwatch?.();
      this.#unwatch = undefined;
    };
  }

  endStreams(): void {
    for (const subscriber of this.#subscribers) subscriber.end();
  }

  close(): Promise<void> {
    return this.adventure.close();
  }
}
