import type { Bilingual, Event, EventOf, Id, Lang } from "@sumula/domain";
import type { Names } from "@sumula/journal";
import { type Line, listed, toned } from "../line.ts";

/**
 * A "scene" line marks a turning point, a "deed" opens an action, and a "detail" follows one. The levels are also CSS
 * classes in the HTML export.
 */
export interface StoryLine {
  level: "scene" | "deed" | "detail" | "narration" | "note";
  line: Line;
  /** It is the number of the roll that the line shows, if it shows one. */
  roll?: number;
}

/** It holds the language and only the names that the viewer knows. */
export interface StoryContext {
  lang: Lang;
  names: Names;
  who(id: Id | null | undefined): Line;
  all(ids: readonly Id[]): Line;
  say(level: StoryLine["level"], both: Bilingual<Line>): StoryLine;
}

/** An event whose describer is `null` is left out of the story. */
export type EventDescribers = {
  [T in Event["type"]]: ((event: EventOf<T>, context: StoryContext) => StoryLine | StoryLine[]) | null;
};

export function storyContextOf(names: Names, lang: Lang): StoryContext {
  const who = (id: Id | null | undefined) => [toned("name", names[id ?? ""] ?? { pt: "alguém", en: "somebody" }[lang])];
  return {
    lang,
    names,
    who,
    all: (ids) => listed(ids.map(who), lang),
    say: (level, both) => ({ level, line: both[lang] }),
  };
}
