import { stringify } from "yaml";
import type { Json, JsonObject } from "../../systems/fields/data.js";
import type { Fields } from "../../systems/fields/field.js";
import type { System } from "../../systems/system.js";

const WIDTH = 110;
/** Text that any YAML reader takes as it is, even between brackets. The library quotes the rest. */
const PLAIN =
  /^(?!(true|false|null|y|n|yes|no|on|off)$)(\p{L}[\p{L}\d ().+/'’-]*(?<! )|\d\+|\dD\d[D\d+-]*)$/iu;

function scalar(value: Json): string {
  if (typeof value !== "string") return String(value);
  if (PLAIN.test(value)) return value;
  return stringify(value, {
    defaultStringType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  }).trimEnd();
}

const isMap = (value: Json): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function flow(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (!isMap(value)) return scalar(value);
  const pairs = Object.entries(value).map(([key, item]) => `${scalar(key)}: ${flow(item)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

/** On one line if it fits there, and otherwise an item to a line. */
function lines(start: string, value: Json, indent: string): string[] {
  const line = `${indent}${start} ${flow(value)}`;
  if (line.length <= WIDTH || typeof value !== "object" || Object.keys(value ?? {}).length === 0)
    return [line];
  const inner = `${indent}  `;
  const items = isMap(value)
    ? Object.entries(value).flatMap(([key, item]) => lines(`${scalar(key)}:`, item, inner))
    : (value ?? []).flatMap((item) => lines("-", item, inner));
  return [indent + start, ...items];
}

/** Target numbers as the cards print them. */
function asPrinted(fields: Fields, profile: JsonObject): JsonObject {
  const entries = Object.entries(profile).map(([name, value]) => {
    if (name === "modes" && isMap(value)) {
      return [
        name,
        Object.fromEntries(
          Object.entries(value).map(([mode, own]) => [mode, asPrinted(fields, own as JsonObject)]),
        ),
      ];
    }
    return [
      name,
      typeof value === "number" && fields[name]?.kind.expected.startsWith("a target number")
        ? `${value}+`
        : value,
    ];
  });
  return Object.fromEntries(entries);
}

type Entries = Iterable<readonly [string, JsonObject]>;

export interface Outline {
  readonly head: JsonObject;
  readonly weapons: Entries;
  readonly units: Entries;
  readonly attackers: readonly Json[];
  readonly targets: readonly string[];
  readonly situations: Entries;
}

/** An experiment as a designer would lay it out: a profile to a line, where it fits. */
export function toYaml(
  system: System,
  { head, weapons, units, attackers, targets, situations }: Outline,
): string {
  const section = (key: string, entries: Entries, fields: Fields): string[] => {
    const body = [...entries].flatMap(([name, profile]) =>
      lines(`${scalar(name)}:`, asPrinted(fields, profile), "  "),
    );
    return body.length === 0 ? [] : [`${key}:`, ...body, ""];
  };
  return [
    '# Written by "pointsmith import". What has no rule here is listed under "unmodelled", and changes no result.',
    ...Object.entries(head).flatMap(([key, value]) => lines(`${key}:`, value, "")),
    "",
    ...section("weapons", weapons, system.weapon),
    ...section("units", units, system.unit),
    "# Every attacker meets every target in every situation. Cut the lists down to your question, or use --only.",
    ...lines("attackers:", attackers, ""),
    ...lines("targets:", targets, ""),
    ...section("situations", situations, {}),
  ].join("\n");
}
