export { abilities } from "./abilities.js";
export {
  centimetres,
  choice,
  decimal,
  diceExpression,
  flag,
  inches,
  listOf,
  signedNumber,
  targetNumber,
  text,
  wholeNumber,
} from "./kinds.js";
