import { isBuiltin } from "node:module";
import { build } from "vite";

/** Left to itself, Vite would put an empty module in the place of one of Node's. */
const refuseNode = {
  name: "refuse-node",
  enforce: "pre",
  resolveId(id, importer) {
    if (isBuiltin(id)) throw new Error(`${importer} imports ${id}.`);
  },
};

/** One script that puts the entry's exports under `bundle`. It throws if anything in it imports Node. */
export async function bundleForBrowser(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [refuseNode],
    build: { write: false, minify: false, lib: { entry, formats: ["iife"], name: "bundle" } },
  });
  return output[0].code;
}
