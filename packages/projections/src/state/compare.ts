import { type Fate, type GameState, points, type Viewer } from "@sumula/domain";
import { type CharacterState, characterState, type EncounterState, encounterState } from "./state.ts";

type Of<What extends string, Value> = { what: What; name?: string; before: Value; after: Value };

/** One difference between two states of the game. */
export type Change =
  | Of<"pv" | "pm" | "pe" | "temporaryPv" | "round" | "gap" | "position", number | null>
  | Of<"fate", Fate | null>
  | Of<"present" | "fallen" | "over", boolean>
  | Of<"sheet" | "modifiers", string>
  | Of<"effects" | "toAct" | "winners", string[]>;

const sheetOf = ({ stats, traits = [] }: CharacterState) =>
  [
    Object.entries(stats ?? {})
      .map(([stat, value]) => stat + value)
      .join(" "),
    ...traits.map(({ text }) => text),
  ].join("; ");

const modifiersOf = ({ modifiers = [] }: CharacterState) =>
  modifiers.map(({ on, amount }) => `${on}${amount < 0 ? "" : "+"}${amount}`).join(", ");

function ofCharacter(a: CharacterState, b: CharacterState): Change[] {
  const { name } = b;
  const effects = ({ effects: all }: CharacterState) => all.map(({ id }) => id);
  return [
    { what: "sheet", name, before: sheetOf(a), after: sheetOf(b) },
    ...points.map((what) => ({ what, name, before: a[what] ?? null, after: b[what] ?? null })),
    { what: "fallen", name, before: a.fallen, after: b.fallen },
    { what: "modifiers", name, before: modifiersOf(a), after: modifiersOf(b) },
    { what: "effects", name, before: effects(a), after: effects(b) },
  ];
}

/** With one runner a side, the gap and the winners say it all. */
const teamsIn = (encounter: EncounterState | null) =>
  encounter?.kind === "race" || (encounter?.kind === "chase" && encounter.track.length > 2) ? encounter.track : [];

function ofTeams(a: EncounterState | null, b: EncounterState | null): Change[] {
  const earlier = new Map(teamsIn(a).map((team) => [team.name, team]));
  return teamsIn(b).flatMap(({ name, position, fate }): Change[] => {
    const before = earlier.get(name);
    if (!before) return [];
    return [
      { what: "position", name, before: before.position, after: position },
      { what: "fate", name, before: before.fate, after: fate },
    ];
  });
}

function ofEncounter(a: EncounterState | null, b: EncounterState | null): Change[] {
  const gap = (encounter: EncounterState | null) => (encounter?.kind === "chase" ? encounter.gap : null);
  return [
    { what: "gap", before: gap(a), after: gap(b) },
    ...ofTeams(a, b),
    { what: "round", before: a?.round ?? null, after: b?.round ?? null },
    { what: "toAct", before: a?.toAct ?? [], after: b?.toAct ?? [] },
    { what: "over", before: a?.over ?? true, after: b?.over ?? true },
    { what: "winners", before: a?.winners ?? [], after: b?.winners ?? [] },
  ];
}

/** What differs between two states of the game, as far as a viewer can see. */
export function compareGames(before: GameState, after: GameState, as: Viewer): Change[] {
  const changes = Object.values({ ...before.characters, ...after.characters }).flatMap(({ id, name }): Change[] => {
    const [a, b] = [before.characters[id], after.characters[id]];
    if (a === b) return [];
    if (a && b && a.name === b.name) return ofCharacter(characterState(a, as), characterState(b, as));
    const gone: Change[] = a ? [{ what: "present", name: a.name, before: true, after: false }] : [];
    return b ? [...gone, { what: "present", name, before: false, after: true }] : gone;
  });
  const [a, b] = [before, after].map((game) => game.encounter && encounterState(game, game.encounter));
  return [...changes, ...ofEncounter(a ?? null, b ?? null)].filter(
    (change) => String(change.before) !== String(change.after),
  );
}
