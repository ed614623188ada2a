import { type Event, type Stream, streams } from "@sumula/domain";
import { facesFrom } from "../commands/seeded-dice.ts";
import type { Commit, Die } from "../event-store/commit.ts";
import { sha256 } from "../event-store/hash.ts";
import { type DiceProof, fail } from "./verification.ts";

/** Stands for a roll's faces in one small number, so that a long log's rolls take little memory. */
function facesKeyOf({ faces, secret }: Pick<Die, "faces" | "secret">): number | string {
  if (secret || !faces) return 0;
  return faces.length < 10 ? Number(faces.join("")) : faces.join("");
}

const isRunFrom = (last: number, numbers: number[]) =>
  numbers.toSorted((a, b) => a - b).every((number, index) => number === last + index + 1);

/** Follows the seeds and the dice through a log. It needs only the public texts, except for a secret die's faces. */
export class DiceCheck {
  readonly abandonedAt = new Set<number>();
  readonly #proof: DiceProof = { revealed: 0, unrevealed: 0, abandoned: 0, hidden: 0, table: 0 };
  readonly #revealed: ReadonlyMap<string, string>;
  readonly #held: Record<string, string>;
  readonly #committed = new Set<string>();
  readonly #streams: Record<Stream, { hash?: string; counter: number; unrevealed: number }> = {
    open: { counter: 0, unrevealed: 0 },
    secret: { counter: 0, unrevealed: 0 },
  };
  /** By roll number, from 1. */
  readonly #faces: (number | string)[] = [];

  /** The seeds that the log reveals further on, and those that its store holds, by hash. */
  constructor(revealed: ReadonlyMap<string, string>, held: Record<string, string>) {
    this.#revealed = revealed;
    this.#held = held;
  }

  /** One command's commits. A ruling numbers its dice as it replays, which need not be the order of its commits. */
  add(commits: Commit[]): void {
    const commit = commits[0]?.n ?? 0;
    const dice = commits.flatMap((one) => one.dice);
    for (const stream of streams) {
      const drawn = dice.filter(
        ({ source, secret }) => source === "program" && (secret ? "secret" : "open") === stream,
      );
      const counters = drawn.map(({ counter = 0 }) => counter);
      if (!isRunFrom(this.#streams[stream].counter, counters)) fail({ code: "counter", commit });
      this.#streams[stream].counter += counters.length;
    }
    const rolls = this.#faces.length;
    const fresh = dice.flatMap(({ roll = 0 }) => (roll > rolls ? roll : []));
    const isRuling = commits[0]?.events[0]?.type === "RulingMade";
    const replaces = dice.some(({ roll }) => roll !== undefined && roll <= rolls);
    if (!isRunFrom(rolls, fresh) || (replaces && !isRuling)) fail({ code: "roll-number", commit });
    for (const _ of fresh) this.#faces.push(0);
    for (const { n, dice: own, events } of commits) {
      for (const die of own) this.#addDie(die, n);
      for (const event of events) this.#addEvent(event, n);
      if (streams.some((stream) => !this.#streams[stream].hash)) fail({ code: "seed", commit: n });
    }
  }

  #addDie(die: Die, commit: number): void {
    const { roll, source, faces, secret, counter, nonce } = die;
    if (!secret && !faces) fail({ code: "malformed", commit, detail: "dice.faces" });
    if (roll) this.#faces[roll - 1] = facesKeyOf(die);
    if (source === "table") {
      if (counter) fail({ code: "counter", commit });
      this.#proof.table++;
      return;
    }
    const stream = this.#streams[secret ? "secret" : "open"];
    const hash = stream.hash ?? fail({ code: "seed", commit });
    const seed = this.#revealed.get(hash) ?? this.#held[hash];
    if (this.#revealed.has(hash)) this.#proof[faces ? "revealed" : "hidden"]++;
    else stream.unrevealed++;
    if (!seed || !faces) return;
    const drawn = facesFrom(seed, counter ?? 0, faces.length, nonce);
    if (drawn.join() !== faces.join()) fail({ code: "die", commit, stored: faces, drawn });
  }

  #addEvent(event: Event, commit: number): void {
    if (event.type === "RollMade" && this.#faces[event.roll - 1] !== facesKeyOf(event)) {
      fail({ code: "faces", commit, roll: event.roll });
    }
    if (event.type === "RulingMade" && event.roll && event.faces && !event.recordOnly) {
      if (this.#faces[event.roll - 1] !== facesKeyOf(event)) fail({ code: "faces", commit, roll: event.roll });
    }
    if (!("stream" in event)) return;
    const stream = this.#streams[event.stream];
    if (event.type === "SeedCommitted") {
      const held = this.#held[event.hash];
      const isValid = /^[\da-f]{64}$/.test(event.hash) && (held === undefined || sha256(held) === event.hash);
      if (!isValid || stream.hash || this.#committed.has(event.hash)) fail({ code: "seed", commit });
      this.#committed.add(event.hash);
      stream.hash = event.hash;
      return;
    }
    if (event.type === "SeedRevealed" && sha256(event.seed) !== stream.hash) fail({ code: "seed", commit });
    if (event.type === "SeedAbandoned") this.abandonedAt.add(commit);
    this.#proof.abandoned += stream.unrevealed;
    Object.assign(stream, { hash: undefined, unrevealed: 0 });
  }

  get proof(): DiceProof {
    return { ...this.#proof, unrevealed: this.#streams.open.unrevealed + this.#streams.secret.unrevealed };
  }
}
