import { type ActionInput, type Character, type Declaration, emptyGame, type GameState, type Id } from "@sumula/domain";
import { trial } from "./trial.ts";

/** The rules that a made-up encounter is played under. */
export type Setting = Pick<GameState, "rules"> & Partial<Pick<GameState, "powers" | "packs">>;

export type Fighter = Pick<Character, "profile"> & Partial<Pick<Character, "modifiers">>;

/** The made-up encounters know their characters by these. They never reach a log. */
export const first: Id = "first";
export const second: Id = "second";

/** A game of rested characters, under the ids that are given. */
export function gameOf({ rules, powers = [], packs = [] }: Setting, cast: Record<Id, Fighter>): GameState {
  const game = { ...emptyGame(), rules, powers, packs };
  for (const [id, { profile, modifiers = [] }] of Object.entries(cast)) {
    const rested = {
      pv: profile.maxPv,
      pm: profile.maxPm,
      fallen: false,
      modifiers,
      effects: [],
      used: {},
      counters: {},
    };
    game.characters[id] = { id, name: profile.sheet.name, owner: "player", known: true, profile, ...rested };
  }
  return game;
}

/** A die that shows 1 is no critical and does not set off Assombrado. */
const ones: ActionInput = {
  die: ({ count }) => ({ roll: 0, faces: Array<number>(count).fill(1) }),
  reaction: () => "none",
};

/** Plays actions that the rules are known to allow. */
export function playThrough(game: GameState, ...declarations: Declaration[]): GameState {
  return declarations.reduce((before, declaration) => {
    const outcome = trial(before, declaration, ones);
    if (!outcome.ok) throw new Error(`A made-up ${declaration.type} was refused: ${outcome.refusal.code}`);
    return outcome.game;
  }, game);
}

export const startDuel: Declaration = { type: "StartFight", sides: [[first], [second]] };

/** A fight at the turn of `first`, against `second` and perhaps an ally of `second`'s. */
export function fightAtTurnOfFirst(setting: Setting, attacker: Fighter, defender: Fighter, ally?: Fighter): GameState {
  const foes = { [second]: defender, ...(ally && { ally }) };
  let game = playThrough(
    gameOf(setting, { [first]: attacker, ...foes }),
    { type: "StartFight", sides: [[first], Object.keys(foes)] },
    { type: "RollInitiative" },
  );
  for (const character of Object.keys(foes)) {
    if (!game.encounter?.toAct.includes(first)) game = playThrough(game, { type: "Pass", character });
  }
  return game;
}
