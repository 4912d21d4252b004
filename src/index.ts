export type { ScoredSide, ScoredUnit, VictoryPoints } from "./systems/warzone/victory.js";
export { victoryPoints } from "./systems/warzone/victory.js";
