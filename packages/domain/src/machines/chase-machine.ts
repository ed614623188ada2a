import { between, chart } from "../encounter/chart.ts";

export type ChasePhase = "idle" | "initiative" | "manoeuvres" | "contest" | "attacks" | "acting" | "over";

/** An obstacle, a manoeuvre and an attack can each end in a crash. */
const crashing = <P extends ChasePhase>(phase: P) => ({
  GapChanged: phase,
  RunnerCollided: phase,
  BlowResolved: phase,
  EncounterEnded: "over" as const,
});

/** What may follow what in a chase. */
export const chaseChart = {
  id: "chase",
  initial: "idle",
  states: chart<ChasePhase>({
    idle: { ...between("idle"), RulesChosen: "idle", ChaseStarted: "initiative" },
    initiative: {
      InitiativeRolled: "initiative",
      GapSet: "initiative",
      OrderSet: "initiative",
      RoundStarted: "manoeuvres",
      EncounterEnded: "over",
    },
    manoeuvres: {
      TurnGiven: "manoeuvres",
      TerrainChanged: "manoeuvres",
      ObstacleMet: "manoeuvres",
      ManoeuvreDeclared: "contest",
      ...crashing("manoeuvres"),
    },
    contest: {
      ContestDecided: "contest",
      ChaseWon: "contest",
      TerrainChanged: "contest",
      TurnGiven: "manoeuvres",
      AttacksOpened: "attacks",
      ...crashing("contest"),
    },
    attacks: {
      AttackDeclared: "acting",
      TraitUsed: "acting",
      SpellCast: "acting",
      TurnPassed: "acting",
      TurnLost: "attacks",
      AttacksOpened: "attacks",
      ObstacleMet: "attacks",
      RoundStarted: "manoeuvres",
      ...crashing("attacks"),
    },
    acting: { ReactionChosen: "acting", AttacksOpened: "attacks", ...crashing("acting") },
    over: { ...between("over"), ChaseStarted: "initiative" },
  }),
};
