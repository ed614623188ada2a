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
const ifManyTeams = [refuseUnless("hasManyTeams", "onlyInFight"), {}];
const awaitingLatecomer = { InitiativeAwaited: { guard: "awaitsLatecomer", target: "initiative" } } as const;

/** It plays races too, whose turns go in the same way. */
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
        RunnerJoined: ifManyTeams,
        RunnerLeft: ifManyTeams,
        FlightTried: onlyInFight,
        TurnDelayed: onlyInFight,
      },
      states: {
        initiative: {
          on: {
            InitiativeRolled: {},
            OrderSet: { guard: "allInitiativesIn" },
            RoundStarted: { guard: "allInitiativesIn", target: "manoeuvres" },
            TurnGiven: { guard: "allInitiativesIn", target: "manoeuvres" },
            AttacksOpened: attacksOpened,
            ManoeuvreDeclared: refuseWith("initiativePending"),
            ObstacleMet: refuseWith("initiativePending"),
            ...onTurnTaken(refuseWith("initiativePending")),
          },
        },
        manoeuvres: {
          on: {
            ...awaitingLatecomer,
            TurnGiven: {},
            AttacksOpened: attacksOpened,
            ObstacleMet: {},
            ManoeuvreDeclared: [ifExtra, refuseUnless("isTheirTurn", "notYourTurn"), { target: "contest" }],
            ...onTurnTaken([refuseUnless("isExtra", "runnersFirst"), ...refuseUnlessFit, {}]),
          },
        },
        contest: { on: { ...awaitingLatecomer, TurnGiven: "manoeuvres", AttacksOpened: attacksOpened } },
        attacks: {
          on: {
            ...attacking,
            ...awaitingLatecomer,
            ManoeuvreDeclared: ifExtra,
            TurnLost: {},
            ObstacleMet: {},
            AttacksOpened: {},
            RoundStarted: "manoeuvres",
          },
        },
        acting: { on: { ...attacking, ...awaitingLatecomer, TurnLost: {}, AttacksOpened: attacksOpened } },
        over: { type: "final" },
      },
    },
  },
});
