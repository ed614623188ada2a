import { produce } from "immer";
import { manoeuvreOptions } from "../chase/manoeuvre-options.ts";
import { tryAction } from "../decide.ts";
import { noInput } from "../engine/action-input.ts";
import { entryOf } from "../engine/lookup.ts";
import { type Price, priceOf } from "../engine/pools.ts";
import type { GameContext, Rulebook } from "../engine/types.ts";
import { overridden, takesOverrides } from "../fight/overrides.ts";
import { turnAllows } from "../machines/check-turn.ts";
import type { Declaration } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { type Character, type GameState, hasWaited, participantOf, running } from "../model/state.ts";
import type { Due, Overrides } from "../model/value-schemas.ts";
import type { Id } from "../model/vocabulary.ts";
import { rulebookForPlayers } from "../packs/for-players.ts";
import { withPowersOf } from "../powers/table-made.ts";
import { tableRulebook } from "../versions/table-rulebook.ts";
import { actionsOf, type Candidate, switchesOf } from "./candidates.ts";
import { CommandTrial } from "./command-trial.ts";
import type { Option } from "./option.ts";
import { packOptions } from "./pack-options.ts";
import { atOnce, type Steps } from "./steps.ts";

const mostPmOffered = 20;

const costing = (cost: Price | undefined): Pick<Option, "cost"> => (cost && cost.pm + cost.pv > 0 ? { cost } : {});

const totalOfPrice = (price: Price | undefined) => (price ? price.pm + price.pv : 0);

const mostLevelsOffered = 10;

function optionsFrom(trial: CommandTrial, candidate: Candidate): Option[] {
  const { entry, at, make, otherwise = [], level: top = 1 } = candidate;
  const named = entry ? { entry } : {};
  if (!at) {
    const command = make([]);
    const price = trial.price(command);
    return price ? [{ command, ...named, ...costing(price) }] : otherwise.flatMap((it) => optionsFrom(trial, it));
  }
  // A trait that adds blows needs more than one.
  for (const aim of [(id: Id) => [id], (id: Id) => [id, id]]) {
    const targets = trial.targets(at, (id) => make(aim(id), undefined, 1));
    const [first, second = first] = targets;
    if (!first || !second) continue;
    const upTo = Math.min(top, mostLevelsOffered);
    const levels = Array.from({ length: upTo }, (_, index) => index + 1).filter(
      (level) => level === 1 || trial.allows(make(aim(first), undefined, level)),
    );
    const level = levels.length < upTo ? levels.length : undefined;
    const command = make(aim(first), undefined, level);
    const cost = trial.price(command);
    const forTwo = command.type === "SwitchOn" ? undefined : trial.price(make([first, second], undefined, level));
    // The lowest level leaves the most PM to spend.
    const pm = entry ? amountsFor((amount) => trial.price(make(aim(first), amount, 1))) : [];
    const costRises = pm.length > 0 || totalOfPrice(forTwo) > totalOfPrice(cost);
    return [
      {
        command,
        ...named,
        ...(candidate.written && { written: candidate.written }),
        targets,
        ...(forTwo && { several: true }),
        ...costing(cost),
        ...(costRises && { costRises }),
        ...(pm.length > 0 && { pm }),
        ...(candidate.split && { split: true }),
        ...(levels.length > 1 && { levels }),
      },
    ];
  }
  return [];
}

/** Who would lose their attack of this round of a chase to a command. */
function skippedBy(context: GameContext, command: Declaration): Pick<Option, "skips"> {
  const chase = running(context.game);
  if (chase?.kind !== "chase" || context.game.phase !== "attacks") return {};
  const outcome = tryAction(context, command, noInput);
  if (!outcome.ok) return {};
  const lost = outcome.events.flatMap((event) => (event.type === "TurnLost" ? event.character : []));
  const skips = lost.filter((id) => chase.toAct.includes(id));
  return skips.length > 0 ? { skips } : {};
}

/** The amounts of PM that are legal, if the choice makes any difference. They start at 1 or 2, and go by ones or twos. */
function amountsFor(priceAt: (pm: number) => Price | undefined): number[] {
  const amounts: number[] = [];
  let dearest = 0;
  for (let pm = 1; pm <= Math.min(mostPmOffered, (amounts.at(-1) ?? 0) + 2); pm++) {
    const price = priceAt(pm);
    if (!price) continue;
    if (price.pm + price.pv <= dearest) break;
    dearest = price.pm + price.pv;
    amounts.push(pm);
  }
  return amounts.length > 1 ? amounts : [];
}

function answers(context: GameContext, who: Character, { reactions = [] }: Due): Option[] {
  const command = { type: "Answer", character: who.id } as const;
  const reacting = reactions.map((reaction): Option => {
    const price = priceOf(context, who, [
      { source: reaction, pm: entryOf(context.rulebook, "trait", reaction)?.reaction?.pm ?? 0 },
    ]);
    const cost = costing("code" in price ? undefined : price);
    return { command: { ...command, reactions: [{ reaction }] }, entry: reaction, ...cost };
  });
  return [{ command }, ...reacting];
}

/** What a character can do now, found by putting each command to the rules. It draws no die. */
export function* optionsInSteps(game: GameState, character: Id, rulebook: Rulebook, extra?: true): Steps<Option[]> {
  const who = game.characters[character];
  if (!who) return [];
  const context = {
    game: who.owner === "gm" ? game : withPowersOf(game, who),
    rulebook: (who.owner === "gm" ? tableRulebook : rulebookForPlayers)({ game, rulebook }),
  };
  if (game.due) return turnAllows(context, { type: "RollAnswered", character }) ? answers(context, who, game.due) : [];
  const encounter = running(game);
  const trial = new CommandTrial(context, who, extra && { extra });
  const rolling: Candidate = { make: () => ({ type: "RollInitiative", characters: [character] }) };
  const runs = encounter?.kind === "chase" && trial.allows({ type: "DeclareManoeuvre", character });
  // Trying the actions of somebody who is not listed to act would only find them refused.
  const place = participantOf(encounter, character);
  const hasTurn = extra || !encounter || encounter.toAct.includes(character) || (place && hasWaited(encounter, place));
  const rolls = game.phase === "initiative" && !who.fallen;
  const offers = [
    { candidates: rolls ? [rolling] : [] },
    {
      candidates: hasTurn ? actionsOf(context, who) : [],
      more: hasTurn && !extra && skippedBy(context, { type: "Pass", character }),
    },
    { candidates: switchesOf(context, who) },
  ];
  const lost = runs && !extra && skippedBy(context, { type: "DeclareManoeuvre", character });
  const options: Option[] = runs
    ? manoeuvreOptions(context, encounter, character).map((option) => ({ ...option, ...lost }))
    : [];
  const fromPack = packOptions(context, who, trial);
  for (const { candidates, more } of offers) {
    for (const candidate of candidates) {
      const found = candidate.power ? fromPack(candidate) : optionsFrom(trial, candidate);
      options.push(...found.map((option) => ({ ...option, ...more })));
      yield;
    }
  }
  return options;
}

export const optionsOf = atOnce(optionsInSteps);

/** What the GM may have a character do out of turn, or for free. Each command carries those overrides. */
export function* overriddenOptionsInSteps(
  game: GameState,
  character: Id,
  rulebook: Rulebook,
  overrides: Pick<Overrides, "extra" | "free">,
): Steps<Option[]> {
  // The amounts of PM to offer are found from their prices, so a free action is tried with PM to spare.
  const tried = produce(game, ({ characters }) => {
    const who = characters[character];
    if (who && overrides.free) [who.pm, who.profile.maxPm] = [limits.pool, limits.pool];
  });
  const options = yield* optionsInSteps(tried, character, rulebook, overrides.extra);
  return options
    .filter(({ command }) => takesOverrides(command))
    .map(({ cost, costRises, ...option }) => ({
      ...option,
      ...(!overrides.free && { cost, costRises }),
      command: overridden(option.command, overrides),
    }));
}
