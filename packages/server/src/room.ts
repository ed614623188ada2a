import type { Viewer } from "@sumula/domain";
import type { Adventure } from "@sumula/library/adventure";
import { Links } from "./access/links.ts";
import { Chronicle } from "./chronicle.ts";
import type { Link } from "./contract.ts";
import { deny } from "./problems.ts";

const mostStreamsPerLink = 500;

/** An open stream, as the room that it follows knows it. */
export interface Follower {
  readonly link: Link;
  /** Its link as it now is, or nothing if it was revoked. */
  relink(link: Link | undefined): void;
  dismiss(): void;
}

/** An open adventure, with its links and those who follow it. */
export class Room {
  readonly adventure: Adventure;
  readonly links: Links;
  readonly chronicles: Record<Viewer, Chronicle>;
  readonly #followers = new Set<Follower>();
  #unwatch: (() => void) | undefined;
  #checked: Promise<void> = Promise.resolve();
  #isCheckWaiting = false;

  constructor(adventure: Adventure) {
    this.adventure = adventure;
    this.links = new Links(adventure.store);
    this.chronicles = { gm: new Chronicle(adventure, "gm"), players: new Chronicle(adventure, "players") };
  }

  /** Settles once every follower's link has been checked against the store's latest news. */
  get checked(): Promise<void> {
    return this.#checked;
  }

  #check(): void {
    if (this.#isCheckWaiting) return;
    this.#isCheckWaiting = true;
    this.#checked = this.#checked.then(async () => {
      this.#isCheckWaiting = false;
      const followers = [...this.#followers];
      try {
        const links = new Map((await this.links.list()).map((link) => [link.id, link]));
        for (const follower of followers) follower.relink(links.get(follower.link.id));
      } catch {
        // Nobody is sent anything on a link that cannot be checked. They reconnect, and are then told what failed.
        for (const follower of followers) follower.dismiss();
      }
    });
  }

  /** Keeps a follower told of its link, until the returned function is called. */
  admit(follower: Follower): () => void {
    const alike = [...this.#followers].filter(({ link }) => link.id === follower.link.id);
    if (alike.length >= mostStreamsPerLink) deny({ code: "too-many-streams", max: mostStreamsPerLink });
    this.#followers.add(follower);
    this.#unwatch ??= this.adventure.watch(() => this.#check());
    this.#check();
    return () => {
      if (!this.#followers.delete(follower) || this.#followers.size > 0) return;
      this.#unwatch?.();
      this.#unwatch = undefined;
    };
  }

  close(): Promise<void> {
    for (const chronicle of Object.values(this.chronicles)) chronicle.forget();
    return this.adventure.close();
  }

  dismissAll(): void {
    for (const follower of this.#followers) follower.dismiss();
  }
}
