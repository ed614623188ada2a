import { decide } from "../decide.ts";
import type { ActionInput } from "../engine/action-run.ts";
import type { Price } from "../engine/pools.ts";
import type { Declaration } from "../model/commands.ts";
import { type Character, type GameState, running } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";

const noDice: ActionInput = { die: () => undefined, reaction: () => undefined };

/**
 * Puts one character's commands to the rules, as far as the first die.
 * Targets that are alike in all that the rules ask of a target get one answer, so a crowd costs no more than a few.
 */
export class CommandTrial {
  readonly #game: GameState;
  readonly #who: Character;
  /** Everybody who might be aimed at, with the first who is like them. */
  readonly #standIns = new Map<Id, Id>();
  readonly #foes = new Set<Id>();

  constructor(game: GameState, who: Character) {
    this.#who = who;
    const encounter = running(game);
    const places = new Map(encounter?.participants.map((one) => [one.id, one]));
    const runners = encounter?.kind === "chase" ? encounter.runners : [];
    const vehicles = new Map(runners.flatMap(({ vehicle }, side) => (vehicle ? [[vehicle.id, side] as const] : [])));
    const inSight = encounter
      ? [...encounter.participants.flatMap(({ id, present }) => (present ? id : [])), ...vehicles.keys()]
      : Object.values(game.characters).flatMap(({ id, known }) => (known || who.owner === "gm" ? id : []));

    const alike = new Map<string, Id[]>();
    for (const id of inSight) {
      const { fallen, effects = [], owner } = game.characters[id] ?? {};
      const place = places.get(id);
      const isFoe = encounter ? (place?.side ?? vehicles.get(id)) !== places.get(who.id)?.side : owner !== who.owner;
      const likeness = [id === who.id, isFoe, place?.reeling, fallen, ...effects.map((effect) => effect.id)].join();
      const group = alike.get(likeness) ?? [];
      alike.set(likeness, group);
      group.push(id);
      this.#standIns.set(id, group[0] ?? id);
      if (isFoe) this.#foes.add(id);
    }
    // Two of each kind stay, for what takes several targets.
    const pairs = [...alike.values()].flatMap((group) => group.slice(0, 2));
    const cast = new Set([who.id, ...pairs, ...runners.map(({ id }) => id)]);
    // A copy, since `decide` freezes what it is given and the caller's table may still be in the making.
    this.#game = structuredClone(withOnly(game, cast));
  }

  /** What a command costs up to its first die, or nothing if it is refused. */
  price(command: Declaration): Price | undefined {
    const outcome = decide(this.#game, command, noDice);
    if (!outcome.ok) return undefined;
    const price = { pm: 0, pv: 0 };
    for (const event of outcome.events) {
      if (event.type === "RoundStarted") break;
      const isPayment = event.type === "PoolChanged" && event.character === this.#who.id && event.cause !== "damage";
      if (isPayment) price[event.pool] += Math.max(0, event.from - event.to);
    }
    return price;
  }

  /** Those at whom a command is legal, the likeliest first. */
  targets(at: "foes" | "friends", aimed: (target: Id) => Declaration): Id[] {
    const legal = new Set([...new Set(this.#standIns.values())].filter((id) => this.price(aimed(id))));
    const rank = (id: Id) => (id === this.#who.id ? 0 : this.#foes.has(id) === (at === "foes") ? 1 : 2);
    const found = [...this.#standIns].flatMap(([id, standIn]) => (legal.has(standIn) ? id : []));
    return found.sort((a, b) => rank(a) - rank(b));
  }
}

/** The table without its bystanders, who change what a command does but never whether it is legal. */
function withOnly(game: GameState, cast: ReadonlySet<Id>): GameState {
  const { encounter } = game;
  const needed = new Set(cast);
  for (const { id, effects } of Object.values(game.characters)) {
    for (const { by } of effects) if (by && (cast.has(id) || cast.has(by))) needed.add(id).add(by);
  }
  return {
    ...game,
    characters: Object.fromEntries(Object.entries(game.characters).filter(([id]) => needed.has(id))),
    encounter: encounter && {
      ...encounter,
      participants: encounter.participants.filter(({ id }) => cast.has(id) || id === encounter.step),
      toAct: encounter.toAct.filter((id) => cast.has(id)),
    },
  };
}
