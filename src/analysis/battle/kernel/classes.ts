// What the host may construct. For WebAssembly, the build writes a function for each of these constructors.

export { Battlefield } from "./battlefield.js";
export { Plan } from "./plans.js";
export {
  Armament,
  Attack,
  AttackEnd,
  AttackStates,
  TargetCase,
  Usage,
  Usages,
} from "./records/attacks.js";
export { BetterRange, Pair } from "./records/pairs.js";
export { Settings } from "./records/settings.js";
export { Run, Step } from "./records/steps.js";
export { Attacker, Aura, Status, UnitType } from "./records/units.js";
