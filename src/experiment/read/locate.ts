import type { Path } from "../../fields/field.js";
import type { Given } from "../source/parsed-fields.js";
import type { Drafts, Top } from "./profiles/drafts.js";

/** Turns a path of proper names, such as `["units", "Walker", "save"]`, into the one that the user typed. */
export function typedPath(
  top: Top,
  drafts: Drafts,
  situations: ReadonlyMap<string, Given>,
  path: Path,
): Path {
  const [key, name, field, ...rest] = path;
  if (typeof key !== "string") return path;
  let given: Given | undefined;
  if (key === "situations") given = situations.get(String(name));
  else if (
    (key === "units" || key === "weapons") &&
    drafts[key].names.fits(String(name))[0] === name &&
    name
  ) {
    given = drafts[key].get(String(name)).given;
  }
  if (!given) return [...top.pathTo(key), ...path.slice(1)];
  return field === undefined ? given.path : [...given.pathTo(String(field)), ...rest];
}
