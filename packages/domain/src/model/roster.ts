import type { Character, GameState } from "./state.ts";
import type { Id } from "./vocabulary.ts";

// Copying a record of thousands of characters takes longer than a whole action, and copying a list of them almost no
// time. So `gameAfter` gives a crowded game a list, and builds its `characters` only if something reads that field.
// What runs in every action uses the functions here instead. Reading the field is always correct, only slower.

/** Every character in the order in which they were added, and the place of each in that list. */
export interface Roster {
  list: readonly Character[];
  places: ReadonlyMap<Id, number>;
}

/** `rest` has the game's other fields, which can be copied from it without building the record. */
const rostered = new WeakMap<GameState, { roster: Roster; rest: GameState }>();

export function byId(list: readonly Character[]): GameState["characters"] {
  const characters: GameState["characters"] = {};
  for (const who of list) characters[who.id] = who;
  return characters;
}

export const rosterOf = (list: readonly Character[]): Roster => ({
  list,
  places: new Map(list.map(({ id }, place) => [id, place])),
});

export const rosterIn = (game: GameState): Roster => rostered.get(game)?.roster ?? rosterOf(everybodyIn(game));

/** Every character, in the order in which they were added. */
export const everybodyIn = (game: GameState): readonly Character[] =>
  rostered.get(game)?.roster.list ?? Object.values(game.characters);

export function characterIn(game: GameState, id: Id): Character | undefined {
  const roster = rostered.get(game)?.roster;
  return roster ? roster.list[roster.places.get(id) ?? roster.list.length] : game.characters[id];
}

/** A shallow copy of the game with other characters. */
export const withCharacters = (game: GameState, characters: GameState["characters"]): GameState => ({
  ...(rostered.get(game)?.rest ?? game),
  characters,
});

/** A frozen game with the fields of `rest` and the characters of a roster. */
export function withRoster(rest: GameState, roster: Roster): GameState {
  let record: GameState["characters"] | undefined;
  const game = Object.freeze({
    ...rest,
    get characters() {
      record ??= Object.freeze(byId(roster.list));
      return record;
    },
  });
  rostered.set(game, { roster, rest });
  return game;
}
