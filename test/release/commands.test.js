import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProject, ran } from "../support/command.js";
import { command, copyOfFiles, differences, missing, releases } from "./releases.js";
import { commandsIn, flagsIn, jsonIn, keyPaths, reportsIn } from "./surface.js";

describe.each(releases)("release $commit", ({ folder }) => {
  test("the command still starts from dist/cli/bin.js", async () => {
    const { stdout } = await ran(folder, process.execPath, [inProject("dist/cli/bin.js"), "--version"]);
    expect(stdout.trim()).toBe(jsonIn(inProject("package.json")).version);
  });

  for (const { words, commands, flags } of jsonIn(folder, "commands.json")) {
    test(`${["pointsmith", ...words].join(" ")} --help lists the same commands and flags`, async () => {
      const { status, stdout } = await command(folder, ...words, "--help");
      expect(status).toBe(0);
      expect(missing(commands, commandsIn(stdout))).toEqual([]);
      expect(missing(flags, flagsIn(stdout))).toEqual([]);
    });
  }

  for (const { line, status, printed, keys, reports } of jsonIn(folder, "outputs.json")) {
    test(`${line} gives the same ${printed ? "figures, " : ""}keys, files and columns`, async () => {
      const copy = copyOfFiles(folder);
      const ran = await command(copy, ...line.split(" "), "--json");
      expect(ran.status, ran.stderr).toBe(status);
      const json = JSON.parse(ran.stdout);
      expect(printed ? differences(printed, json) : missing(keys, keyPaths(json))).toEqual([]);

      const written = reportsIn(join(copy, "reports"));
      expect(missing(reports.files, written.files)).toEqual([]);
      for (const [file, columns] of Object.entries(reports.columns))
        expect(written.columns[file].slice(0, columns.length), file).toEqual(columns);
      for (const [file, paths] of Object.entries(reports.keys))
        expect(missing(paths === "as printed" ? keyPaths(printed) : paths, written.keys[file]), file).toEqual(
          [],
        );
    });
  }
});
