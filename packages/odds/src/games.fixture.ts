import {
  type ActionInput,
  currentRules,
  type Declaration,
  decide,
  emptyGame,
  type GameState,
  type OptionalRule,
  profileOf,
  type Sheet,
} from "@sumula/domain";

/** F, H, R, A and PdF as five digits, then the traits. */
export function sheet(digits: string, ...traits: string[]): Sheet {
  const [F = 0, H = 0, R = 0, A = 0, PdF = 0] = [...digits].map(Number);
  return { name: digits, F, H, R, A, PdF, traits };
}

export const fighter = (of: Sheet) => ({ profile: profileOf(of, currentRules) });

/** Plays actions in which every die shows 1 and nobody reacts. */
export function played(game: GameState, ...declarations: Declaration[]): GameState {
  const answers: ActionInput = {
    die: ({ count }) => ({ roll: 0, faces: Array(count).fill(1) }),
    reaction: () => "none",
  };
  return declarations.reduce((before, declaration) => {
    const outcome = decide(before, declaration, answers, currentRules);
    if (!outcome.ok) throw new Error(JSON.stringify(outcome.refusal));
    return outcome.game;
  }, game);
}

/** Each character's id is its name. Those in capitals are the GM's. */
export function cast(sheets: Record<string, Sheet>, rules: OptionalRule[] = []): GameState {
  const added = Object.entries(sheets).map(([name, one]): Declaration => {
    const owner = name === name.toUpperCase() ? "gm" : "player";
    return { type: "AddCharacters", owner, sheet: { ...one, name }, ids: [name] };
  });
  return played({ ...emptyGame(), rules }, ...added);
}

/** The first against all the others, before initiative. */
export function fight(sheets: Record<string, Sheet>, rules?: OptionalRule[]): GameState {
  const [hero = "", ...foes] = Object.keys(sheets);
  return played(cast(sheets, rules), { type: "StartFight", sides: [[hero], foes] });
}

/** The first after the second, before initiative. */
export function chase(sheets: Record<string, Sheet>, gap?: number): GameState {
  const [pursuer = "", target = ""] = Object.keys(sheets);
  return played(cast(sheets), {
    type: "StartChase",
    pursuers: { people: [pursuer] },
    targets: { people: [target] },
    gap,
  });
}

export const begun = (game: GameState): GameState => played(game, { type: "RollInitiative" });
