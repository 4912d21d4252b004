import { type Data, isList, isMap } from "../../fields/data.js";
import {
  attempt,
  type Complaint,
  field,
  fieldNamed,
  type Kind,
  mismatch,
  Refusal,
  readProfile,
} from "../../fields/field.js";
import { choice, signedNumber } from "../../fields/kinds.js";
import { levelOf } from "./wound-levels.js";

/** In the order of the lower die, from 1. */
export const LOCATIONS = ["legs", "arms", "abdomen", "chest", "head"] as const;
type Location = (typeof LOCATIONS)[number];

const RESULTS = ["none", "stunned", "light", "serious", "critical", "killed"] as const;
type Result = (typeof RESULTS)[number];

export type WoundRow = { readonly from: number } & Readonly<Record<Location, Result>>;

/** A class, because `shared` compares instances by identity, where it would compare plain rows cell by cell. */
export class WoundTable {
  constructor(readonly rows: readonly [WoundRow, ...WoundRow[]]) {}

  /** The level for a total and a location from 1 (legs) to 5 (head). The first row also serves lower totals. */
  level(total: number, location: number): number {
    const row = this.rows.findLast(({ from }) => from <= total) ?? this.rows[0];
    return levelOf(row[LOCATIONS[location - 1] ?? "head"]);
  }
}

const row = (
  from: number,
  ...[legs, arms, abdomen, chest, head]: [Result, Result, Result, Result, Result]
) => ({
  from,
  legs,
  arms,
  abdomen,
  chest,
  head,
});

/** Not the published table: it only has the same shape. */
export const STAND_IN = new WoundTable([
  row(-1, "none", "none", "none", "none", "none"),
  row(0, "stunned", "stunned", "stunned", "light", "light"),
  row(2, "stunned", "stunned", "light", "light", "serious"),
  row(4, "light", "light", "light", "serious", "serious"),
  row(6, "light", "light", "serious", "serious", "critical"),
  row(8, "light", "serious", "serious", "critical", "critical"),
  row(10, "serious", "serious", "critical", "critical", "killed"),
  row(12, "serious", "critical", "critical", "killed", "killed"),
  row(14, "critical", "critical", "killed", "killed", "killed"),
  row(16, "critical", "killed", "killed", "killed", "killed"),
  row(18, "killed", "killed", "killed", "killed", "killed"),
]);

const result = choice(RESULTS, {
  unharmed: "none",
  "no effect": "none",
  "light wound": "light",
  "serious wound": "serious",
  "critical wound": "critical",
  "killed outright": "killed",
});

const cell = (...aliases: string[]) => field(result, "The result there.", { default: "none", aliases });

const COLUMNS = {
  from: field(signedNumber, "The lowest total of the row."),
  legs: cell("leg"),
  arms: cell("arm"),
  abdomen: cell(),
  chest: cell("thorax"),
  head: cell(),
};
const COLUMN_NAMES = Object.keys(COLUMNS);

function readRow(data: Data): WoundRow {
  if (!isMap(data)) throw mismatch(data, `a row with ${COLUMN_NAMES.join(", ")}`);
  const cells = readProfile(COLUMNS, data);
  // An empty cell is more likely forgotten than harmless, so "none" has to be written out.
  const filled = [...data]
    .filter(([, value]) => value !== null && String(value).trim() !== "")
    .map(([key]) => fieldNamed(COLUMNS, key));
  const missing = COLUMN_NAMES.filter((name) =>
    name === "from" ? cells.from === undefined : !filled.includes(name),
  );
  if (cells.from === undefined || missing.length > 0) {
    throw new Refusal(
      `this row has nothing for ${missing.join(", ")}. Every row needs ${COLUMN_NAMES.join(", ")}; ` +
        'write "none" where a hit has no effect.',
    );
  }
  return { ...cells, from: cells.from };
}

export const woundTable: Kind<WoundTable> = {
  expected: `a list of rows, each with ${COLUMN_NAMES.join(", ")}, or the path of a CSV file with those columns`,
  example: [row(2, "stunned", "stunned", "light", "light", "serious")],
  schema: {
    anyOf: [
      {
        type: "array",
        minItems: 1,
        items: {
          type: "object",
          properties: Object.fromEntries(
            Object.entries(COLUMNS).map(([name, { kind }]) => [name, kind.schema]),
          ),
        },
      },
      { type: "string" },
    ],
  },
  isList: true,
  isTable: true,
  read(data) {
    if (!isList(data)) throw mismatch(data, woundTable.expected);
    const complaints: Complaint[] = [];
    const rows: WoundRow[] = [];
    for (const [index, item] of data.entries()) {
      attempt(complaints, index, () => {
        const before = rows.at(-1);
        const next = readRow(item);
        rows.push(next);
        if (before && next.from <= before.from) {
          throw new Refusal(
            `found from ${next.from} after from ${before.from}, expected rows in rising order.`,
          );
        }
      });
    }
    if (complaints.length > 0) throw new Refusal(complaints);
    const [first, ...rest] = rows;
    if (!first) throw new Refusal("the wound table has no rows. Leave it out to use the stand-in.");
    return new WoundTable([first, ...rest]);
  },
  write: ({ rows }) => rows,
};
