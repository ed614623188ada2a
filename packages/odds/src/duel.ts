import type { Declaration, GameState, Id, OptionalRule } from "@sumula/domain";
import { type AttackOdds, attackOdds } from "./attack.ts";
import { DuelMoves, type Move, type Pvs, type Result, type Situation } from "./duel-moves.ts";
import { rounded } from "./explore.ts";
import { type Fighter, fightAtTurnOfFirst, first, gameOf, type Setting, second } from "./imagined-encounter.ts";
import { chancesOfEnds, type Row } from "./markov-chain.ts";
import { characterIn } from "./trial.ts";

/** Past any of these a duel is too large to work out. `positions` is the one that plain sheets meet. */
export const duelLimits = { positions: 250_000, decisions: 150_000, eliminations: 120_000_000 } as const;

export interface PlainAttack extends AttackOdds {
  stat: "F" | "PdF";
}

export type DuelOdds = Record<Result, number>;

// A death test follows a fall and cannot undo it.
const settingOf = (rules: OptionalRule[], packs: Setting["packs"]): Setting => ({
  rules: rules.filter((rule) => rule !== "death"),
  packs,
});

/** The plain attacks that one can make on the other, the more harmful first. */
function plainAttacks(attacker: Fighter, defender: Fighter, setting: Setting): PlainAttack[] {
  const game = fightAtTurnOfFirst(setting, attacker, defender);
  const { sheet } = attacker.profile;
  return (["F", "PdF"] as const)
    .flatMap((stat) => {
      const odds = attackOdds(game, { type: "Attack", character: first, stat, targets: [second] });
      return odds ? [{ ...odds, stat }] : [];
    })
    .sort((a, b) => b.meanDamage - a.meanDamage || sheet[b.stat] - sheet[a.stat]);
}

/** One attack with the better of F and PdF, on a defender at full PV. */
export function plainAttackOdds(
  attacker: Fighter,
  defender: Fighter,
  rules: OptionalRule[] = [],
  packs?: Setting["packs"],
): PlainAttack {
  const [best] = plainAttacks(attacker, defender, settingOf(rules, packs));
  if (!best) throw new Error("A rested character can always attack with F");
  return best;
}

interface Position {
  situation: Situation;
  pvs: Pvs;
  moves: Move[];
}

const ends: Result[] = ["draw", "win", "lose"];

/**
 * A fight to the end between two rested characters who make plain attacks, as the first of them sees it.
 * Nothing if it is past `duelLimits`.
 */
export function duelOdds(
  one: Fighter,
  other: Fighter,
  rules: OptionalRule[] = [],
  packs?: Setting["packs"],
): DuelOdds | undefined {
  const attacksBy = (character: Id, attacker: Fighter, target: Id, defender: Fighter): Declaration[] =>
    plainAttacks(attacker, defender, settingOf(rules, packs)).map(({ stat }) => ({
      type: "Attack",
      character,
      stat,
      targets: [target],
    }));
  const attacks = { [first]: attacksBy(first, one, second, other), [second]: attacksBy(second, other, first, one) };
  const [width, height] = [one.profile.maxPv + 1, other.profile.maxPv + 1];
  const keyOf = ({ number }: Situation, [a, b]: Pvs) => (number * width + a) * height + b;
  const start = gameOf(settingOf(rules, packs), { [first]: one, [second]: other });
  const positions = positionsFrom(start, new DuelMoves(attacks, { left: duelLimits.decisions }), keyOf);
  if (!positions) return undefined;

  // PV mostly fall, so most moves lead down this list. The start, which was found first, comes last.
  const ordered = positions.reverse().sort((p, q) => p.pvs[0] - q.pvs[0] || p.pvs[1] - q.pvs[1]);
  const indexes = new Map<number, number>();
  for (const { situation, pvs } of ordered) indexes.set(keyOf(situation, pvs), ends.length + indexes.size);
  const rowAt = (index: number): Row => {
    const { moves = [], pvs = [0, 0] } = ordered[index - ends.length] ?? {};
    const indexOf = ({ to, change }: Move) =>
      typeof to === "string" ? ends.indexOf(to) : (indexes.get(keyOf(to, after(pvs, change))) ?? 0);
    return { to: moves.map(indexOf), chances: moves.map(({ chance }) => chance) };
  };
  const chain = { ends: ends.length, size: ends.length + ordered.length, rowAt };
  const chances = chancesOfEnds(chain, duelLimits.eliminations)?.map(rounded);
  if (!chances) return undefined;
  const [draw = 0, win = 0, lose = 0] = chances;
  return { win, lose, draw };
}

const after = (pvs: Pvs, change: Pvs): Pvs => [pvs[0] + change[0], pvs[1] + change[1]];

function positionsFrom(game: GameState, duel: DuelMoves, keyOf: (situation: Situation, pvs: Pvs) => number) {
  const pvs: Pvs = [characterIn(game, first).pv, characterIn(game, second).pv];
  const positions: Position[] = [{ situation: duel.situationOf(game), pvs, moves: [] }];
  const found = new Set<number>();
  for (const position of positions) {
    const moves = duel.from(position.situation, position.pvs);
    if (!moves || positions.length > duelLimits.positions) return undefined;
    position.moves = moves;
    for (const { to, change } of moves) {
      if (typeof to === "string") continue;
      const next = after(position.pvs, change);
      const key = keyOf(to, next);
      if (found.has(key)) continue;
      found.add(key);
      positions.push({ situation: to, pvs: next, moves: [] });
    }
  }
  return positions;
}
