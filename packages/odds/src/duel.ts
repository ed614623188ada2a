import type { Declaration, Id, OptionalRule, Table } from "@sumula/domain";
import { type AttackOdds, attackOdds } from "./attack.ts";
import { chancesOfEnds, type Row } from "./chain.ts";
import { DuelMoves, type Move, type Posture, type Pvs, type Result } from "./duel-moves.ts";
import { tidy } from "./explore.ts";
import { type Fighter, faceOff, first, type Setting, second, tableOf } from "./rehearsal.ts";
import { characterIn } from "./trial.ts";

/** Past any of these a duel is too large to work out. `positions` is the one that plain sheets meet. */
export const duelLimits = { positions: 250_000, decisions: 150_000, eliminations: 60_000_000 } as const;

export interface PlainAttack extends AttackOdds {
  stat: "F" | "PdF";
}

export type DuelOdds = Record<Result, number>;

// A death test follows a fall and cannot undo it.
const settingOf = (rules: OptionalRule[]): Setting => ({ rules: rules.filter((rule) => rule !== "death"), powers: [] });

/** The plain attacks that one can make on the other, the more harmful first. */
function plainAttacks(attacker: Fighter, defender: Fighter, rules: OptionalRule[]): PlainAttack[] {
  const table = faceOff(settingOf(rules), attacker, defender);
  const { sheet } = attacker.profile;
  return (["F", "PdF"] as const)
    .flatMap((stat) => {
      const odds = attackOdds(table, { type: "Attack", character: first, stat, targets: [second] });
      return odds ? [{ ...odds, stat }] : [];
    })
    .sort((a, b) => b.meanDamage - a.meanDamage || sheet[b.stat] - sheet[a.stat]);
}

/** One attack with the better of F and PdF, on a defender at full PV. */
export function plainAttackOdds(attacker: Fighter, defender: Fighter, rules: OptionalRule[] = []): PlainAttack {
  const [best] = plainAttacks(attacker, defender, rules);
  if (!best) throw new Error("A rested character can always attack with F");
  return best;
}

interface Position {
  posture: Posture;
  pvs: Pvs;
  moves: Move[];
}

const ends = { win: -1, lose: -2, draw: -3 } as const;

/**
 * A fight to the end between two rested characters who make plain attacks, as the first of them sees it.
 * Nothing if it is past `duelLimits`.
 */
export function duelOdds(one: Fighter, other: Fighter, rules: OptionalRule[] = []): DuelOdds | undefined {
  const attacksBy = (character: Id, attacker: Fighter, target: Id, defender: Fighter): Declaration[] =>
    plainAttacks(attacker, defender, rules).map(({ stat }) => ({ type: "Attack", character, stat, targets: [target] }));
  const attacks = { [first]: attacksBy(first, one, second, other), [second]: attacksBy(second, other, first, one) };
  const [width, height] = [one.profile.maxPv + 1, other.profile.maxPv + 1];
  const keyOf = ({ number }: Posture, [a, b]: Pvs) => (number * width + a) * height + b;
  const start = tableOf(settingOf(rules), { [first]: one, [second]: other });
  const positions = positionsFrom(start, new DuelMoves(attacks, { left: duelLimits.decisions }), keyOf);
  if (!positions) return undefined;

  // PV mostly fall, so most moves lead down this list. The start, which was found first, comes last.
  const ordered = positions.reverse().sort((p, q) => p.pvs[0] - q.pvs[0] || p.pvs[1] - q.pvs[1]);
  const indexes = new Map(ordered.map(({ posture, pvs }, index) => [keyOf(posture, pvs), index]));
  const rowAt = (index: number): Row => {
    const row: Row = new Map();
    const position = ordered[index];
    if (!position) return row;
    for (const { to, change, chance } of position.moves) {
      const target = typeof to === "string" ? ends[to] : indexes.get(keyOf(to, after(position.pvs, change)));
      if (target !== undefined) row.set(target, chance);
    }
    return row;
  };
  const chances = chancesOfEnds(ordered.length, rowAt, ends.draw, duelLimits.eliminations);
  if (!chances) return undefined;
  const chanceOf = (result: Result) => tidy(chances.get(ends[result]) ?? 0);
  return { win: chanceOf("win"), lose: chanceOf("lose"), draw: chanceOf("draw") };
}

const after = (pvs: Pvs, change: Pvs): Pvs => [pvs[0] + change[0], pvs[1] + change[1]];

function positionsFrom(table: Table, duel: DuelMoves, keyOf: (posture: Posture, pvs: Pvs) => number) {
  const pvs: Pvs = [characterIn(table, first).pv, characterIn(table, second).pv];
  const positions: Position[] = [{ posture: duel.postureOf(table), pvs, moves: [] }];
  const found = new Set<number>();
  for (const position of positions) {
    const moves = duel.from(position.posture, position.pvs);
    if (!moves || positions.length > duelLimits.positions) return undefined;
    position.moves = moves;
    for (const { to, change } of moves) {
      if (typeof to === "string") continue;
      const next = after(position.pvs, change);
      const key = keyOf(to, next);
      if (found.has(key)) continue;
      found.add(key);
      positions.push({ posture: to, pvs: next, moves: [] });
    }
  }
  return positions;
}
