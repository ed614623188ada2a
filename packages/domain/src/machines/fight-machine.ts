import { not } from "xstate";
import type { GameContext, TurnEvent } from "../engine/types.ts";
import { refuseUnless, refuseWith, turnSetup } from "./guards.ts";
import { duringEncounter, ifExtra, onTurnTaken, refuseUnlessFit, rollStates } from "./shared-states.ts";

/** What may follow an action or a change of who is in the fight. */
const advancing = {
  InitiativeAwaited: {
    guard: not<GameContext, TurnEvent, "allInitiativesIn">("allInitiativesIn"),
    target: "initiative",
  },
  TurnLost: "turn",
  StepClosed: "turn",
  RoundStarted: "turn",
  TurnGiven: "turn",
};

const inTurn = [...refuseUnlessFit, ifExtra, refuseUnless("isTheirTurn", "notYourTurn")];

/** These are also taken while `acting`, since several who act as one take their turns within one action. */
const takingTurns = {
  ...onTurnTaken([...inTurn, { target: "acting" }]),
  FlightTried: [...inTurn, { target: "acting" }],
  TurnDelayed: [...inTurn, refuseUnless("hasNotWaited", "alreadyWaiting"), { target: "acting" }],
};

export const fightMachine = turnSetup.createMachine({
  id: "fight",
  context: ({ input }) => input,
  type: "parallel",
  states: {
    roll: rollStates,
    phase: {
      initial: "initiative",
      on: {
        ...duringEncounter,
        FighterJoined: {},
        FighterLeft: {},
        ManoeuvreDeclared: refuseWith("onlyInChase"),
        ObstacleMet: refuseWith("onlyInChase"),
      },
      states: {
        initiative: {
          on: {
            InitiativeRolled: {},
            OrderSet: { guard: "allInitiativesIn", target: "turn" },
            ...onTurnTaken(refuseWith("initiativePending")),
            FlightTried: refuseWith("initiativePending"),
            TurnDelayed: refuseWith("initiativePending"),
          },
        },
        turn: { on: { ...takingTurns, ...advancing } },
        acting: { on: { ...takingTurns, ...advancing } },
        over: { type: "final" },
      },
    },
  },
});
