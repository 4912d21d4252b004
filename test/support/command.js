import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A folder that lasts for one test, with these files in it. A value that is no text is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pointsmith-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isSaved = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isSaved ? content : JSON.stringify(content));
  }
  return folder;
}

/** Runs a program to its end. The promise also has the `child`, for a test that interrupts it. */
export function ran(cwd, program, words) {
  const child = spawn(program, words, { cwd });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const ended = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...printed }));
  });
  return Object.assign(ended, { child });
}

/** Starts the built command in a folder, as a user would. It is for tests of signals, servers and games in code. */
export const pointsmithProcess = (cwd, ...words) =>
  ran(cwd, process.execPath, [inProject("dist/node/cli/bin.js"), ...words]);

async function runHere(cwd, words) {
  const { main } = await import("../../build/node/cli/program.js");
  const printed = { stdout: [], stderr: [] };
  const spies = Object.entries(printed).map(([stream, chunks]) =>
    vi.spyOn(process[stream], "write").mockImplementation((chunk, done) => {
      chunks.push(Buffer.from(chunk));
      done?.();
      return true;
    }),
  );
  const home = process.cwd();
  try {
    process.chdir(cwd);
    await main([process.execPath, "pointsmith", ...words]);
    const [stdout, stderr] = Object.values(printed).map((chunks) => Buffer.concat(chunks).toString());
    return { status: process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

let lastCommand = Promise.resolve();

/** Runs the built command in a folder, without the cost of a new process. Commands take turns, since they share this one's. */
export function pointsmith(cwd, ...words) {
  const run = () => runHere(cwd, words);
  lastCommand = lastCommand.then(run, run);
  return lastCommand;
}
