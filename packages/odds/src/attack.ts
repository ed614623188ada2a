import { atOnce, type Declaration, type GameEvent, type GameState, type Id, type Steps } from "@sumula/domain";
import { type Ending, exploreInSteps, meanOf, rounded } from "./explore.ts";
import { reactsAsTold } from "./reactions.ts";
import { count } from "./simulation/tally.ts";
import { withoutBystanders } from "./trial.ts";

export interface AttackOdds {
  kind: "attack";
  /** The chance of any damage at all. */
  hit: number;
  /** Over all its blows and targets, misses included, and before it is held to the PV that are left. */
  meanDamage: number;
  /** Each damage that can come of it, lowest first. */
  histogram: { damage: number; chance: number }[];
  /** The chance that it brings a target to 0 PV. */
  knockOut: number;
  /** The chance that it leaves a condition on a target, such as sleep. */
  afflict: number;
}

/** The work allowed for one figure: little enough to work out every choice of a turn. */
export const workPerChoice = 12_000;

/** More blows than this would use the work up, so they are not tried. */
const mostTargets = 5;

export function aimOf(declaration: Declaration): { character: Id; targets: Id[] } | undefined {
  const { type } = declaration;
  if (type !== "Attack" && type !== "UseTrait" && type !== "CastSpell") return undefined;
  const { character, targets = [] } = declaration;
  return targets.length > 0 && !targets.includes(character) ? { character, targets } : undefined;
}

/** Nothing if the action is refused, is aimed at nobody's harm, or has too many ways to turn out. */
export function* attackOddsInSteps(game: GameState, declaration: Declaration): Steps<AttackOdds | undefined> {
  const aim = aimOf(declaration);
  if (!aim || aim.targets.length > mostTargets) return undefined;
  const { character, targets } = aim;
  const blows = (events: GameEvent[]) =>
    events.flatMap((event) =>
      event.type === "BlowResolved" && event.attacker === character && event.target !== character ? [event] : [],
    );
  const damageIn = (events: GameEvent[]) => blows(events).reduce((total, { damage = 0 }) => total + damage, 0);
  const afflicts = (event: GameEvent) =>
    event.type === "EffectStarted" && event.effect.by === character && targets.includes(event.character);
  const fells = (event: GameEvent) => event.type === "CharacterFell" && targets.includes(event.character);
  const resists = (event: GameEvent) =>
    (event.type === "RollMade" || event.type === "RollWaived") && event.purpose === "test";

  const endings = yield* exploreInSteps(withoutBystanders(game, [character, ...targets]), declaration, {
    budget: { left: workPerChoice },
    react: reactsAsTold(declaration.reactions),
    notes: (events) => [damageIn(events), events.some(afflicts)],
    // After the last blow, only a test can still leave a condition.
    settled: (events, { purpose }) => purpose !== "test" && blows(events).length === targets.length,
  });
  if (!endings?.some(({ events }) => blows(events).length > 0 || events.some(resists))) return undefined;
  return {
    kind: "attack",
    hit: meanOf(endings, ({ events }) => damageIn(events) > 0),
    meanDamage: meanOf(endings, ({ events }) => damageIn(events)),
    histogram: histogramOf(endings, damageIn),
    knockOut: meanOf(endings, ({ events }) => events.some(fells)),
    afflict: meanOf(endings, ({ events }) => events.some(afflicts)),
  };
}

function histogramOf(endings: Ending[], damageIn: (events: GameEvent[]) => number): AttackOdds["histogram"] {
  const chances = new Map<number, number>();
  for (const { events, chance } of endings) count(chances, damageIn(events), chance);
  return [...chances].sort(([a], [b]) => a - b).map(([damage, chance]) => ({ damage, chance: rounded(chance) }));
}

export const attackOdds = atOnce(attackOddsInSteps);
