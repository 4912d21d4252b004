/** What a file holds, before it is checked. Maps keep the user's order, even for names such as `88`. */
export type Data = string | number | boolean | null | readonly Data[] | ReadonlyMap<string, Data>;

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

export const isList = (data: Data | undefined): data is readonly Data[] => Array.isArray(data);
export const isMap = (data: Data | undefined): data is ReadonlyMap<string, Data> => data instanceof Map;

export function dataFromJson(json: Json): Data {
  if (json === null || typeof json !== "object") return json;
  if (Array.isArray(json)) return json.map(dataFromJson);
  return new Map(Object.entries(json).map(([key, value]) => [key, dataFromJson(value)]));
}

const LONGEST_QUOTE = 60;

/** A value as a message shows it, after "found". */
export function describeData(data: Data): string {
  if (data === null) return "nothing";
  if (isList(data)) return "a list";
  if (isMap(data)) return "a map";
  if (typeof data !== "string") return String(data);
  return JSON.stringify(data.length > LONGEST_QUOTE ? `${data.slice(0, LONGEST_QUOTE)}…` : data);
}
