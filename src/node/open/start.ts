import { readFile, stat } from "node:fs/promises";
import { InputError } from "../../common/errors.js";
import { IS_A_FOLDER, readBytes } from "../../import/file-source.js";
import { FORMATS } from "../../import/formats.js";
import { NOT_AN_EXPERIMENT } from "../../import/load.js";
import { isZip } from "../../import/unzip.js";
import { DISK, unreadable } from "../files/disk.js";
import { inPackage } from "../locations.js";
import { OpenExperiment } from "./open-experiment.js";
import { type Served, serve } from "./server.js";

const PAGE = inPackage("dist/workbench.html");

/** Refuses what can be no experiment. Mistakes in one are for the page to show. */
async function experimentAt(file: string): Promise<OpenExperiment> {
  const refuse = (message: string) => new InputError([{ file, message }]);
  const found = await stat(file).catch((error) => {
    const [{ message = "" } = {}] = unreadable(file, error).problems;
    const advice =
      ' "pointsmith init" writes a game to start from, and "pointsmith open" with no file offers some.';
    throw refuse(message + (error.code === "ENOENT" ? advice : ""));
  });
  if (!found.isFile()) throw refuse(found.isDirectory() ? IS_A_FOLDER : "this is not an ordinary file.");
  const bytes = await readBytes(file, { files: DISK, checkpoint: async () => {} });
  if (isZip(bytes) || FORMATS.some(({ fileNames }) => fileNames?.test(file))) throw refuse(NOT_AN_EXPERIMENT);
  return new OpenExperiment(file);
}

const PORT_CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "another program is using it",
  EACCES: "there is no permission to use it",
};

/** Serves the workbench on the first of the ports that can be had. */
export async function startWorkbench(
  file: string | undefined,
  ports: readonly number[],
  onFault: Served["onFault"],
): ReturnType<typeof serve> {
  const experiment = file === undefined ? undefined : await experimentAt(file);
  const page = await readFile(PAGE).catch(() => {
    throw new InputError('the workbench has not been built. Run "npm run build".');
  });
  let cause = "";
  for (const port of ports) {
    try {
      return await serve(port, { page, experiment, onFault });
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      cause = PORT_CAUSES[code] ?? message;
    }
  }
  throw new InputError(`port ${ports[0]} cannot be used: ${cause}. Choose another with --port.`);
}
