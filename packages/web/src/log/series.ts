import type { Passage } from "@sumula/projections";

export type Action = Extract<Passage, { kind: "action" }>;

/** Each point holds the index of an action and the value after it. A null value breaks the line. */
export interface Series {
  name: string;
  points: [at: number, value: number | null][];
}

export const actionsIn = (story: readonly Passage[]): Action[] => story.filter((passage) => passage.kind === "action");

/** Returns a series for each player's character, and for any other whose PV the viewer has seen change. */
export function pvSeries(actions: readonly Action[]): Series[] {
  const all = new Map<string, Series>();
  const entered = new Map<string, number>();
  for (const [at, { events, names }] of actions.entries()) {
    for (const event of events) {
      if (event.type === "CharacterAdded") {
        entered.set(event.character, at);
        if (event.owner === "player")
          all.set(event.character, { name: event.name, points: [[at, event.profile.maxPv]] });
      }
      if (event.type === "CharacterRetired") all.get(event.character)?.points.push([at, null]);
      if (event.type !== "PoolChanged" || event.pool !== "pv") continue;
      const { character, from, to } = event;
      const series = all.get(character) ?? {
        name: names[character] ?? "",
        points: [[entered.get(character) ?? 0, from]],
      };
      series.points.push([at, to]);
      all.set(character, series);
    }
  }
  return [...all.values()];
}

export function gapSeries(actions: readonly Action[], name: string): Series[] {
  const points = actions.flatMap(({ events }, at) =>
    events.flatMap((event): Series["points"] => {
      if (event.type === "GapSet") return [[at, event.gap]];
      if (event.type === "GapChanged") return [[at, event.to]];
      return event.type === "EncounterEnded" ? [[at + 1, null]] : [];
    }),
  );
  return points.some(([, value]) => value !== null) ? [{ name, points }] : [];
}

export const valueAt = ({ points }: Series, at: number): number | null =>
  points.findLast(([when]) => when <= at)?.[1] ?? null;

/** Returns an SVG step path in the series' own units, with the last value extended to `end`. */
export function stepsOf({ points }: Series, end: number): string {
  let drawing = false;
  const parts = points.map(([at, value]) => {
    const part = drawing ? `H${at}${value === null ? "" : `V${value}`}` : value === null ? "" : `M${at} ${value}`;
    drawing = value !== null;
    return part;
  });
  return parts.join("") + (drawing ? `H${end}` : "");
}
