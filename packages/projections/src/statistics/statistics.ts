import type { Die } from "@sumula/journal";
import type { AuditedRoll } from "../audit/audit.ts";

/** How often each face came up, beside what fair dice would do. */
export interface Tally {
  /** The sample size. */
  dice: number;
  /** Of the faces 1 to 6. */
  counts: number[];
  mean: number | null;
  /** A fair die shows a given face `each` times, and between `low` and `high` times in at least 95% of samples. */
  expected: { each: number; low: number; high: number };
  /** Pearson's test, with 5 degrees of freedom. `p` is how often fair dice stray at least this far. */
  chiSquared: number | null;
  p: number | null;
  verdict: "too-few" | "fair" | "unusual";
}

export interface DiceStatistics {
  /** The dice that stand, by origin. */
  table: Tally;
  program: Tally;
  /** Every other: struck out, replaced by a ruling, unused, held or spent. */
  struckOut: Tally;
  /** Rolls whose faces the viewer may not see. */
  hidden: number;
}

export interface Statistics {
  all: DiceStatistics;
  /** `name` is null for the GM's own rolls, and for those of somebody whom the viewer has not met. */
  rollers: (DiceStatistics & { name: string | null })[];
}

/** The test needs five expected throws of each face. */
export const smallestSample = 30;
const significance = 0.01;

/** The chi-squared survival function for 5 degrees of freedom, by the series of the incomplete gamma function. */
function survival(chiSquared: number): number {
  const x = chiSquared / 2;
  if (x > 100) return 0;
  let [term, below] = [(x ** 2.5 * Math.exp(-x)) / ((15 / 8) * Math.sqrt(Math.PI)), 0];
  for (let k = 3.5; term > below * Number.EPSILON; k++) [below, term] = [below + term, (term * x) / k];
  return Math.max(0, 1 - below);
}

/** Cuts at most 2.5% off each end of the binomial distribution. */
function spreadOf(dice: number): { low: number; high: number } {
  let [logChance, below, low] = [dice * Math.log(5 / 6), 0, 0];
  for (let count = 0; count < dice; count++) {
    below += Math.exp(logChance);
    if (below <= 0.025) low = count + 1;
    if (below >= 0.975) return { low, high: count };
    logChance += Math.log((dice - count) / (5 * (count + 1)));
  }
  return { low, high: dice };
}

export function tallyOf(counts: number[]): Tally {
  const dice = counts.reduce((sum, count) => sum + count, 0);
  const each = dice / 6;
  const mean = dice > 0 ? counts.reduce((sum, count, index) => sum + count * (index + 1), 0) / dice : null;
  const known = { dice, counts, mean, expected: { each, ...spreadOf(dice) } };
  if (dice < smallestSample) return { ...known, chiSquared: null, p: null, verdict: "too-few" };
  const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const p = survival(chiSquared);
  return { ...known, chiSquared, p, verdict: p < significance ? "unusual" : "fair" };
}

type Origin = Exclude<keyof DiceStatistics, "hidden">;

class FaceCounts {
  readonly #faces: Record<Origin, number[]> = {
    table: [0, 0, 0, 0, 0, 0],
    program: [0, 0, 0, 0, 0, 0],
    struckOut: [0, 0, 0, 0, 0, 0],
  };
  #hidden = 0;

  add(origin: Origin, faces: number[] | undefined): void {
    if (!faces) this.#hidden++;
    const counts = this.#faces[origin];
    for (const face of faces ?? []) counts[face - 1] = (counts[face - 1] ?? 0) + 1;
  }

  finish(): DiceStatistics {
    const { table, program, struckOut } = this.#faces;
    return { table: tallyOf(table), program: tallyOf(program), struckOut: tallyOf(struckOut), hidden: this.#hidden };
  }
}

/** Counts every die once, from the audit's rolls. */
export class DiceCounter {
  readonly #all = new FaceCounts();
  readonly #rollers = new Map<string | null, FaceCounts>();

  add({ by, status, history }: AuditedRoll): void {
    const own = this.#rollers.get(by) ?? new FaceCounts();
    this.#rollers.set(by, own);
    // A correction that is only on record is no throw of a die.
    const throws = history.filter(({ source, recordOnly }) => source && !(recordOnly && source === "table"));
    const standing = status === "standing" ? throws.findLast(({ recordOnly }) => !recordOnly) : undefined;
    for (const change of throws) {
      for (const counts of [own, this.#all])
        counts.add((change === standing && change.source) || "struckOut", change.faces);
    }
  }

  /** A spent die was nobody's roll. */
  addSpent({ faces }: Die): void {
    this.#all.add("struckOut", faces);
  }

  finish(): Statistics {
    return {
      all: this.#all.finish(),
      rollers: [...this.#rollers].map(([name, counts]) => ({ name, ...counts.finish() })),
    };
  }
}
