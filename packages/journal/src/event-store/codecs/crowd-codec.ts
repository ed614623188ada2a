import { byId, type Character, type GameState, type Id } from "@sumula/domain";

/** Most of a crowd are copies of a few sheets, so a snapshot keeps once all that they have in common. */
export interface Crowd {
  /** Each is a character without its id and name, in JSON. */
  shapes: string[];
  members: [id: Id, name: string, shape: number][];
}

const fewest = 65;

const named = (who: Character, id: Id, name: string): Character => ({
  ...who,
  id,
  name,
  profile: { ...who.profile, sheet: { ...who.profile.sheet, name } },
});

export function storedCharacters(everybody: readonly Character[]): Pick<GameState, "characters"> | { crowd: Crowd } {
  if (everybody.length < fewest) return { characters: byId(everybody) };
  const shapes = new Map<string, number>();
  const members = everybody.map((who): Crowd["members"][number] => {
    const shape = JSON.stringify(named(who, "", ""));
    shapes.set(shape, shapes.get(shape) ?? shapes.size);
    return [who.id, who.name, shapes.get(shape) ?? 0];
  });
  return { crowd: { shapes: [...shapes.keys()], members } };
}

/** Characters of one shape share its parts, which is safe because a position is copied before it is changed. */
export function charactersOf({ shapes, members }: Crowd): GameState["characters"] {
  const parsed = shapes.map((shape) => JSON.parse(shape));
  return byId(members.map(([id, name, shape]) => named(parsed[shape], id, name)));
}
