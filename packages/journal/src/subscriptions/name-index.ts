import type { Event, EventOf, GameState, Id } from "@sumula/domain";
import type { Commit } from "../event-store/commit.ts";

export type Names = Record<Id, string>;

const namingEvents = ["CharacterAdded", "CharacterRevealed", "CharacterRenamed", "OwnerChanged"] as const;

export const isNaming = (event: Event): event is EventOf<(typeof namingEvents)[number]> =>
  namingEvents.some((type) => type === event.type);

/** The name of everybody whom the log has named so far, retired or not. */
export class NameIndex {
  readonly #names = new Map<Id, string>();

  constructor(known: Iterable<{ id: Id; name: string }> = []) {
    for (const who of known) this.name(who);
  }

  name({ id, name }: { id: Id; name: string }): void {
    this.#names.set(id, name);
  }

  add({ events }: Pick<Commit, "events">): void {
    for (const event of events) {
      if (isNaming(event)) this.#names.set(event.character, event.name);
    }
  }

  get(id: Id | null | undefined): string | undefined {
    return this.#names.get(id ?? "");
  }

  /** The names of those whom a value mentions, at any depth. */
  mentionedIn(value: unknown, found: Names = {}): Names {
    const name = typeof value === "string" ? this.#names.get(value) : undefined;
    if (name !== undefined) found[String(value)] = name;
    else if (typeof value === "object" && value) for (const part of Object.values(value)) this.mentionedIn(part, found);
    return found;
  }
}

/** The names of those who are at the table or in its latest encounter. */
export const namesInGame = ({ encounter, characters }: GameState): NameIndex =>
  new NameIndex([...(encounter?.participants ?? []), ...Object.values(characters)]);
