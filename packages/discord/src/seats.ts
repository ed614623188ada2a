import type { Id, Lang, State } from "@sumula/library";

/** Who is who in a channel. Discord's users are named by their ids. */
export interface Seats {
  lang: Lang;
  gm: string;
  /** The user who plays each character. */
  players: Record<Id, string>;
  /** Each user's pasted sheet that awaits the GM, with the id of the interaction that brought it. */
  sheets: Record<string, { id: string; text: string }>;
}

export const seatsKey = "discord/seats";

export type Character = State["characters"][number];

export const charactersOf = ({ players }: Seats, user: string): Id[] =>
  Object.keys(players).filter((character) => players[character] === user);

/** Whom to call for a character. What they may then do is for the journal to say. */
export const userOf = ({ players, gm }: Seats, who: Character | undefined): string =>
  (who?.owner === "player" && (players[who.id] ?? players[who.link?.master ?? ""])) || gm;

/** The names of those for whom the table is waiting. Null is the GM, or somebody whom the viewer has not met. */
export function awaitedIn({ due, encounter }: State): (string | null)[] {
  if (due) return [due.by];
  if (!encounter || encounter.over) return [];
  if (encounter.toRoll.length > 0) return encounter.toRoll;
  return encounter.kind !== "fight" && encounter.next ? [...encounter.toAct, encounter.next] : encounter.toAct;
}

export const awaitsRuling = ({ disputes, held }: State): boolean => disputes.length > 0 || held > 0;

export const characterNamed = ({ characters }: State, name: string | null | undefined): Character | undefined =>
  characters.find((who) => who.name === name);
