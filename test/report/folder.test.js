import { execFile, spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/common/errors.js";
import { withReportFolder } from "../../src/node/report-folder/report-folder.js";
import { contents, put, scratch } from "./scratch.js";

const WRITER = fileURLToPath(new URL("writer.js", import.meta.url));
const onWindows = process.platform === "win32";
const reportOf = (text) => ({ "index.html": text, [`charts/${text}.svg`]: text });
const USERS = { "notes.txt": "mine", "charts/sketch.svg": "mine", "drafts/deep/a.yaml": "mine" };

const write = (folder, files) =>
  withReportFolder(folder, {}, (sink) => {
    for (const [name, text] of Object.entries(files)) sink.write(name, text);
  });

/** Starts a report, does `work`, and then fails. */
async function abandon(folder, work = () => {}) {
  const failure = new Error("The analysis failed.");
  const writing = withReportFolder(folder, {}, (sink) => {
    work(sink);
    throw failure;
  });
  await expect(writing).rejects.toBe(failure);
}

async function withOldReport() {
  const parent = scratch();
  const folder = join(parent, "army");
  await write(folder, reportOf("old"));
  put(folder, USERS);
  return { parent, folder };
}

function expectOnly({ parent, folder }, text) {
  expect(contents(folder)).toEqual({ ...reportOf(text), ...USERS });
  expect(readdirSync(parent)).toEqual(["army"]);
}

describe("replacing a report", () => {
  test("removes the old report's files and keeps the user's", async () => {
    const place = await withOldReport();
    await write(place.folder, reportOf("new"));
    expectOnly(place, "new");
  });

  test("changes nothing before the commit, or when abandoned", async () => {
    const place = await withOldReport();
    await abandon(place.folder, (sink) => {
      sink.stream("index.html")("new");
      expect(contents(place.folder)["index.html"]).toBe("old");
    });
    expectOnly(place, "old");
  });

  test("keeps the user's empty folders and links, and follows a link to the report", async () => {
    const { parent, folder } = await withOldReport();
    mkdirSync(join(folder, "empty"));
    symlinkSync(join(folder, "drafts"), join(folder, "shortcut"), "junction");
    symlinkSync(folder, join(parent, "link"), "junction");
    await write(join(parent, "link"), reportOf("new"));
    expect(contents(folder)["index.html"]).toBe("new");
    expect(readdirSync(join(folder, "empty"))).toEqual([]);
    expect(lstatSync(join(folder, "shortcut")).isSymbolicLink()).toBe(true);
    expect(lstatSync(join(parent, "link")).isSymbolicLink()).toBe(true);
  });

  test("a manifest cannot lead outside the folder", async () => {
    const { parent, folder } = await withOldReport();
    put(parent, { "outside/keep.txt": "mine" });
    symlinkSync(join(parent, "outside"), join(folder, "link"), "junction");
    const files = [
      "index.html",
      "../outside/keep.txt",
      join(parent, "outside/keep.txt"),
      "link/keep.txt",
      "drafts",
      7,
    ];
    put(folder, { ".pointsmith-report.json": JSON.stringify({ files }) });
    await write(folder, reportOf("new"));
    expect(contents(join(parent, "outside"))).toEqual({ "keep.txt": "mine" });
    expect(contents(folder)).toMatchObject(USERS);
  });

  test.each([
    ["index.html", { "index.html": "mine" }],
    ["index.html", { "index.html": "mine", ".pointsmith-report.json": "{ broken" }],
    ["charts/new.svg", { "charts/new.svg": "mine" }],
    ["charts", { charts: "mine" }],
  ])("refuses to overwrite a user's %s", async (name, files) => {
    const parent = scratch();
    put(join(parent, "army"), files);
    await expect(write(join(parent, "army"), reportOf("new"))).rejects.toThrow(`it would replace ${name},`);
    expect(contents(parent)).toEqual({ [`army/${name}`]: "mine" });
  });

  test("takes no name that could leave the folder", async () => {
    await abandon(join(scratch(), "army"), (sink) => {
      for (const name of ["../a.csv", "/a.csv", "charts/../../a.csv", "..\\a.csv"])
        expect(() => sink.write(name, "")).toThrow("plain name");
    });
  });

  test("finds a user's file in the way of a stream before the work is done", async () => {
    const { folder } = await withOldReport();
    await abandon(folder, (sink) => {
      expect(() => sink.stream("notes.txt")).toThrow("it would replace notes.txt,");
    });
  });
});

describe("under strain", () => {
  test("a destination that cannot be made is bad input, with its path and cause", async () => {
    const parent = scratch();
    put(parent, { file: "mine" });
    for (const folder of [join(parent, "file"), join(parent, "file", "army")]) {
      const error = await write(folder, {}).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toContain(`${folder}: cannot write the report here: a file`);
    }
  });

  test.skipIf(onWindows || process.getuid() === 0)("a read-only destination is refused", async () => {
    const place = await withOldReport();
    chmodSync(place.folder, 0o555);
    await expect(write(place.folder, reportOf("new"))).rejects.toThrow("permission is denied");
    chmodSync(place.folder, 0o755);
    expectOnly(place, "old");
  });

  test.skipIf(onWindows)("running out of room leaves the previous report whole", async () => {
    const place = await withOldReport();
    const limited = [
      "-c",
      'ulimit -f 64; exec "$@"',
      "sh",
      process.execPath,
      WRITER,
      place.folder,
      "new",
      "large",
    ];
    const { stderr } = spawnSync("sh", limited, { encoding: "utf8" });
    expect(stderr).toContain(
      `InputError: ${place.folder}: cannot write the report here: a file would be larger`,
    );
    expectOnly(place, "old");
  });

  test("an exit, as on Ctrl-C, removes what was staged", async () => {
    const place = await withOldReport();
    expect(spawnSync(process.execPath, [WRITER, place.folder, "new", "exit"]).status).toBe(130);
    expectOnly(place, "old");
  });

  test("a kill before any change on disk loses nothing, and the next run tidies up", async () => {
    const seen = [];
    for (let change = 1, killed = true; killed; change++) {
      const place = await withOldReport();
      killed = spawnSync(process.execPath, [WRITER, place.folder, "new", "kill", change]).status !== 0;
      const left = existsSync(place.folder) ? contents(place.folder) : undefined;
      const text = left?.["index.html"] ?? "old";
      if (left) expect({ ...USERS, ...left }).toEqual({ ...reportOf(text), ...USERS });
      await abandon(place.folder);
      expectOnly(place, text);
      seen.push(left ? text : "between");
    }
    // The folder is away only between the two renames of the swap.
    expect(seen.join(" ")).toMatch(/^(old )+between( new)+$/);
  });

  test("runs into one folder at once never mix their files", async () => {
    const place = await withOldReport();
    const texts = ["a", "b", "c", "d"];
    await Promise.all([
      ...texts.map((text) => promisify(execFile)(process.execPath, [WRITER, place.folder, text])),
      ...texts.map((text) => write(place.folder, reportOf(text + text))),
    ]);
    const winner = contents(place.folder)["index.html"];
    expect(winner).not.toBe("old");
    expectOnly(place, winner);
  });
});
