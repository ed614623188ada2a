import { tryAction } from "../decide.ts";
import { noInput } from "../engine/action-input.ts";
import type { Price } from "../engine/pools.ts";
import type { GameContext, Rulebook } from "../engine/types.ts";
import { overridden } from "../fight/overrides.ts";
import type { Declaration } from "../model/commands.ts";
import { type Character, type GameState, running } from "../model/state.ts";
import { peopleOf, stillIn } from "../model/track.ts";
import type { Overrides } from "../model/value-schemas.ts";
import type { Id } from "../model/vocabulary.ts";
import { costOfCommand } from "./cost.ts";

/**
 * Puts one character's commands to the rules.
 * Targets that are alike in all that the rules ask of a target get one answer, so a crowd costs no more than a few.
 */
export class CommandTrial {
  readonly #game: GameState;
  readonly #rulebook: Rulebook;
  readonly #who: Character;
  readonly #overrides: Overrides;
  /** Everybody who might be aimed at, with the first who is like them and is tried in their place. */
  readonly #representatives = new Map<Id, Id>();
  readonly #foes = new Set<Id>();

  /** Each command is tried with `overrides`. */
  constructor({ game, rulebook }: GameContext, who: Character, overrides: Overrides = {}) {
    this.#overrides = overrides;
    this.#rulebook = rulebook;
    this.#who = who;
    const encounter = running(game);
    const places = new Map(encounter?.participants.map((one) => [one.id, one]));
    const teams = encounter?.kind === "chase" ? stillIn(encounter) : [];
    const vehicles = new Map(
      teams.flatMap(({ id, vehicle }) => (vehicle ? [[vehicle.id, places.get(id)?.side] as const] : [])),
    );
    const positions = new Map(
      teams.flatMap((team) => [...peopleOf(team), team.vehicle?.id].map((id) => [id, team.position] as const)),
    );
    const inSight = encounter
      ? [...encounter.participants.flatMap(({ id, present }) => (present ? id : [])), ...vehicles.keys()]
      : Object.values(game.characters).flatMap(({ id, known }) => (known || who.owner === "gm" ? id : []));

    const alike = new Map<string, Id[]>();
    for (const id of inSight) {
      const { fallen, effects = [], owner } = game.characters[id] ?? {};
      const place = places.get(id);
      const isFoe = encounter ? (place?.side ?? vehicles.get(id)) !== places.get(who.id)?.side : owner !== who.owner;
      const likeness = [
        id === who.id,
        isFoe,
        place?.reeling,
        positions.get(id),
        fallen,
        ...effects.map((effect) => effect.id),
      ].join();
      const group = alike.get(likeness) ?? [];
      alike.set(likeness, group);
      group.push(id);
      this.#representatives.set(id, group[0] ?? id);
      if (isFoe) this.#foes.add(id);
    }
    // Two of each kind stay, for what takes several targets.
    const pairs = [...alike.values()].flatMap((group) => group.slice(0, 2));
    const kept = new Set([who.id, ...pairs, ...teams.map(({ id }) => id), ...vehicles.keys()]);
    this.#game = withOnly(game, kept);
  }

  allows(command: Declaration): boolean {
    return tryAction({ game: this.#game, rulebook: this.#rulebook }, overridden(command, this.#overrides), noInput).ok;
  }

  /** What a command costs, or nothing if it is refused. */
  price(command: Declaration): Price | undefined {
    return costOfCommand({ game: this.#game, rulebook: this.#rulebook }, overridden(command, this.#overrides));
  }

  /** Those at whom a command is legal, the likeliest first. */
  targets(at: "foes" | "friends", aimed: (target: Id) => Declaration): Id[] {
    const legal = new Set([...new Set(this.#representatives.values())].filter((id) => this.allows(aimed(id))));
    const rank = (id: Id) => {
      if (id === this.#who.id) return 0;
      if (this.#foes.has(id) !== (at === "foes")) return 3;
      return at === "foes" && this.#game.characters[this.#representatives.get(id) ?? id]?.fallen ? 2 : 1;
    };
    const found = [...this.#representatives].flatMap(([id, representative]) => (legal.has(representative) ? id : []));
    return found.sort((a, b) => rank(a) - rank(b));
  }
}

/** The game without its bystanders, who change what a command does but never whether it is legal. */
function withOnly(game: GameState, kept: ReadonlySet<Id>): GameState {
  const { encounter } = game;
  const needed = new Set(kept);
  for (const { id, effects } of Object.values(game.characters)) {
    for (const { by } of effects) if (by && (kept.has(id) || kept.has(by))) needed.add(id).add(by);
  }
  return {
    ...game,
    characters: Object.fromEntries(Object.entries(game.characters).filter(([id]) => needed.has(id))),
    encounter: encounter && {
      ...encounter,
      participants: encounter.participants.filter(({ id }) => kept.has(id) || id === encounter.step),
      toAct: encounter.toAct.filter((id) => kept.has(id)),
    },
  };
}
