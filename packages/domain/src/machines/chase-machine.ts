import { refuseUnless, refuseWith, turnSetup } from "./guards.ts";
import { duringEncounter, ifExtra, onTurnTaken, refuseUnlessFit, rollStates } from "./shared-states.ts";

const attacksOpened = { guard: "everyRunnerDone", target: "attacks" } as const;

const attacking = onTurnTaken([
  ...refuseUnlessFit,
  ifExtra,
  refuseUnless("hasAttackLeft", "notYourTurn"),
  { target: "acting" },
]);
const onlyInFight = refuseWith("onlyInFight");

export const chaseMachine = turnSetup.createMachine({
  id: "chase",
  context: ({ input }) => input,
  type: "parallel",
  states: {
    roll: rollStates,
    phase: {
      initial: "initiative",
      on: {
        ...duringEncounter,
        FighterJoined: onlyInFight,
        FighterLeft: onlyInFight,
        FlightTried: onlyInFight,
        TurnDelayed: onlyInFight,
      },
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
            ManoeuvreDeclared: [ifExtra, refuseUnless("isTheirTurn", "notYourTurn"), { target: "contest" }],
            ...onTurnTaken([refuseUnless("isExtra", "runnersFirst"), ...refuseUnlessFit, {}]),
          },
        },
        contest: { on: { TurnGiven: "manoeuvres", AttacksOpened: attacksOpened } },
        attacks: {
          on: {
            ...attacking,
            ManoeuvreDeclared: ifExtra,
            TurnLost: {},
            ObstacleMet: {},
            AttacksOpened: {},
            RoundStarted: "manoeuvres",
          },
        },
        acting: { on: { ...attacking, TurnLost: {}, AttacksOpened: attacksOpened } },
        over: { type: "final" },
      },
    },
  },
});
