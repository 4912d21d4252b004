import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, inProject, ran } from "../support/command.js";
import { loadLibrary, releases } from "./releases.js";
import { jsonIn, kindOf } from "./surface.js";

const library = await loadLibrary();

describe.each(releases)("release $commit", ({ commit, folder }) => {
  test("its exports, and the members of its games and of an experiment, are there and of the same kind", async () => {
    const roots = {
      library,
      experiment: await library.loadExperiment(join(folder, "files/list.yaml")),
      package: jsonIn(inProject("package.json")),
    };
    for (const { path, members } of jsonIn(folder, "exports.json")) {
      const holder = path.reduce((value, key) => value?.[key], roots);
      const found = Object.fromEntries(Object.keys(members).map((name) => [name, kindOf(holder?.[name])]));
      expect.soft(found, path.join(".")).toEqual(members);
    }
  });

  test("a program written against its types compiles in strict mode", async () => {
    const project = folderWith({
      "tsconfig.json": {
        compilerOptions: {
          strict: true,
          target: "ES2023",
          module: "NodeNext",
          types: ["node"],
          typeRoots: [inProject("node_modules/@types")],
          rootDir: inProject(""),
        },
        files: [inProject(`test/release/programs/${commit}.ts`)],
      },
    });
    const tsc = inProject("node_modules/typescript/bin/tsc");
    expect(await ran(project, process.execPath, [tsc, "--noEmit"])).toMatchObject({ status: 0, stdout: "" });
  });
});
