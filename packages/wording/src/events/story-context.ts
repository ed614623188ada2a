import type { Event, EventOf, Id, Lang } from "@sumula/domain";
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

/** It holds the language, only the names that the viewer knows, and a function that makes a line of each level. */
export interface StoryContext extends Record<"scene" | "deed" | "detail" | "note", (pt: Line, en: Line) => StoryLine> {
  lang: Lang;
  names: Names;
  /** All the events that are being told together. */
  events: readonly Event[];
  who(id: Id | null | undefined): Line;
  all(ids: readonly Id[]): Line;
}

/** An event whose describer is `null` is left out of the story. */
export type EventDescribers = {
  [T in Event["type"]]: ((event: EventOf<T>, context: StoryContext) => StoryLine | StoryLine[]) | null;
};

export function storyContextOf(names: Names, lang: Lang, events: readonly Event[] = []): StoryContext {
  const who = (id: Id | null | undefined) => [toned("name", names[id ?? ""] ?? { pt: "alguém", en: "somebody" }[lang])];
  const all = (ids: readonly Id[]) => listed(ids.map(who), lang);
  const at = (level: StoryLine["level"]) => (pt: Line, en: Line) => ({ level, line: { pt, en }[lang] });
  return {
    lang,
    names,
    events,
    who,
    all,
    scene: at("scene"),
    deed: at("deed"),
    detail: at("detail"),
    note: at("note"),
  };
}
