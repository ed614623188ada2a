import {
  controls,
  currentRules,
  type GameState,
  type Id,
  type Option,
  optionsInSteps,
  withPowersOf,
} from "@sumula/domain";
import { type Sender, withPauses } from "@sumula/journal";
import { type Odds, oddsInSteps } from "@sumula/odds";

export interface ChoiceOptions {
  /** Leaves out what this sender may not send. The GM, by default. */
  sender?: Sender;
  /** Adds the odds that the sender may know. */
  odds?: boolean;
}

export type OptionWithOdds = Option & { odds?: Odds };

export async function choicesOf(
  game: GameState,
  character: Id,
  { sender, odds: wantsOdds }: ChoiceOptions,
  maySend: (command: Option["command"]) => Promise<boolean>,
): Promise<OptionWithOdds[]> {
  const who = game.characters[character];
  const isPlayer = sender?.role === "player";
  if (isPlayer && !controls(sender.characters, who)) return [];
  const known = isPlayer ? withPowersOf(game, who) : game;
  const choices: OptionWithOdds[] = [];
  for (const option of await withPauses(optionsInSteps(game, character, currentRules))) {
    const { command, refusal, fromPack } = option;
    // Only the GM may switch some of a character's traits, such as an Arena.
    const isSwitch = command.type === "SwitchOn" || command.type === "SwitchOff";
    if (isPlayer && isSwitch && !(await maySend(command))) continue;
    const hasOdds = wantsOdds && !refusal && !fromPack;
    const odds = hasOdds && (await withPauses(oddsInSteps(known, command, isPlayer ? "players" : "gm")));
    choices.push({ ...option, ...(odds && { odds }) });
  }
  return choices;
}
