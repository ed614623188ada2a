import { collect, eventIn, type IndexRow, indexKeys, type Names, pause } from "@sumula/journal";
import { namesIn, type Reading, type ReadOptions } from "../reading.ts";
import type { Audit, AuditedRoll, AuditedRuling } from "./audit.ts";
import { redeclaredAfter, redeclaredIn, spentDice } from "./fresh-dice.ts";
import { auditedRolls, disputedRolls, rollNumbers } from "./rolls.ts";
import { auditedRuling, rulingRows } from "./rulings.ts";

export interface AuditOptions extends ReadOptions {
  /** Only this roll, with the rulings that touched it. */
  roll?: number;
  /** Only so many rolls and rulings, from the end, and any roll under dispute. */
  last?: number;
  /** Leaves out the rulings, spent dice and seeds of the commits up to this one. */
  since?: number;
  /** It is called now and then with roughly how far the audit has come. */
  progress?(done: number, total: number): void;
}

/** An audit whose two long lists are read as they are needed. `names` is complete only after both have been. */
export type AuditStream = Omit<Audit, "rolls" | "rulings"> & {
  rolls: AsyncIterable<AuditedRoll>;
  rulings: AsyncIterable<AuditedRuling>;
};

async function chosenRolls(reading: Reading, { roll, last }: AuditOptions): Promise<number[]> {
  if (roll !== undefined)
    return reading.session === undefined || (await rollNumbers(reading)).includes(roll) ? [roll] : [];
  if (last === undefined) return rollNumbers(reading);
  const { rolls } = (await reading.log.positionAt(reading.at)).ledger;
  const count = Math.min(last, rolls);
  const recent =
    reading.session === undefined
      ? Array.from({ length: count }, (_, index) => rolls - count + index + 1)
      : (await rollNumbers(reading)).filter((_, index, { length }) => index >= length - last);
  return [...new Set([...(await disputedRolls(reading)), ...recent])].sort((a, b) => a - b);
}

/** The rulings that a roll's history names, and those whose replay it names. */
async function rulingsTouching(reading: Reading, numbers: number[]): Promise<IndexRow[]> {
  const rows = new Map<number, IndexRow>();
  for await (const { roll } of auditedRolls(reading, numbers)) {
    for await (const commit of reading.log.each([...new Set(roll.history.map(({ commit }) => commit))], "players")) {
      if (!commit.again && !eventIn(commit, "RulingMade")) continue;
      for (const row of await reading.index.last(indexKeys.rulings, 1, commit.n)) rows.set(row.n, row);
    }
  }
  return [...rows.values()].sort((a, b) => a.n - b.n);
}

/** With `picked`, it has those rolls and the rulings that touched them. */
export async function auditStreamOf(reading: Reading, options: AuditOptions, picked?: number[]): Promise<AuditStream> {
  const { roll, last, since = 0, progress } = options;
  const numbers = picked ?? (await chosenRolls(reading, options));
  const isOfRolls = roll !== undefined || picked !== undefined;
  const chosen = await (isOfRolls ? rulingsTouching(reading, numbers) : rulingRows(reading, last));
  const rows = chosen.filter(({ n }) => n > since);
  const isPart = isOfRolls || last !== undefined || since > 0;
  const seeds = (
    await (last === undefined ? reading.index.every(indexKeys.seeds) : reading.index.last(indexKeys.seeds, last))
  ).filter(({ n }) => n > since);
  const names: Names = {};
  const total = numbers.length + rows.length;
  let done = 0;
  const advance = () => ++done % 128 === 0 && progress?.(done, total);
  async function* rolls() {
    for await (const dated of auditedRolls(reading, numbers)) {
      Object.assign(names, dated.names);
      advance();
      yield dated.roll;
    }
  }
  async function* rulings() {
    for (const row of rows) {
      const ruling = await auditedRuling(reading, row);
      if (ruling.retyped) (await namesIn(reading, ruling.retyped)).mentionedIn(ruling.retyped, names);
      advance();
      yield ruling;
      await pause();
    }
  }
  return {
    rolls: rolls(),
    rulings: rulings(),
    spent: isOfRolls ? [] : await spentDice(reading, since),
    redeclared: await (isPart ? redeclaredAfter(reading, rows) : redeclaredIn(reading)),
    seeds: seeds.flatMap((row) =>
      reading.index.parse<Audit["seeds"]>(row).map((event) => Object.assign({ commit: row.n }, event)),
    ),
    names,
  };
}

export async function collectAudit(stream: AuditStream): Promise<Audit> {
  return { ...stream, rolls: await collect(stream.rolls), rulings: await collect(stream.rulings) };
}
