import { distinctNames, type FileSource } from "../file-source.js";

/**
 * The folders of Wahapedia's export among the inputs. `wahapedia/Datasheets.csv` stands for its whole folder,
 * and no other CSV file in that folder is read as a sheet.
 */
export async function findExports(
  inputs: readonly string[],
  files: FileSource,
): Promise<{ folders: string[]; others: string[] }> {
  const found: string[] = [];
  for (const input of inputs) {
    const { folder, base } = files.split(input);
    const candidate = /^datasheets(_\w+)?\.csv$/i.test(base) ? folder : input;
    const names = await files.list(candidate);
    if (names?.some((name) => /^datasheets_\w+\.csv$/i.test(name))) found.push(candidate);
  }
  const fullNames = new Set(found.map((folder) => files.fullName(folder)));
  const isExport = (name: string) => fullNames.has(files.fullName(name));
  const isTable = (name: string) => /\.csv$/i.test(name) && isExport(files.split(name).folder);
  return {
    folders: distinctNames(found, files),
    others: inputs.filter((input) => !isExport(input) && !isTable(input)),
  };
}
