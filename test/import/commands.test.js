import { spawn, spawnSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { folderOf } from "./support.js";

const BIN = fileURLToPath(new URL("../../dist/node/cli/bin.js", import.meta.url));
const guns = (shots) => `Name,Range,Type,S\nRifle,24,Assault ${shots},4\n`;
const SCOUT = "Name,BS,T,W,Weapons\nScout,4+,4,9,Rifle\n";

it("imports to standard output, as JSON, or to a file that runs", () => {
  const cwd = folderOf({
    "guns.csv": `${guns(2)},6,Pistol 1,3\n`,
    "units.csv": SCOUT,
    "mine.yaml": "title: Mine\n",
  });
  const pointsmith = (...words) => spawnSync(process.execPath, [BIN, ...words], { cwd, encoding: "utf8" });
  const importing = (...flags) => pointsmith("import", "guns.csv", "units.csv", ...flags);

  const { stdout, stderr } = importing();
  expect(stdout).toContain("  Rifle: { range: 24, type: Assault 2, strength: 4 }\n");
  expect(stderr).toMatch(
    /^Read 1 unit and 1 weapon\.\nSkipped 1:\n {2}1 with no name:\n {4}row 3: guns.csv, row 3/,
  );
  expect(JSON.parse(importing("--json").stdout).units.Scout).toMatchObject({ models: 1, bs: 4 });

  expect(importing("--out", "army.yaml")).toMatchObject({ status: 0, stdout: "" });
  // Two shots, of which half hit and half of those wound.
  const { results } = JSON.parse(pointsmith("run", "army.yaml", "--json", "--engine", "exact").stdout);
  expect(results[0].damage.mean).toBeCloseTo(0.5, 12);

  expect(importing("--out", "mine.yaml").status).toBe(2);
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toBe("title: Mine\n");
});

it("runs again on each save under --watch, and survives bad ones", async () => {
  const experiment = (sheet) => `system: wh40k-9e\nengine: exact\nweapons: ${sheet}\nunits: units.csv\n`;
  const cwd = folderOf({ "army.yaml": "system: [", "guns.csv": guns(2), "units.csv": SCOUT });
  const child = spawn(process.execPath, [BIN, "run", "army.yaml", "--watch", "--json"], { cwd });
  onTestFinished(() => child.kill());
  const seen = { stdout: "", stderr: "" };
  for (const name of Object.keys(seen)) child[name].on("data", (chunk) => (seen[name] += chunk));

  /** Does something, and waits for a run that shows this on one stream. */
  async function after(act, stream, pattern) {
    Object.assign(seen, { stdout: "", stderr: "" });
    act();
    await vi.waitFor(
      () =>
        expect([seen[stream], seen.stderr]).toEqual([
          expect.stringMatching(pattern),
          expect.stringContaining("Watching"),
        ]),
      20_000,
    );
  }
  const save = (name, text) => () => writeFileSync(join(cwd, name), text);
  const saveByRename = (name, text) => () => {
    save("swap", text)();
    renameSync(join(cwd, "swap"), join(cwd, name));
  };
  const showing = (shots) => new RegExp(`"type":"Assault ${shots}"`);

  await after(() => {}, "stderr", /not valid YAML/);
  await after(save("army.yaml", experiment("guns.csv")), "stdout", showing(2));
  await after(saveByRename("guns.csv", guns(3)), "stdout", showing(3));
  await after(saveByRename("guns.csv", guns("x")), "stderr", /guns.csv, row 2, column C/);
  await after(save("guns.csv", guns(4)), "stdout", showing(4));
  await after(
    saveByRename("army.yaml", experiment("other.csv")),
    "stderr",
    /other.csv: there is no such file/,
  );
  await after(save("other.csv", guns(5)), "stdout", showing(5));
  expect(child.exitCode).toBeNull();
});
