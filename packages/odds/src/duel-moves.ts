import { type Declaration, type GameState, type Id, running } from "@sumula/domain";
import { produce } from "immer";
import { type Budget, type Ending, explore } from "./explore.ts";
import { first, second, startDuel } from "./imagined-encounter.ts";
import { characterIn, isLegal, keyWithoutPv, withPv } from "./trial.ts";

export type Result = "win" | "lose" | "draw";
export type Pvs = [first: number, second: number];

/** One way in which the next action turns out. */
export interface Move {
  chance: number;
  to: Situation | Result;
  change: Pvs;
}

/** The most that the next action can take from a character's PV, and add to them. */
type Reach = { down: number; up: number };

/** All of a duel's position but its PV. */
export interface Situation {
  number: number;
  game: GameState;
  reach?: Reach[];
  moves: Map<number, Move[]>;
}

const ids = [first, second];
/** More PV than any blow can take, even across three scales. */
const plenty = 2 ** 40;

/**
 * Asks the rules what can follow each position of a duel. They read PV only at 0 and at the maximum, so one answer
 * serves for all the PV that the next action cannot take to either.
 */
export class DuelMoves {
  readonly #situations = new Map<string, Situation>();
  readonly #attacks: Record<Id, Declaration[]>;
  readonly #budget: Budget;

  /** `attacks` lists what each would do, best first. */
  constructor(attacks: Record<Id, Declaration[]>, budget: Budget) {
    this.#attacks = attacks;
    this.#budget = budget;
  }

  situationOf(game: GameState): Situation {
    const key = keyWithoutPv(game);
    const situation = this.#situations.get(key) ?? { number: this.#situations.size, game, moves: new Map() };
    this.#situations.set(key, situation);
    return situation;
  }

  /** Nothing once the budget has run out. */
  from(situation: Situation, pvs: Pvs): Move[] | undefined {
    situation.reach ??= this.#reachOf(situation.game);
    if (!situation.reach) return undefined;
    let key = 0;
    for (const [index, { down, up }] of situation.reach.entries()) {
      const { maxPv } = characterIn(situation.game, index === 0 ? first : second).profile;
      const pv = pvs[index] ?? 0;
      key = key * (maxPv + 2) + (pv > down && pv + up <= maxPv ? 0 : pv + 1);
    }
    const moves = situation.moves.get(key) ?? this.#movesOf(situation.game, pvs);
    if (moves) situation.moves.set(key, moves);
    return moves;
  }

  #endingsOf(game: GameState): Ending[] | undefined {
    return explore(game, this.#actionAt(game), { budget: this.#budget });
  }

  #actionAt(game: GameState): Declaration {
    const fight = running(game);
    if (!fight) return startDuel;
    const [character] = fight.toAct;
    if (!character) return { type: "RollInitiative" };
    return this.#attacks[character]?.find((attack) => isLegal(game, attack)) ?? { type: "Pass", character };
  }

  #reachOf(game: GameState): Reach[] | undefined {
    const probe = withPv(game, plenty, 2 * plenty);
    const events = this.#endingsOf(probe)?.flatMap((ending) => ending.events);
    if (!events) return undefined;
    return ids.map((id) => {
      const changes = events.flatMap((event) =>
        event.type === "PoolChanged" && event.pool === "pv" && event.character === id ? [event.to - plenty] : [],
      );
      return { down: -Math.min(0, ...changes), up: Math.max(0, ...changes) };
    });
  }

  #movesOf(adjusted: GameState, pvs: Pvs): Move[] | undefined {
    const game = produce(adjusted, (draft) => {
      [characterIn(draft, first).pv, characterIn(draft, second).pv] = pvs;
    });
    const endings = this.#endingsOf(game);
    if (!endings) return undefined;
    const moves = new Map<string, Move>();
    for (const { chance, game: after } of endings) {
      const to = resultOf(after) ?? this.situationOf(after);
      const change: Pvs = [characterIn(after, first).pv - pvs[0], characterIn(after, second).pv - pvs[1]];
      const key = typeof to === "string" ? to : `${to.number} ${change}`;
      moves.set(key, { to, change, chance: chance + (moves.get(key)?.chance ?? 0) });
    }
    return [...moves.values()];
  }
}

function resultOf({ encounter }: GameState): Result | undefined {
  if (!encounter?.over) return undefined;
  return encounter.winners.includes(first) ? "win" : encounter.winners.includes(second) ? "lose" : "draw";
}
