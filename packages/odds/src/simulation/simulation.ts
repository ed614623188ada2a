import { type ActionInput, type Declaration, type Encounter, type GameState, type Id, running } from "@sumula/domain";
import { workPerChoice } from "../attack.ts";
import { seededDie } from "../dice.ts";
import { explore } from "../explore.ts";
import { reactsIfAble } from "../reactions.ts";
import { isLegal, keyOf, trial, withoutBystanders } from "../trial.ts";
import { Policy } from "./policy.ts";
import { count, emptyTally, type Tally } from "./tally.ts";

/** An encounter that is still running after this many rounds is a draw. */
export const mostRounds = 1_000;

/** How long nothing must have changed before it is worth proving that nothing can. */
const quietRounds = 10;

export interface Setup {
  /** It has a running encounter, and no roll is due. */
  game: GameState;
  /** The actions that led to it, if each run is to play them again: their table dice stand, and the rest are new. */
  opening?: { from: GameState; actions: Declaration[] };
}

/** Answers with the dice that came with an action, and then as `others` does. */
function withTableDice({ dice = [] }: Declaration, others: ActionInput): ActionInput {
  const left = [...dice];
  const die: ActionInput["die"] = (call) => {
    const index = left.findIndex(({ purpose, by = call.by?.id }) => purpose === call.purpose && by === call.by?.id);
    const [given] = index < 0 ? [] : left.splice(index, 1);
    return given ? { roll: 0, faces: given.faces } : others.die(call);
  };
  return { ...others, die };
}

/** The number of the side that won a fight, or of each team that won a chase or a race. */
function winnersOf(encounter: Encounter): number[] {
  const { winners, participants } = encounter;
  return encounter.kind === "chase"
    ? encounter.teams.flatMap(({ id }, index) => (winners.includes(id) ? index : []))
    : participants.flatMap(({ id, side }) => (id === winners[0] ? side : []));
}

/** Plays an encounter to its end, many times. */
export class Simulation {
  readonly #from: GameState;
  readonly #opening: Declaration[];
  readonly #seed: number;
  readonly #policy: Policy;
  readonly #deadlocks = new Map<string, boolean>();

  constructor({ game, opening }: Setup, seed: number) {
    const start = withoutBystanders(game);
    this.#from = opening
      ? withoutBystanders({ ...opening.from, encounter: null }, Object.keys(start.characters))
      : start;
    this.#opening = opening?.actions ?? [];
    this.#seed = seed;
    this.#policy = new Policy(start);
  }

  /** The runs numbered `from` up to, but not including, `to`. Each depends on the seed and its number alone. */
  play(from: number, to: number): Tally {
    const tally = emptyTally();
    for (let run = from; run < to; run++) this.#playOnce(run, tally);
    return tally;
  }

  #playOnce(run: number, tally: Tally): void {
    const face = seededDie(this.#seed, run);
    const answers: ActionInput = {
      die: (call) => ({ roll: 0, faces: call.count === 1 ? [face()] : Array.from({ length: call.count }, face) }),
      reaction: reactsIfAble,
    };
    let game = this.#from;
    for (const action of this.#opening) {
      // What was done to a bystander is refused, and makes no difference.
      const outcome = trial(game, action, withTableDice(action, answers));
      if (outcome.ok) game = outcome.game;
    }
    const fallen = new Set<Id>(Object.values(game.characters).flatMap(({ id, fallen }) => (fallen ? id : [])));
    let encounter = running(game);
    const lastRound = Math.max(0, (encounter?.round ?? 0) - 1) + mostRounds;
    let quietSince = encounter?.round ?? 0;
    for (; encounter && encounter.round <= lastRound; encounter = running(game)) {
      if (encounter.round > quietSince + quietRounds) {
        if (this.#isDeadlocked(game)) break;
        quietSince = encounter.round;
      }
      const outcome = this.#act(game, encounter, answers);
      game = outcome.game;
      for (const event of outcome.events) {
        if (event.type === "CharacterFell") fallen.add(event.character);
        if (["PoolChanged", "GapChanged", "RunnerMoved"].includes(event.type)) quietSince = encounter.round;
      }
    }
    const ended = game.encounter?.over ? game.encounter : undefined;
    const winners = ended ? winnersOf(ended) : [];
    tally.runs++;
    for (const winner of winners) count(tally.wins, winner);
    if (winners.length === 0) tally.draws++;
    if (!ended) tally.unfinished++;
    count(tally.rounds, Math.min(lastRound, ended?.round ?? lastRound));
    for (const id of fallen) count(tally.falls, id);
  }

  #act(game: GameState, encounter: Encounter, answers: ActionInput) {
    for (const choice of this.#policy.choices(game, encounter)) {
      const outcome = trial(game, choice, answers);
      if (outcome.ok) return outcome;
    }
    throw new Error(`The rules allowed nothing in the phase ${game.phase}`);
  }

  /** Whether play only goes round in a circle from here, whatever the dice: it would reach the last round unchanged. */
  #isDeadlocked(from: GameState): boolean {
    const start = keyOf(from);
    const known = this.#deadlocks.get(start);
    if (known !== undefined) return known;
    const seen = new Set<string>();
    let game: GameState | undefined = from;
    const most = 4 * Object.keys(from.characters).length;
    while (game && !seen.has(keyOf(game)) && seen.size < most) {
      seen.add(keyOf(game));
      game = this.#onlyOutcome(game);
    }
    const deadlocked = game !== undefined && seen.has(keyOf(game));
    this.#deadlocks.set(start, deadlocked);
    return deadlocked;
  }

  /** The game after the next action, if the dice make no difference to it and nobody falls. */
  #onlyOutcome(game: GameState): GameState | undefined {
    const encounter = running(game);
    if (!encounter) return undefined;
    const choice = [...this.#policy.choices(game, encounter)].find((one) => isLegal(game, one));
    const endings = choice && explore(game, choice, { budget: { left: workPerChoice }, react: reactsIfAble });
    if (!endings || endings.some(({ events }) => events.some(({ type }) => type === "CharacterFell"))) return undefined;
    return new Set(endings.map((ending) => keyOf(ending.game))).size === 1 ? endings[0]?.game : undefined;
  }
}
