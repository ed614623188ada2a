import { produce } from "immer";
import type { Event } from "./events.ts";
import { evolve } from "./evolve.ts";
import { byId, characterIn, everybodyIn, rosterIn, rosterOf, withCharacters, withRoster } from "./roster.ts";
import type { GameState } from "./state.ts";
import { sidesIn } from "./track.ts";
import type { Id } from "./vocabulary.ts";

/** An event changes only the character that it names, or the participants of the encounter. */
function changeableBy(events: readonly Event[], { encounter }: GameState): Set<Id> {
  const ids = new Set(encounter?.participants.map(({ id }) => id));
  for (const event of events) {
    if ("character" in event && event.character) ids.add(event.character);
    if (event.type === "FightStarted" || event.type === "ChaseStarted" || event.type === "RaceStarted")
      for (const { id } of sidesIn(event).flat()) ids.add(id);
  }
  return ids;
}

/** Among more characters than this, immer is given only those that may change. */
const crowd = 32;

const applied = (game: GameState, events: readonly Event[]) =>
  produce(game, (draft) => {
    for (const event of events) evolve(draft, event);
  });

/** The game after some events. The one passed in is not changed. */
export function gameAfter(game: GameState, events: readonly Event[]): GameState {
  if (everybodyIn(game).length <= crowd) return applied(game, events);
  const { list, places } = rosterIn(game);
  const few = [...changeableBy(events, game)].flatMap((id) => characterIn(game, id) ?? []);
  const after = applied(withCharacters(game, byId(few)), events);
  const changed = [...list];
  for (const who of Object.values(after.characters)) changed[places.get(who.id) ?? changed.length] = who;
  const retired = new Set(few.filter(({ id }) => !after.characters[id]));
  const arePlacesKept = retired.size === 0 && changed.length === list.length;
  return withRoster(
    after,
    arePlacesKept ? { list: changed, places } : rosterOf(changed.filter((who) => !retired.has(who))),
  );
}
