import {
  type ActionInput,
  type Character,
  currentRules,
  type Declaration,
  type GameState,
  type Id,
  isRace,
  noInput,
  type Outcome,
  tryAction,
  vehiclesIn,
} from "@sumula/domain";
import { produce } from "immer";

/** Puts an action to the current rules. It skips immer, since a figure takes thousands of trials. */
export const trial = (game: GameState, declaration: Declaration, input: ActionInput): Outcome =>
  tryAction({ game, rulebook: currentRules }, declaration, input, Object.values(game.characters));

export const isLegal = (game: GameState, declaration: Declaration): boolean => trial(game, declaration, noInput).ok;

export function characterIn(game: GameState, id: Id): Character {
  const who = game.characters[id];
  if (!who) throw new Error(`No character has the id ${id}`);
  return who;
}

/** The game without the characters who have no bearing on its encounter, each of whom would cost time at every round. */
export function withoutBystanders(game: GameState, named: Id[] = []): GameState {
  const { encounter } = game;
  const vehicles = vehiclesIn(encounter).map(({ id }) => id);
  const kept = new Set([...(encounter?.participants.map(({ id }) => id) ?? []), ...vehicles, ...named]);
  // A partner or a caster bears on a character from outside the encounter.
  for (const id of kept) for (const { by } of game.characters[id]?.effects ?? []) if (by) kept.add(by);
  const characters = Object.entries(game.characters).filter(([id]) => kept.has(id));
  return { ...game, characters: Object.fromEntries(characters) };
}

/**
 * Text that is the same for two states of one encounter when play goes on alike from both, PV aside.
 * Rounds count back from the present one, so that a round in which nothing happens leads back to the same text.
 */
export function keyWithoutPv({ characters, encounter, phase, due }: GameState): string {
  const round = encounter?.round ?? 0;
  const timed = ({ lastRound, ...rest }: { lastRound?: number }) => [rest, lastRound && lastRound - round];
  let text = `${phase} ${due !== null} ${encounter?.toAct} ${encounter?.step} ${encounter?.order.join(";")}`;
  for (const { pm, fallen, modifiers, effects, used, counters } of Object.values(characters)) {
    const lasting = modifiers.length + effects.length > 0 ? JSON.stringify([...modifiers, ...effects].map(timed)) : "";
    text += `|${pm} ${fallen} ${lasting} ${Object.entries(used)} ${counters.temporaryPv}`;
  }
  for (const { began, acted, waited, reeling, initiative } of encounter?.participants ?? []) {
    text += `|${began === round} ${acted === round} ${waited === round} ${reeling} ${round === 0 ? initiative?.total : ""}`;
  }
  if (encounter?.kind !== "chase") return text;
  const { terrain, teams } = encounter;
  // A chase has no finish, so only the distances between its teams matter.
  const origin = isRace(encounter) ? 0 : (teams[0]?.position ?? 0);
  return `${text}|${terrain} ${teams.map(({ position, fate, moved }) => `${position - origin} ${fate} ${moved === round}`)}`;
}

export const keyOf = (game: GameState): string =>
  `${keyWithoutPv(game)}|${Object.values(game.characters).map(({ pv }) => pv)}`;

/** The game with so many PV, and that maximum, for everybody who has not fallen. */
export const withPv = (game: GameState, pv: number, maxPv: number): GameState =>
  produce(game, ({ characters }) => {
    for (const who of Object.values(characters)) if (!who.fallen) [who.pv, who.profile.maxPv] = [pv, maxPv];
  });
