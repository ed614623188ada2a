import { refuseUnless, refuseWith, turnSetup } from "./guards.ts";
import { duringEncounter, onTurnTaken, refuseUnlessFit, rollStates } from "./shared-states.ts";

const attacksOpened = { guard: "everyRunnerDone", target: "attacks" } as const;

export const chaseMachine = turnSetup.createMachine({
  id: "chase",
  context: ({ input }) => input,
  type: "parallel",
  states: {
    roll: rollStates,
    phase: {
      initial: "initiative",
      on: { ...duringEncounter, FighterJoined: refuseWith("onlyInFight"), FighterLeft: refuseWith("onlyInFight") },
      states: {
        initiative: {
          on: {
            InitiativeRolled: {},
            OrderSet: { guard: "allInitiativesIn" },
            RoundStarted: { guard: "allInitiativesIn", target: "manoeuvres" },
            ManoeuvreDeclared: refuseWith("initiativePending"),
            ObstacleMet: refuseWith("initiativePending"),
            ...onTurnTaken(refuseWith("initiativePending")),
          },
        },
        manoeuvres: {
          on: {
            TurnGiven: {},
            ObstacleMet: {},
            ManoeuvreDeclared: [refuseUnless("isTheirTurn", "notYourTurn"), { target: "contest" }],
            ...onTurnTaken(refuseWith("runnersFirst")),
          },
        },
        contest: { on: { TurnGiven: "manoeuvres", AttacksOpened: attacksOpened } },
        attacks: {
          on: {
            ...onTurnTaken([...refuseUnlessFit, refuseUnless("hasAttackLeft", "notYourTurn"), { target: "acting" }]),
            TurnLost: {},
            ObstacleMet: {},
            AttacksOpened: {},
            RoundStarted: "manoeuvres",
          },
        },
        acting: { on: { AttacksOpened: attacksOpened } },
        over: { type: "final" },
      },
    },
  },
});
