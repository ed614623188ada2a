import { not, setup } from "xstate";
import { effectThatStops } from "../engine/owned-entries.ts";
import type { GameContext, TurnEvent } from "../engine/types.ts";
import type { Refusal } from "../model/refusals.ts";
import { hasWaited, namesOf, participantOf, running } from "../model/state.ts";
import { hasManyTeams } from "../model/track.ts";
import { yetToAttack, yetToRoll, yetToRun } from "../model/turn-order.ts";

interface Check {
  /** It is the game itself at the time of the check. No machine keeps anything between checks. */
  context: GameContext;
  event: TurnEvent;
}

const actorIn = ({ context, event }: Check) => context.game.characters[event.character ?? ""];
const placeIn = ({ context, event }: Check) => participantOf(running(context.game), event.character ?? "");

function hasWaitedIn(check: Check): boolean {
  const [encounter, place] = [running(check.context.game), placeIn(check)];
  return encounter !== null && place !== undefined && hasWaited(encounter, place);
}

function whatStops(check: Check): string | undefined {
  const actor = actorIn(check);
  // In a chase a turn starts when it is taken.
  const startsTurn = running(check.context.game)?.kind === "chase" && !check.event.extra;
  return actor && effectThatStops(check.context, actor, startsTurn ? [actor.id] : [])?.id;
}

const guards = {
  isInEncounter: (check) => placeIn(check)?.present === true,
  isStanding: (check) => placeIn(check)?.reeling || !actorIn(check)?.fallen,
  /** Somebody who has lost their actions may still pass. */
  isAbleToAct: (check) => check.event.type === "TurnPassed" || !whatStops(check),
  isExtra: ({ event }) => event.extra === true,
  isTheirTurn: (check) =>
    hasWaitedIn(check) || running(check.context.game)?.toAct.some((id) => id === check.event.character) === true,
  hasNotWaited: (check) => !hasWaitedIn(check),
  hasAttackLeft({ context: { game }, event }) {
    return (
      game.encounter?.kind === "chase" && yetToAttack(game, game.encounter).some(({ id }) => id === event.character)
    );
  },
  /** An answer that names nobody is for whichever roll is due. */
  isTheirRoll: ({ context, event }) => !event.character || event.character === context.game.due?.by,
  mayInterrupt: ({ event }) => event.type === "ActionDeclared" && ["Narrate", "EndEncounter"].includes(event.command),
  allInitiativesIn: ({ context: { game } }) => !game.encounter || yetToRoll(game, game.encounter).length === 0,
  everyRunnerDone: ({ context: { game } }) => game.encounter?.kind === "chase" && yetToRun(game.encounter).length === 0,
  hasManyTeams: ({ context: { game } }) => game.encounter?.kind === "chase" && hasManyTeams(game.encounter),
  /** With two teams, a rider who fell before rolling and is healed attacks last, and nobody waits. */
  awaitsLatecomer: ({ context: { game } }) =>
    game.encounter?.kind === "chase" && hasManyTeams(game.encounter) && yetToRoll(game, game.encounter).length > 0,
} satisfies Record<string, (check: Check) => boolean>;

const nameIn = (check: Check) => actorIn(check)?.name ?? "";
const toActIn = ({ context: { game } }: Check) => (game.encounter ? namesOf(game.encounter, game.encounter.toAct) : []);

/** The refusals that the machines give, each with how its facts are found. */
export const turnRefusals = {
  rulesFixed: () => ({ code: "rules-fixed" }),
  noEncounter: () => ({ code: "no-encounter" }),
  encounterRunning: () => ({ code: "encounter-running" }),
  onlyInFight: () => ({ code: "only-in-fight" }),
  onlyInChase: () => ({ code: "only-in-chase" }),
  initiativeDone: () => ({ code: "initiative-done" }),
  initiativePending: ({ context: { game } }) => ({
    code: "initiative-pending",
    names: game.encounter ? yetToRoll(game, game.encounter).map(({ name }) => name) : [],
  }),
  runnersFirst: (check) => ({ code: "runners-first", names: toActIn(check) }),
  notInEncounter: (check) => ({ code: "not-in-encounter", name: nameIn(check) }),
  down: (check) => ({ code: "down", name: nameIn(check) }),
  cannotAct: (check) => ({ code: "cannot-act", name: nameIn(check), what: whatStops(check) ?? "" }),
  notYourTurn: (check) => ({ code: "not-your-turn", name: nameIn(check), toAct: toActIn(check) }),
  alreadyWaiting: (check) => ({ code: "already-waiting", name: nameIn(check) }),
  nothingDue: () => ({ code: "nothing-due" }),
  rollDue: ({ context: { game } }) => ({
    code: "roll-due",
    name: game.characters[game.due?.by ?? ""]?.name ?? null,
    purpose: game.due?.purpose ?? "test",
  }),
} satisfies Record<string, (check: Check) => Refusal>;

type GuardName = keyof typeof guards;
type TurnRefusal = keyof typeof turnRefusals;

export const turnSetup = setup({
  types: {} as {
    context: GameContext;
    input: GameContext;
    events: TurnEvent;
    transitionMeta: { refusal: TurnRefusal };
  },
  guards,
});

/** A transition that goes nowhere and refuses the command. */
export const refuseWith = (refusal: TurnRefusal) => ({ meta: { refusal } });

/** A transition that refuses the command if a guard fails. Otherwise the next transition in the list is tried. */
export const refuseUnless = (guard: GuardName, refusal: TurnRefusal) => ({
  guard: not<GameContext, TurnEvent, GuardName>(guard),
  ...refuseWith(refusal),
});
