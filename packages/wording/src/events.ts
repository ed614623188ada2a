import type { Event, EventOf, Lang } from "@sumula/domain";
import type { Names } from "@sumula/journal";
import { adventureTellers } from "./events/adventure.ts";
import { chaseTellers } from "./events/chase.ts";
import { fightTellers } from "./events/fight.ts";
import { ledgerTellers } from "./events/ledger.ts";
import { type Tellers, type Told, type Voice, voiceOf } from "./events/voice.ts";

const tellers: Tellers = { ...adventureTellers, ...fightTellers, ...chaseTellers, ...ledgerTellers };

function tellOne<T extends Event["type"]>(type: T, event: EventOf<T>, voice: Voice): Told[] {
  return [tellers[type]?.(event, voice) ?? []].flat();
}

/** Puts events into words. A roll that was called for is mentioned only while it is still awaited. */
export function tell(events: readonly Event[], names: Names, lang: Lang): Told[] {
  const voice = voiceOf(names, lang);
  return events.flatMap((event, index) =>
    event.type === "RollCalled" && index < events.length - 1 ? [] : tellOne(event.type, event, voice),
  );
}
