import type { Remark } from "../system.js";
import type { NinthWeapon } from "./fields.js";

export function checkNinthWeapon({ range, type, strength }: NinthWeapon): Remark[] {
  const isMelee = type ? type.name === "Melee" : range === "melee";
  if (isMelee ? typeof range === "number" && range > 0 : range === "melee") {
    const message = `a weapon of type ${type?.name} cannot have the range ${range}; change one of them.`;
    return [{ severity: "error", path: ["type"], message }];
  }
  if (isMelee && (strength === 1 || strength === 2)) {
    const message =
      `this melee weapon has a strength of just ${strength}. Spreadsheets drop a leading plus: ` +
      `if it adds to its bearer's strength, write "+${strength}" or "User+${strength}".`;
    return [{ severity: "warning", path: ["strength"], message }];
  }
  return [];
}
