export { type Odds, oddsInSteps, oddsOf } from "./choice.ts";
export { type DuelOdds, duelLimits, duelOdds, type PlainAttack, plainAttackOdds } from "./duel.ts";
export { type Estimate, type Forecast, forecastOf } from "./simulation/forecast.ts";
export { mostRounds, type Setup, Simulation } from "./simulation/simulation.ts";
export { addTally, emptyTally, type Tally } from "./simulation/tally.ts";
