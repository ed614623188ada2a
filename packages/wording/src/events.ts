import type { Event, EventOf, Lang } from "@sumula/domain";
import type { Names } from "@sumula/journal";
import { adventureDescribers } from "./events/adventure.ts";
import { chaseDescribers } from "./events/chase.ts";
import { fightDescribers } from "./events/fight.ts";
import { decisionDescribers } from "./events/gm-decisions.ts";
import { ledgerDescribers } from "./events/ledger.ts";
import { type EventDescribers, type StoryContext, type StoryLine, storyContextOf } from "./events/story-context.ts";

const describers: EventDescribers = {
  ...adventureDescribers,
  ...fightDescribers,
  ...chaseDescribers,
  ...decisionDescribers,
  ...ledgerDescribers,
};

function describeEvent<T extends Event["type"]>(type: T, event: EventOf<T>, context: StoryContext): StoryLine[] {
  return [describers[type]?.(event, context) ?? []].flat();
}

/** Puts events into words. A roll that was called for is mentioned only while it is still awaited. */
export function describeEvents(events: readonly Event[], names: Names, lang: Lang): StoryLine[] {
  const context = storyContextOf(names, lang, events);
  return events.flatMap((event, index) =>
    event.type === "RollCalled" && index < events.length - 1 ? [] : describeEvent(event.type, event, context),
  );
}
