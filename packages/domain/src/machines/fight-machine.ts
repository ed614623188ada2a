import { not } from "xstate";
import type { GameContext, TurnEvent } from "../engine/types.ts";
import { refuseUnless, refuseWith, turnSetup } from "./guards.ts";
import { duringEncounter, onTurnTaken, refuseUnlessFit, rollStates } from "./shared-states.ts";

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
          },
        },
        turn: {
          on: {
            ...onTurnTaken([...refuseUnlessFit, refuseUnless("isTheirTurn", "notYourTurn"), { target: "acting" }]),
            ...advancing,
          },
        },
        acting: { on: advancing },
        over: { type: "final" },
      },
    },
  },
});
