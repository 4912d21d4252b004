// Joins the modules of build/, and the libraries that they use, into larger files in dist/. Node takes longer to load
// hundreds of modules than to run a small experiment, and every thread must load them for itself.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { licencesIn } from "./licences.js";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Each is loaded by its path, and keeps it. */
const ENTRIES = [
  "index",
  "node/cli/bin",
  "node/cli/thread",
  "node/games/import-game",
  "node/games/resolve-hook",
  "worker/serve",
];

/** What nearly every thread needs. V8 inlines functions and constants best within one file. */
const CORE = /^(common|dice|engines|fields|systems|experiment|matchup|jobs|analysis\/(run|\w+\/play))\//;
/** These load a dependency that many threads do without. */
const SLOW_TO_LOAD = /^(engines\/random\/twister|experiment\/source\/)/;

function isCore(file) {
  const name = relative(inProject("build"), file).replaceAll(sep, "/");
  return CORE.test(name) && !SLOW_TO_LOAD.test(name);
}

/** These load files of their own, or are loaded with `require`, so they are installed and not bundled. */
const { dependencies } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
/** Vega looks for `canvas`, and does without it. */
const EXTERNAL = [...Object.keys(dependencies), "canvas"];

const { output } = await build({
  input: Object.fromEntries(ENTRIES.map((name) => [name, inProject(`build/${name}.js`)])),
  platform: "node",
  external: EXTERNAL,
  preserveEntrySignatures: "strict",
  output: {
    dir: inProject("dist"),
    chunkFileNames: "chunks/[name]-[hash].js",
    // V8 treats a `const` as a constant, and a `var` as a variable.
    topLevelVar: false,
    codeSplitting: { groups: [{ name: "core", test: isCore }] },
  },
});

writeFileSync(inProject("dist/licences.txt"), licencesIn(output));
copyFileSync(inProject("build/node/workers/worker.cjs"), inProject("dist/node/workers/worker.cjs"));

// Users' scripts start the command from this path.
mkdirSync(inProject("dist/cli"));
writeFileSync(inProject("dist/cli/bin.js"), '#!/usr/bin/env node\nimport "../node/cli/bin.js";\n', {
  mode: 0o755,
});
