import { type API, MessageFlags, RESTJSONErrorCodes } from "@discordjs/core";
import { DiscordAPIError } from "@discordjs/rest";
import { type Adventure, Failure, type FeedMessage } from "@sumula/library";
import { boardOf } from "./board.ts";
import type { Row } from "./components.ts";
import { fits, type Place, postOf, type ResultLine, resultLinesOf } from "./results.ts";
import { type Seats, seatsKey } from "./seats.ts";
import { sayIn, tagOf } from "./text.ts";

interface Post {
  id: string;
  from: Place;
  to: Place;
  /** The last commit whose action still stands, if a ruling has taken back later ones. */
  standsTo?: number;
  needsMark?: boolean;
}

/** How much of the feed the channel has been shown. It is saved after each post. */
interface Checkpoint {
  /** The last commit that is wholly posted, and how many lines of the next are. */
  cursor: number;
  hash?: string;
  line: number;
  /** The last commit in which players saw something. The board depends on no later one. */
  seen: number;
  posts: Post[];
  board?: { id: string; tag: string; isLast: boolean; reasons: string[] };
  /** A board that was replaced, until it has been deleted. */
  oldBoard?: string;
}

export interface Content {
  content: string;
  components?: Row[];
}

export interface PublisherOptions {
  api: API;
  channel: string;
  adventure: Adventure;
  seats(): Seats;
  report(error: unknown): void;
}

const checkpointKey = "discord/checkpoint";
/** A ruling marks no post that is older than these. */
const postsKept = 300;
const longestWait = 600_000;

export const isDiscordError = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

export const isForbidden = (error: unknown): boolean => error instanceof DiscordAPIError && error.status === 403;

const unlessDeleted = (error: unknown) => {
  if (!isDiscordError(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
  return undefined;
};

/** Writes to one channel, from the players' feed alone. A step that fails is tried again, so nothing is skipped. */
export class Publisher {
  /** The last attempt failed, so the channel is behind the log. */
  isBehind = false;
  readonly #options: PublisherOptions;
  readonly #unwatch: () => void;
  #checkpoint: Checkpoint;
  #running: Promise<void> | undefined;
  #isWoken = false;
  #isClosed = false;
  #wantsBoard = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #wait = 1000;

  private constructor(options: PublisherOptions, checkpoint: Checkpoint) {
    this.#options = options;
    this.#checkpoint = checkpoint;
    this.#unwatch = options.adventure.watch(() => this.wake());
    this.wake();
  }

  /** An adventure that has no checkpoint is posted from its present on. */
  static async open(options: PublisherOptions): Promise<Publisher> {
    const { adventure } = options;
    const saved = await adventure.saved<Checkpoint>(checkpointKey);
    const checkpoint = saved ?? (await presentOf(adventure));
    if (!saved) await adventure.save(checkpointKey, checkpoint);
    return new Publisher(options, checkpoint);
  }

  wake(): void {
    this.#isWoken = true;
    if (!this.#isClosed) this.#running ??= this.#run();
  }

  /** Posts the board again, below all else. */
  bringBoardDown(): void {
    this.#wantsBoard = true;
    this.wake();
  }

  /** Posts a message that is no part of the feed, once for each `key`. */
  async announce(key: string, content: Content, pinged: string[] = []): Promise<void> {
    await this.#post(key, content, pinged);
  }

  /** Resolves when the channel is up to date, or the publisher is waiting to try again. */
  async settled(): Promise<void> {
    await this.#running;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#unwatch();
    await this.#running;
    clearTimeout(this.#retry);
  }

  async #run(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      do {
        this.#isWoken = false;
        // Old posts are marked last, one at a time, so that play does not wait for them.
        const didWork = (await this.#postResults()) || (await this.#showBoard()) || (await this.#markPost());
        if (didWork) this.#isWoken = true;
      } while (this.#isWoken && !this.#isClosed);
      [this.isBehind, this.#wait] = [false, 1000];
    } catch (error) {
      if (!this.isBehind && !this.#isClosed) this.#options.report(error);
      this.isBehind = true;
      this.#retry = setTimeout(() => this.wake(), this.#wait);
      this.#wait = Math.min(2 * this.#wait, longestWait);
    }
    this.#running = undefined;
  }

  async #save(change: Partial<Checkpoint>): Promise<void> {
    this.#checkpoint = { ...this.#checkpoint, ...change };
    await this.#options.adventure.save(checkpointKey, this.#checkpoint);
  }

  /** For a few minutes Discord answers a nonce that it has seen with the first message, which may say less than this. */
  async #post(key: string, content: Content, pinged: string[] = []): Promise<string> {
    const { api, channel } = this.#options;
    const { id, content: shown } = await api.channels.createMessage(channel, {
      ...content,
      nonce: `${tagOf(channel)}-${tagOf(key)}`,
      enforce_nonce: true,
      flags: MessageFlags.SuppressEmbeds,
      allowed_mentions: { parse: [], users: pinged },
    });
    if (shown !== content.content.trim()) await this.#edit(id, content);
    return id;
  }

  /** Gives nothing if the message has been deleted. */
  #edit(id: string, content: Content): Promise<unknown> {
    const { api, channel } = this.#options;
    return api.channels.editMessage(channel, id, { ...content, allowed_mentions: { parse: [] } }).catch(unlessDeleted);
  }

  /** The lines of the next post, and the last message of the feed that is wholly told with them. */
  async #nextPost(): Promise<{ lines: ResultLine[]; done: FeedMessage[] }> {
    const { adventure, seats } = this.#options;
    const { cursor, hash, line } = this.#checkpoint;
    const [lines, done]: [ResultLine[], FeedMessage[]] = [[], []];
    for await (const message of adventure.feed({ after: cursor, hash, as: "players" })) {
      const told = await resultLinesOf(adventure, message, seats().lang);
      for (const next of told.slice(message.cursor === cursor + 1 ? line : 0)) {
        if (!fits(lines, next)) return { lines, done };
        lines.push(next);
      }
      done.push(message);
    }
    return { lines, done };
  }

  async #postResults(): Promise<boolean> {
    const next = await this.#nextPost().catch((error) => this.#startOverIfReplaced(error));
    if (!next) return true;
    const { lines, done } = next;
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first && done.length === 0) return false;
    let { posts, board } = this.#checkpoint;
    for (const message of done) {
      if (message.kind !== "rewind") continue;
      const isTakenBack = ({ to: [cursor], standsTo = cursor }: Post) =>
        message.to < standsTo && cursor < message.cursor;
      posts = posts.map((post) => (isTakenBack(post) ? { ...post, standsTo: message.to, needsMark: true } : post));
    }
    if (first && last) {
      const id = await this.#post(`${first.message.hash} ${first.index}`, postOf(lines, this.#options.seats().lang));
      const post: Post = { id, from: [first.message.cursor, first.index], to: [last.message.cursor, last.index] };
      posts = [...posts, post].slice(-postsKept);
      board &&= { ...board, isLast: false };
    }
    const { cursor, hash } = done.at(-1) ?? this.#checkpoint;
    const seen = done.findLast(({ events }) => events.length > 0)?.cursor ?? this.#checkpoint.seen;
    await this.#save({ cursor, hash, line: last && !last.isLast ? last.index + 1 : 0, seen, posts, board });
    return true;
  }

  async #startOverIfReplaced(error: unknown): Promise<undefined> {
    if (!(error instanceof Failure) || error.trouble.code !== "log-replaced") throw error;
    const { adventure, seats } = this.#options;
    const content = sayIn(seats().lang)(
      "⚠️ O registro foi trocado por outra cópia. As mensagens acima podem não valer mais: veja `/historia`.",
      "⚠️ The log was replaced by another copy. The messages above may no longer stand: see `/story`.",
    );
    await this.#post(`replaced ${this.#checkpoint.hash}`, { content });
    this.#wantsBoard = true;
    await this.#save(await presentOf(adventure));
    await adventure.save(seatsKey, seats());
  }

  /** While somebody is awaited the board is kept below the results. That takes a new message, and so does a ping. */
  async #showBoard(): Promise<boolean> {
    const { api, channel, adventure, seats } = this.#options;
    const { board, oldBoard, seen, hash } = this.#checkpoint;
    if (oldBoard) {
      await api.channels.deleteMessage(channel, oldBoard).catch(unlessDeleted);
      // Deleting it twice does no harm, so this is not worth a write.
      this.#checkpoint = { ...this.#checkpoint, oldBoard: undefined };
      return true;
    }
    const { calls, ...content } = await boardOf(adventure, seats(), seen);
    const shown = { tag: tagOf(JSON.stringify(content)), reasons: calls.map(({ reason }) => reason) };
    const pinged = [...new Set(calls.flatMap(({ user, reason }) => (board?.reasons.includes(reason) ? [] : user)))];
    const mustMove = this.#wantsBoard || pinged.length > 0 || (calls.length > 0 && !board?.isLast);
    if (board && !mustMove) {
      if (board.tag === shown.tag) return false;
      if (await this.#edit(board.id, content)) {
        await this.#save({ board: { ...board, ...shown } });
        return true;
      }
    }
    const id = await this.#post(`board after ${board?.id ?? hash}`, content, pinged);
    this.#wantsBoard = false;
    await this.#save({ board: { id, isLast: true, ...shown }, oldBoard: board?.id });
    return true;
  }

  async #markPost(): Promise<boolean> {
    const { adventure, seats } = this.#options;
    const { posts } = this.#checkpoint;
    const post = posts.find(({ needsMark }) => needsMark);
    if (!post) return false;
    const { from, to } = post;
    const lines: ResultLine[] = [];
    for await (const message of adventure.feed({ after: from[0] - 1, as: "players" })) {
      const told = await resultLinesOf(adventure, message, seats().lang);
      const { cursor } = message;
      lines.push(...told.slice(cursor === from[0] ? from[1] : 0, cursor === to[0] ? to[1] + 1 : undefined));
      if (cursor === to[0]) break;
    }
    await this.#edit(post.id, postOf(lines, seats().lang, post.standsTo));
    await this.#save({ posts: posts.map((other) => (other === post ? { ...post, needsMark: undefined } : other)) });
    return true;
  }
}

async function presentOf(adventure: Adventure): Promise<Checkpoint> {
  const cursor = await adventure.head();
  let hash: string | undefined;
  for await (const message of adventure.feed({ after: cursor - 1, as: "players" })) hash ??= message.hash;
  return { cursor, hash, line: 0, seen: cursor, posts: [] };
}
