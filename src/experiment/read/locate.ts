import type { Path } from "../../fields/field.js";
import type { ParsedFields } from "../source/parsed-fields.js";
import type { Drafts, Top } from "./profiles/drafts.js";

/** Turns a path of proper names, such as `["units", "Walker", "save"]`, into the one that the user typed. */
export function typedPath(
  top: Top,
  drafts: Drafts,
  situations: ReadonlyMap<string, ParsedFields>,
  path: Path,
): Path {
  const [key, name, field, ...rest] = path;
  if (typeof key !== "string") return path;
  const effectPath = key === "effects" && drafts.effects.pathTo(String(name));
  if (effectPath) return [...effectPath, ...path.slice(2)];
  let parsed: ParsedFields | undefined;
  if (key === "situations") parsed = situations.get(String(name));
  else if (
    (key === "units" || key === "weapons") &&
    drafts[key].names.fits(String(name))[0] === name &&
    name
  ) {
    parsed = drafts[key].get(String(name)).parsed;
  }
  if (!parsed) return [...top.pathTo(key), ...path.slice(1)];
  return field === undefined ? parsed.path : [...parsed.pathTo(String(field)), ...rest];
}
