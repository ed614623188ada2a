import { type Command, controls, type Id, type Lang, type Viewer } from "@sumula/domain";
import {
  type Checkpoint,
  type CommandHandler,
  type Commit,
  checkedLang,
  checkedViewer,
  checkSending,
  type Environment,
  type EventStore,
  Failure,
  Feed,
  type FeedMessage,
  type FeedOptions,
  gameOf,
  LogReader,
  makeReceipt,
  type PlayOptions,
  type Position,
  type Projection,
  type ProjectOptions,
  project,
  type Result,
  type SendOptions,
  type Verification,
  type VerifyOptions,
} from "@sumula/journal";
import {
  type Audit,
  type AuditOptions,
  type Change,
  collectAudit,
  compareGames,
  ledgerOfMoment,
  openReading,
  type Passage,
  type Reading,
  type ReadOptions,
  type Session,
  type SessionSummary,
  type State,
  type Statistics,
  sessionsOf,
  stateOf,
  statisticsOf,
  summaryOf,
} from "@sumula/projections";
import {
  type ExportFormat,
  type ExportOptions,
  exportOf,
  type Search,
  searchAudit,
  searchStory,
} from "@sumula/reports";
import type { EntryInfo } from "@sumula/wording";
import type { ChoiceOptions, OptionWithOdds } from "./choices.ts";

export interface OpenOptions extends Environment {
  /** Starts a new adventure if there is none at that location. */
  create?: boolean;
}

/** What a command would do, with the table as it would then stand. */
export type Preview =
  Extract<Result, { ok: false }> | (Extract<Result, { ok: true }> & { state: State; changes: Change[] });

/** Saved values share the table of links. No token hashes to such a key, and their records do not read as links. */
export const savedPrefix = "saved:";

/** An open adventure. Other programs may write to the same store: every method first catches up with them. */
export class Adventure {
  /** @internal */
  readonly store: EventStore;
  /** @internal */
  readonly log: LogReader;
  readonly #feed: Feed;
  readonly #environment: Environment;
  #deciding: Promise<typeof import("./deciding.ts") & { handler: CommandHandler }> | undefined;

  /** @internal */
  constructor(store: EventStore, environment: Environment = {}) {
    this.store = store;
    this.log = new LogReader(store);
    this.#feed = new Feed(store, this.log);
    this.#environment = environment;
  }

  /** Every caller waits on the one promise, so commands keep the order in which they were sent. */
  #loadDeciding() {
    this.#deciding ??= import("./deciding.ts").then((loaded) => ({
      ...loaded,
      handler: new loaded.CommandHandler(this.store, this.log, this.#environment),
    }));
    return this.#deciding;
  }

  /** @internal */
  viewer(as = this.store.header?.as): Viewer {
    const { header, where } = this.store;
    const viewer = checkedViewer(as);
    if (viewer === "gm" && header?.as === "players") throw new Failure({ code: "players-only", where });
    return viewer;
  }

  /** The rules need the whole game, which the players' export lacks. */
  #requireWholeGame(): void {
    this.viewer("gm");
  }

  /**
   * If `work` fails because a commit is damaged, the error names that commit.
   * @internal
   */
  async namingDamage<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw await this.log.causeOf(error, this.store);
    }
  }

  async *#namingDamageIn<T>(items: AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* items;
    } catch (error) {
      throw await this.log.causeOf(error, this.store);
    }
  }

  /** Sends one typed command. */
  async send(command: Command, options: SendOptions = {}): Promise<Result> {
    const { handler, commandSubmission } = await this.#loadDeciding();
    return this.namingDamage(() => handler.handle(commandSubmission(command), options));
  }

  /** Plays lines of notation. All of them are stored, or none. */
  async play(script: string, options: PlayOptions = {}): Promise<Result> {
    const { handler, scriptSubmission } = await this.#loadDeciding();
    return this.namingDamage(() => handler.handle(scriptSubmission(script, options, this.#environment), options));
  }

  /** What a command or a script would do. It stores nothing and draws no die: it stops at the first that is missing. */
  async preview(input: Command | string, options: PlayOptions = {}): Promise<Preview> {
    this.#requireWholeGame();
    const { handler, scriptSubmission, commandSubmission, withCurrentHindrance } = await this.#loadDeciding();
    const submission =
      typeof input === "string" ? scriptSubmission(input, options, this.#environment) : commandSubmission(input);
    const { result, pending } = await this.namingDamage(() => handler.preview(submission, options));
    if (!result.ok) return result;
    const { base, position } = pending;
    const { sender } = options;
    if (sender?.role !== "player") {
      return {
        ...result,
        state: copiedViewOf(await withCurrentHindrance(pending, position), "gm"),
        changes: compareGames(base.game, position.game, "gm"),
      };
    }
    // By trying each face in turn, a player could read a secret roll or a foe's sheet off the outcomes.
    const { missing } = result;
    const isOwn = missing && "by" in missing && controls(sender.characters, base.game.characters[missing.by ?? ""]);
    return {
      ok: true,
      commits: [],
      warnings: [],
      state: copiedViewOf(base, "players"),
      changes: [],
      ...(isOwn && { missing }),
    };
  }

  /** The number of the last commit. */
  head(): Promise<number> {
    return this.store.head();
  }

  /** @internal */
  latest(): Promise<{ head: number; log: LogReader }> {
    return this.log.latestIn(this.store);
  }

  /** @internal */
  async reading({ as, at, session }: ReadOptions = {}): Promise<Reading> {
    const viewer = this.viewer(as);
    const { head, log } = await this.latest();
    return this.namingDamage(() => openReading(log, head, { as: viewer, at: commitUpTo(head, at), session }));
  }

  async #fromReading<T>(options: ReadOptions, work: (reading: Reading) => Promise<T>): Promise<T> {
    const reading = await this.reading(options);
    return this.namingDamage(() => work(reading));
  }

  /** @internal */
  async position(at?: number): Promise<Position> {
    const { head, log } = await this.latest();
    return log.positionAt(commitUpTo(head, at));
  }

  /** The table now, or just after a commit. */
  async state({ as, at }: Omit<ReadOptions, "session"> = {}): Promise<State> {
    return this.namingDamage(async () => copiedViewOf(await this.moment(at), this.viewer(as)));
  }

  /** @internal */
  async moment(at?: number): Promise<Position> {
    const { head, log } = await this.latest();
    const position = await log.positionAt(commitUpTo(head, at));
    // A players' copy has no hindrance, and lacks the commands that are needed to work one out.
    if (position.n === head && position.ledger.hindrance) {
      return (await this.#loadDeciding()).withCurrentHindrance(log, position);
    }
    return { ...position, ledger: await ledgerOfMoment(log, head, position) };
  }

  /** Names the log as it stands, or up to a commit. A player who keeps one can later prove that the log was cut or rewritten. */
  async receipt({ at }: Pick<ReadOptions, "at"> = {}): Promise<string> {
    const { ledger, n, hash } = await this.position(at);
    return makeReceipt({ adventure: ledger.adventure, length: n, hash });
  }

  /** The commands that are legal now for one character. */
  async options(character: Id, options: ChoiceOptions = {}): Promise<OptionWithOdds[]> {
    this.#requireWholeGame();
    checkSending(options);
    const { choicesOf } = await import("./choices.ts");
    const maySend = async (command: Command) => (await this.preview(command, { sender: options.sender })).ok;
    return this.namingDamage(async () => choicesOf((await this.position()).game, character, options, maySend));
  }

  /** The traits, spells, manoeuvres and conditions of the table's rules and packs that the viewer may know. */
  async entries({ as, name }: Pick<ReadOptions, "as"> & { name?: string } = {}): Promise<EntryInfo[]> {
    const { infoOf, infoOfAll, rulebookFor, searchEntries } = await this.#loadDeciding();
    const rulebook = rulebookFor(await this.position(), this.viewer(as));
    return name ? searchEntries(rulebook, name).map((entry) => infoOf(entry, rulebook)) : infoOfAll(rulebook);
  }

  /** The lines that finish the last name or keyword of a line of notation, with what the viewer may know. */
  async complete(line: string, { as, lang = "pt" }: Pick<ReadOptions, "as"> & { lang?: Lang } = {}): Promise<string[]> {
    const { completeLine } = await this.#loadDeciding();
    const { characters, conditions } = viewOf(await this.position(), this.viewer(as));
    const namesOf = (all: { name: string }[]) => all.map(({ name }) => name);
    const entries = await this.entries({ as });
    const { typed, choices } = completeLine(line, namesOf(characters), checkedLang(lang), namesOf(conditions), entries);
    return choices.map((choice) => line.slice(0, line.length - typed.length) + choice);
  }

  /** Keeps a small JSON value beside the log, such as a feed's cursor. It is no part of the record. */
  async save(key: string, value: unknown): Promise<void> {
    await this.store.links.put(savedPrefix + key, JSON.stringify({ value }));
  }

  /** What was last saved under a key, or undefined. */
  async saved<T = unknown>(key: string): Promise<T | undefined> {
    const row = (await this.store.links.list()).find(({ hash }) => hash === savedPrefix + key);
    return row && JSON.parse(row.record).value;
  }

  /** The timeline that stands, action by action. `last` keeps only so many passages, from the end. */
  async *story(options: ReadOptions & Search & { last?: number } = {}): AsyncGenerator<Passage> {
    yield* this.#namingDamageIn(searchStory(await this.reading(options), options));
  }

  /** Every roll with its arithmetic, origin and history, and every ruling with what it changed. */
  async audit(options: AuditOptions & Search = {}): Promise<Audit> {
    return this.#fromReading(options, async (reading) => collectAudit(await searchAudit(reading, options)));
  }

  /** The game sessions, each with its title and date. */
  async sessions(options: Pick<ReadOptions, "at"> = {}): Promise<Session[]> {
    return this.#fromReading(options, sessionsOf);
  }

  /** A session's encounters, who fought in them and with what damage, and its receipt. By default it is the latest. */
  async summary(options: ReadOptions = {}): Promise<SessionSummary> {
    return this.#fromReading(options, async (reading) =>
      summaryOf(reading, reading.session ?? (await sessionsOf(reading)).at(-1)?.number ?? 0),
    );
  }

  /** How each roller's dice fell, beside what fair dice would do. */
  async statistics(options: ReadOptions = {}): Promise<Statistics> {
    return this.#fromReading(options, statisticsOf);
  }

  /** Checks the chain, decides every command again and recomputes the dice. A flaw is returned, not thrown. */
  async verify(options: VerifyOptions = {}): Promise<Verification> {
    const { verify } = await import("./deciding.ts");
    return verify(this.store, options);
  }

  /** The adventure as a document, in pieces to be written one after another. */
  async *export(format: ExportFormat, options: ExportOptions): AsyncGenerator<string> {
    this.viewer(options?.as);
    // The spread lets a call with no options be told that `as` is missing.
    yield* this.#namingDamageIn(exportOf(this.log, await this.store.head(), format, { ...options }));
  }

  /** The log itself, struck-out history included. */
  async *commits({ as, after = 0 }: { as?: Viewer; after?: number } = {}): AsyncGenerator<Commit> {
    yield* this.log.commits(after + 1, await this.store.head(), this.viewer(as));
  }

  /** One message for each commit, in order. With `follow` it waits for more, from this process or any other. */
  feed(options: FeedOptions = {}): AsyncGenerator<FeedMessage, void> {
    return this.#feed.read(this.store.header ? { ...options, as: this.viewer(options.as) } : options);
  }

  /** Folds the timeline that stands into a value of one's own, from the start or from an earlier answer. */
  async project<T>(projection: Projection<T>, options: ProjectOptions<T> = {}): Promise<Checkpoint<T>> {
    const as = this.viewer(options.as);
    return project(
      { log: this.log, feed: this.#feed, head: commitUpTo(await this.store.head(), options.at) },
      projection,
      { ...options, as },
    );
  }

  /** Calls `listener` whenever the log may have grown, until the returned function is called. */
  watch(listener: () => void): () => void {
    return this.store.watch(listener);
  }

  /** Ends every feed that is following, and lets go of the store. */
  async close(): Promise<void> {
    this.#feed.close();
    // A command that was sent before this goes to the store before it.
    await this.#deciding;
    return this.store.close();
  }
}

/** The commit that a caller names, or the last if it names none. */
export function commitUpTo(last: number, commit = last): number {
  if (!Number.isInteger(commit) || commit < 0 || commit > last)
    throw new Failure({ code: "no-such-commit", commit, last });
  return commit;
}

/** The result shares objects with the position, so it must not be changed. */
export const viewOf = (position: Position, as: Viewer): State => stateOf(gameOf(position, as), position.ledger, as);

/** A caller gets a copy, so that it cannot change the position from which the next command is decided. */
const copiedViewOf = (position: Position, as: Viewer): State => structuredClone(viewOf(position, as));

/** Opens the adventure in a store, starting it if the store is empty and `create` is set. */
export async function openIn(store: EventStore, { create, ...environment }: OpenOptions = {}): Promise<Adventure> {
  try {
    const adventure = new Adventure(store, environment);
    if ((await store.head()) === 0) {
      if (!create) throw new Failure({ code: "not-an-adventure", where: store.where });
      await adventure.play("");
    }
    await adventure.position();
    return adventure;
  } catch (error) {
    await store.close();
    throw error;
  }
}
