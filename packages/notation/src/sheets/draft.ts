import { limits, type Scale, type Sheet, type Stat, stats } from "@sumula/domain";
import { type Amount, likelySlip, type Pool, type Range, type RangeEnd, rangeEndNamed } from "./amounts.ts";
import { poolsInDoubt } from "./pool-traits.ts";
import type { SheetFault, SheetWarning } from "./refusals.ts";
import { nearMissOf } from "./trait-names.ts";

export type ReadSheet = Omit<Sheet, "name"> & { name: string | null };

/** A figure that a sheet gives as a range, such as `H1-2`. */
export type WrittenRange = Range & { figure: Stat | Pool; text: string; line?: number };

const mostSkipsShown = 10;

/** Collects a sheet while it is read, from any format. Only the first refusal is reported. */
export class SheetDraft {
  name: string | null = null;
  readonly traits: string[] = [];
  readonly spells: string[] = [];
  readonly damage: NonNullable<Sheet["damage"]> = {};
  readonly warnings: SheetWarning[] = [];
  /** Refusals and warnings cite this line number. */
  line: number | undefined;
  readonly ranges: WrittenRange[] = [];
  #scale: Scale | undefined;
  #numbers: { [key in Stat | Pool]?: { value: number; text: string } } = {};
  #refusal: SheetFault | undefined;
  #unclearScale: SheetFault | undefined;
  #skips = 0;

  readonly #lineInFile: (line: number) => number;

  /** `lineInFile` is for a text whose lines were joined before it was read. */
  constructor(line?: number, lineInFile = (line: number) => line) {
    this.line = line;
    this.#lineInFile = lineInFile;
  }

  #place(line = this.line && this.#lineInFile(this.line)): { line?: number } {
    return line ? { line } : {};
  }

  get refused(): boolean {
    return this.#refusal !== undefined;
  }

  refuse(refusal: SheetFault, line?: number): void {
    this.#refusal ??= { ...refusal, ...this.#place(line) };
  }

  skip(text: string, line?: number): void {
    if (!/[\p{L}\p{N}]/u.test(text) || ++this.#skips > mostSkipsShown) return;
    this.warnings.push({ code: "sheet-skipped", text: text.trim(), ...this.#place(line) });
  }

  has(key: Stat | Pool): boolean {
    return key in this.#numbers || this.ranges.some(({ figure }) => figure === key);
  }

  set(figure: Stat | Pool, amount: Amount, text: string): void {
    const before = this.ranges.find((range) => range.figure === figure);
    if (typeof amount !== "object") this.#setNumber(figure, amount, text);
    else if (amount.min === amount.max) this.#setNumber(figure, amount.min, text);
    else if (!before) this.ranges.push({ ...amount, figure, text, ...this.#place() });
    else if (before.min !== amount.min || before.max !== amount.max)
      this.refuse({ code: "sheet-twice", first: before.text, second: text });
  }

  #setNumber(key: Stat | Pool, value: number | undefined, text: string): void {
    const limit = key === "pv" || key === "pm" ? "pool" : "characteristic";
    const least = key === "pv" ? 1 : 0;
    const before = this.#numbers[key];
    if (value === undefined) this.refuse({ code: "sheet-ambiguous", text, ...likelySlip(text) });
    else if (value < least) this.refuse({ code: "sheet-too-low", text, least });
    else if (value > limits[limit]) this.refuse({ code: "sheet-limit", limit, text });
    else if (before && before.value !== value) this.refuse({ code: "sheet-twice", first: before.text, second: text });
    else this.#numbers[key] = { value, text };
  }

  /** `scale` is "k" where `text` could mean either Kiodai or Kami. */
  setScale(scale: Scale | "k", text: string): void {
    if (scale === "k") {
      this.#unclearScale = { code: "sheet-scale", text, either: true, ...this.#place() };
      return;
    }
    if (this.#scale && this.#scale !== scale) this.refuse({ code: "sheet-twice", first: this.#scale, second: scale });
    this.#scale = scale;
  }

  addTrait(text: string): void {
    if (text.length > limits.line) this.refuse({ code: "sheet-limit", limit: "line", text });
    else if (this.traits.length >= limits.participants)
      this.refuse({ code: "sheet-limit", limit: "participants", text });
    else this.traits.push(text);
  }

  /** A list of spells never refuses a sheet: what is over a limit is left out. */
  addSpell(text: string): void {
    if (text.length > limits.line || this.spells.length >= limits.participants) this.skip(text);
    else this.spells.push(text);
  }

  /** Takes `mínimo` or `máximo` out of the traits. On a sheet with no range, such a word is a trait like any other. */
  #takeRangeEnd(): RangeEnd | undefined {
    const words = this.ranges.length > 0 ? this.traits.filter(rangeEndNamed) : [];
    const [first = ""] = words;
    const second = words.find((word) => rangeEndNamed(word) !== rangeEndNamed(first));
    if (second) this.refuse({ code: "sheet-twice", first, second });
    for (const word of words) this.traits.splice(this.traits.indexOf(word), 1);
    return rangeEndNamed(first);
  }

  /** `choose` gives a range's value, or undefined to refuse it. `end` is the one that the sheet itself asks for. */
  finish(choose: (range: WrittenRange, end: RangeEnd | undefined) => number | undefined): ReadSheet | SheetFault {
    if (this.#scale !== "kiodai" && this.#scale !== "kami") this.#refusal ??= this.#unclearScale;
    const end = this.#takeRangeEnd();
    for (const range of this.ranges) {
      const { figure, text, min, max } = range;
      const value = choose(range, end);
      if (value !== undefined && value >= min && value <= max) this.#setNumber(figure, value, text);
      else this.refuse({ code: "sheet-ambiguous", text, range: { min, max } }, range.line);
    }
    const { name, traits, spells, damage } = this;
    const { F, H, R, A, PdF, pv, pm } = this.#numbers;
    const named = name ? { name } : {};
    if (name && name.length > limits.name) return { code: "sheet-limit", limit: "name", text: name, ...this.#place() };
    if (this.#refusal) return { ...this.#refusal, ...named };
    if (!F || !H || !R || !A || !PdF) {
      const missing = stats.filter((stat) => !this.has(stat));
      return { code: "sheet-missing", stats: missing, ...named, ...this.#place() };
    }
    const long = [damage.F, damage.PdF].find((text) => text && text.length > limits.line);
    if (long) return { code: "sheet-limit", limit: "line", text: long, ...named };
    if (this.#skips > mostSkipsShown)
      this.warnings.push({ code: "sheet-skipped-more", count: this.#skips - mostSkipsShown });
    for (const text of traits) {
      const likely = nearMissOf(text);
      const doubted = likely ? [] : poolsInDoubt(text).filter((pool) => !this.has(pool));
      if (likely) this.warnings.push({ code: "sheet-near-miss", text, likely });
      for (const pool of doubted) this.warnings.push({ code: "sheet-pool-doubt", text, pool });
    }
    return {
      name,
      F: F.value,
      H: H.value,
      R: R.value,
      A: A.value,
      PdF: PdF.value,
      ...(pv && { pv: pv.value }),
      ...(pm && { pm: pm.value }),
      ...(this.#scale && { scale: this.#scale }),
      ...((damage.F || damage.PdF) && { damage }),
      ...(traits.length > 0 && { traits }),
      ...(spells.length > 0 && { spells }),
    };
  }
}

/** What a format's reader yields: each sheet, and about how many the text holds. */
export type Drafts = Generator<{ draft: SheetDraft; total: number }>;
