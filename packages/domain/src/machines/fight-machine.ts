import { between, chart } from "../encounter/chart.ts";

export type FightPhase = "idle" | "initiative" | "turn" | "acting" | "over";

const closing = { StepClosed: "turn", TurnLost: "turn", RoundStarted: "turn", TurnGiven: "turn" } as const;

/** What may follow what in a fight. */
export const fightChart = {
  id: "fight",
  initial: "idle",
  states: chart<FightPhase>({
    idle: { ...between("idle"), RulesChosen: "idle", FightStarted: "initiative" },
    initiative: {
      InitiativeRolled: "initiative",
      FighterJoined: "initiative",
      FighterLeft: "initiative",
      OrderSet: "turn",
      EncounterEnded: "over",
    },
    turn: {
      AttackDeclared: "acting",
      TraitUsed: "acting",
      SpellCast: "acting",
      TurnPassed: "acting",
      FighterJoined: "turn",
      FighterLeft: "turn",
      InitiativeAwaited: "initiative",
      ...closing,
      EncounterEnded: "over",
    },
    acting: {
      ReactionChosen: "acting",
      BlowResolved: "acting",
      InitiativeAwaited: "initiative",
      ...closing,
      EncounterEnded: "over",
    },
    over: { ...between("over"), FightStarted: "initiative" },
  }),
};
