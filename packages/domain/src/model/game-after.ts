import { produce } from "immer";
import type { Event } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Character, GameState } from "./state.ts";
import type { Id } from "./vocabulary.ts";

/** Listing an object of thousands of keys takes as long as a whole action, so `gameAfter` keeps the list that it made. */
const lists = new WeakMap<GameState["characters"], readonly Character[]>();

/** Every character, in the order in which they were added. */
export const everybodyIn = ({ characters }: GameState): readonly Character[] =>
  lists.get(characters) ?? Object.values(characters);

function byId(everybody: readonly Character[]): GameState["characters"] {
  const characters: GameState["characters"] = {};
  for (const who of everybody) characters[who.id] = who;
  return characters;
}

/** An event changes only the character that it names, or the participants of the encounter. */
function changeableBy(events: readonly Event[], { encounter }: GameState): Set<Id> {
  const ids = new Set(encounter?.participants.map(({ id }) => id));
  for (const event of events) {
    if ("character" in event && event.character) ids.add(event.character);
    if (event.type === "FightStarted") for (const { id } of event.sides.flat()) ids.add(id);
    if (event.type === "ChaseStarted")
      for (const { id } of [...event.pursuers.people, ...event.targets.people]) ids.add(id);
  }
  return ids;
}

/** The game after some events. The one passed in is not changed. immer is given only the characters that may change. */
export function gameAfter(game: GameState, events: readonly Event[]): GameState {
  const ids = changeableBy(events, game);
  const few = byId([...ids].map((id) => game.characters[id]).filter((who) => who !== undefined));
  const after = produce({ ...game, characters: few }, (draft) => {
    for (const event of events) evolve(draft, event);
  });
  if (after.characters === few) return { ...after, characters: game.characters };
  const everybody = everybodyIn(game)
    .map((who) => (ids.has(who.id) ? after.characters[who.id] : who))
    .filter((who) => who !== undefined)
    .concat(Object.values(after.characters).filter(({ id }) => !few[id]));
  const characters = Object.freeze(byId(everybody));
  lists.set(characters, everybody);
  return { ...after, characters };
}
