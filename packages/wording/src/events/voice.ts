import type { Bilingual, Event, EventOf, Id, Lang } from "@sumula/domain";
import type { Names } from "@sumula/journal";
import { type Line, listed, toned } from "../line.ts";

/** One line of the story. A "scene" line marks a turning point, a "deed" opens an action, and a "detail" follows one. */
export interface Told {
  level: "scene" | "deed" | "detail" | "narration" | "note";
  line: Line;
  /** The number of the roll that it shows. */
  roll?: number;
}

/** What a teller speaks with: the language, and the names that the viewer knows. */
export interface Voice {
  lang: Lang;
  names: Names;
  who(id: Id | null | undefined): Line;
  all(ids: readonly Id[]): Line;
  say(level: Told["level"], both: Bilingual<Line>): Told;
}

/** How each event is told. `null` is for one that the story passes over. */
export type Tellers = { [T in Event["type"]]: ((event: EventOf<T>, voice: Voice) => Told | Told[]) | null };

export function voiceOf(names: Names, lang: Lang): Voice {
  const who = (id: Id | null | undefined) => [toned("name", names[id ?? ""] ?? { pt: "alguém", en: "somebody" }[lang])];
  return {
    lang,
    names,
    who,
    all: (ids) => listed(ids.map(who), lang),
    say: (level, both) => ({ level, line: both[lang] }),
  };
}
