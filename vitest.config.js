import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const [SOURCE, BUILT] = ["src", "build"].map((folder) => fileURLToPath(new URL(folder, import.meta.url)));

/** Tests name the source, and are given its build. Node loads that itself, and runs it much faster than Vitest would. */
const fromBuild = {
  name: "from-build",
  enforce: "pre",
  resolveId(name, importer) {
    if (!importer || !name.startsWith(".")) return null;
    const path = relative(SOURCE, join(dirname(importer), name));
    // The workbench is built only as a page.
    return ["..", "web"].includes(path.split(sep)[0]) ? null : join(BUILT, path);
  },
};

/** Only a module that Vitest loads can be replaced by a test. */
const REPLACING_MODULES = ["test/price/unsettled.test.js", "test/formula/failures.test.js"];

/** These count turns of the event loop or watch workers start, which the other tests' leavings would change. */
const ALONE = ["test/import/cancel.test.js", "test/jobs/*.test.js"];

/** Less inlining and fewer collections suit a process that runs much code briefly. */
const V8_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=200",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
];

/** Node reads these certificates each time that it starts, and no test makes a secure connection. */
const env = { NODE_EXTRA_CA_CERTS: "" };

const SETTINGS = { env, testTimeout: 120_000, hookTimeout: 120_000, unstubEnvs: true, restoreMocks: true };
const ON_BUILD = { ...SETTINGS, server: { deps: { external: [/\/(build|dist)\//] } } };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        plugins: [fromBuild],
        test: {
          ...ON_BUILD,
          name: "together",
          include: ["test/**/*.test.js"],
          exclude: ["test/browser/**", ...REPLACING_MODULES, ...ALONE],
          isolate: false,
          execArgv: V8_FLAGS,
        },
      },
      { plugins: [fromBuild], test: { ...ON_BUILD, name: "alone", include: ALONE } },
      { test: { ...SETTINGS, name: "source", include: REPLACING_MODULES } },
    ],
  },
});
