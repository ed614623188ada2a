import { type Id, type Purpose, type RollRequest, refuse, type Stream, type TableDie } from "@sumula/domain";
import type { Die } from "../event-store/commit.ts";
import type { Ledger } from "../replay/ledger.ts";

/** Draws the program's dice. */
export type Draw = (stream: Stream, counter: number, count: number, nonce?: string) => number[];

/** A die that a preview would have needed. */
export type MissingDie = { count: number } & (
  | { name: string | null; by: Id | null; purpose: Purpose; healing?: true }
  /** A reroll. `replays` counts the actions that it would have decided again. */
  | { roll: number; replays?: number }
);

/** All the new dice of one command: those that came with it from the table, and the program's. */
export class DiceSource {
  readonly given: TableDie[];
  missing?: MissingDie;
  #rolls: number;
  readonly #counters: Ledger["counters"];
  readonly #ledger: Ledger;
  readonly #draw: Draw | undefined;
  readonly #nonce: string | undefined;

  constructor(ledger: Ledger, draw: Draw | undefined, { dice = [], nonce }: { dice?: TableDie[]; nonce?: string }) {
    this.given = [...dice];
    this.#rolls = ledger.rolls;
    this.#counters = { ...ledger.counters };
    this.#ledger = ledger;
    this.#draw = draw;
    this.#nonce = nonce;
  }

  get physical(): boolean {
    return this.#ledger.physical;
  }

  nextRoll(): number {
    return ++this.#rolls;
  }

  /** Returns a function that puts back the table dice and the roll numbers that are taken from now on. */
  checkpoint(): () => void {
    const [given, rolls] = [[...this.given], this.#rolls];
    return () => {
      this.given.splice(0, this.given.length, ...given);
      this.#rolls = rolls;
    };
  }

  isSecret({ by }: RollRequest): boolean {
    return this.#ledger.screen && by?.owner !== "player";
  }

  /** The first table die that was given for such a roll. */
  take({ purpose, count, by, group }: RollRequest): number[] | undefined {
    const isTheirs = (die: TableDie) => !die.by || die.by === by?.id || die.by === group;
    const index = this.given.findIndex((die) => die.purpose === purpose && isTheirs(die));
    const [die] = index < 0 ? [] : this.given.splice(index, 1);
    if (die && die.faces.length !== count)
      refuse({ code: "wrong-dice-count", purpose, wanted: count, given: die.faces.length });
    return die?.faces;
  }

  /** The program's die, or nothing in a preview. With physical dice the program never rolls. */
  draw(wanted: MissingDie, secret: boolean): (Die & { faces: number[] }) | undefined {
    if (this.physical && this.#draw && "purpose" in wanted) refuse({ code: "die-missing", ...wanted });
    const stream = secret ? "secret" : "open";
    const counter = this.#counters[stream] + 1;
    const faces = this.#draw?.(stream, counter, wanted.count, this.#nonce);
    if (!faces) {
      this.missing ??= wanted;
      return undefined;
    }
    this.#counters[stream] = counter;
    return { faces, source: "program", counter, ...(this.#nonce && { nonce: this.#nonce }) };
  }

  requireEmpty(): void {
    const [left] = this.given;
    if (left && !this.missing) refuse({ code: "die-unused", purpose: left.purpose, faces: left.faces });
  }
}
