import { isMap } from "../../fields/data.js";
import { field, type Kind, Refusal, readProfile } from "../../fields/field.js";
import { signedNumber, text } from "../../fields/kinds.js";
import { canonical, didYouMean } from "../../fields/spelling.js";
import { CLUB_TABLE } from "./club-table.js";

/** A model's line in the club's table. */
export interface ClubEntry {
  readonly faction: string;
  readonly name: string;
  readonly def: number;
  readonly parry: number;
  readonly parryRanged: number;
}

let entries: readonly ClubEntry[] | undefined;

export function clubEntries(): readonly ClubEntry[] {
  entries ??= Object.entries(CLUB_TABLE).flatMap(([faction, models]) =>
    models.split(";").map((model) => {
      const cut = model.lastIndexOf(" ");
      const [def = 0, parry = 0, parryRanged = 0] = model.slice(cut).split("/").map(Number);
      return { faction, name: model.slice(0, cut).trim(), def, parry, parryRanged };
    }),
  );
  return entries;
}

const refuse = (key: string, message: string): Refusal => new Refusal([{ message, path: [key] }]);
const factionsOf = (models: readonly ClubEntry[]): string => models.map(({ faction }) => faction).join(", ");

/** `Dark Legion: Ilian` also answers to `Ilian`, and to `Dark Legion`. */
const spellingsOf = (faction: string): string[] => [faction, ...faction.split(": ")];

function inFaction(typed: string): readonly ClubEntry[] {
  const known = Object.keys(CLUB_TABLE);
  const meant = known.filter((faction) => spellingsOf(faction).map(canonical).includes(canonical(typed)));
  if (meant.length > 0) return clubEntries().filter(({ faction }) => meant.includes(faction));
  const advice = didYouMean(typed, known.flatMap(spellingsOf)) || ` The factions are: ${known.join(", ")}.`;
  throw refuse("faction", `the club's table has no faction "${typed}".${advice}`);
}

function adviceFor(typed: string, models: readonly ClubEntry[]): string {
  const elsewhere = clubEntries().filter(({ name }) => canonical(name) === canonical(typed));
  if (elsewhere.length > 0) return ` It is listed under ${factionsOf(elsewhere)}.`;
  const names = models.map(({ name }) => name);
  const longer = names.find((name) => canonical(name).includes(canonical(typed)));
  return didYouMean(typed, names) || (longer ? ` Did you mean "${longer}"?` : " Give its Def as a number.");
}

function lookUp(typed: string, faction: string | undefined): ClubEntry {
  const models = faction === undefined ? clubEntries() : inFaction(faction);
  const found = models.filter(({ name }) => canonical(name) === canonical(typed));
  const [entry] = found;
  if (!entry) {
    const where = faction === undefined ? "" : ` under ${faction}`;
    throw refuse("name", `the club's table has no "${typed}"${where}.${adviceFor(typed, models)}`);
  }
  if (found.length === 1) return entry;
  throw refuse("name", `"${typed}" is in several factions. Give "faction" as one of: ${factionsOf(found)}.`);
}

const reference = { faction: field(text, "The model's faction."), name: field(text, "The model's name.") };

export const defKind: Kind<number | ClubEntry> = {
  expected: "a modifier such as -2, or a model to look up, such as { faction: Mishima, name: Samurai }",
  example: -2,
  schema: {
    anyOf: [
      signedNumber.schema,
      {
        type: "object",
        properties: { faction: text.schema, name: text.schema },
        required: ["name"],
        additionalProperties: false,
      },
    ],
  },
  read(data) {
    if (!isMap(data)) return signedNumber.read(data);
    const { name, faction } = readProfile(reference, data);
    if (name === undefined) throw new Refusal(`the model's "name" is missing; expected ${defKind.expected}.`);
    return lookUp(name, faction);
  },
  write: (value) => (typeof value === "number" ? value : { faction: value.faction, name: value.name }),
  size: (value: number | ClubEntry) => (typeof value === "number" ? value : value.def),
  add: (value: number | ClubEntry, amount) =>
    typeof value === "number" ? value + amount : { ...value, def: value.def + amount },
};
