#!/usr/bin/env node

// A thread that is computing cannot hear a signal. So the command runs on a worker thread, and this thread only
// supervises: it prints for the command, and on Ctrl-C it stops the command and removes its temporary files.

import { Worker } from "node:worker_threads";
import { inBuild } from "../locations.js";
import type { Message, Request, Temporary, Terminals } from "../supervisor.js";
import { ProgressBar } from "./terminal/progress-bar.js";

const SIGNAL_STATUS = { SIGINT: 130, SIGTERM: 143 } as const;
const CANNOT_PRINT = 2;
const CRASHED = 70;
/** A thread stops within moments, unless it is waiting in a system call, as on a pipe that no one writes to. */
const MILLISECONDS_TO_STOP = 2000;

const bar = new ProgressBar();
const temporaries = new Map<string, Temporary>();
let thread: Worker | undefined;
let isStopping = false;

async function removeTemporaries(): Promise<void> {
  if (temporaries.size === 0) return;
  const { removeTemporary } = await import("../files/temporary.js");
  for (const temporary of temporaries.values()) removeTemporary(temporary);
  temporaries.clear();
}

async function stop(status: number, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  if (isStopping) return;
  isStopping = true;
  bar.clear();
  const outcome = await Promise.race([
    thread?.terminate(),
    new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_STOP, "stuck")),
  ]);
  await removeTemporaries();
  // `exit` would wait for the stuck thread, and the signal's default action does not.
  if (outcome === "stuck") process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(status);
}

function carryOut(request: Request, done: () => void): void {
  if (request.kind === "track") temporaries.set(request.temporary.path, request.temporary);
  if (request.kind === "untrack") temporaries.delete(request.temporary.path);
  if (isStopping) return;
  if (request.kind === "chdir") process.chdir(request.path);
  if (request.kind === "progress") request.progress ? bar.show(request.progress) : bar.clear();
  if (request.kind === "write") process[request.stream].write(request.chunk, done);
  else done();
}

function startThread(argv: string[]): Worker {
  const widthOf = ({ isTTY, columns }: NodeJS.WriteStream) => (isTTY ? columns || 80 : undefined);
  const pointsmithTerminals: Terminals = { stdout: widthOf(process.stdout), stderr: widthOf(process.stderr) };
  const worker = new Worker(inBuild("node/cli/thread.js"), {
    argv,
    workerData: { pointsmithTerminals },
  });
  worker.on("message", (message: Message) =>
    carryOut(message, () => message.wantsReply && worker.postMessage("done")),
  );
  worker.on("error", (error) => {
    bar.clear();
    console.error("error: Pointsmith itself failed. Please report this.\n", error);
    process.exitCode = CRASHED;
  });
  return worker.on("exit", (status) => {
    if (isStopping) return;
    bar.clear();
    process.exitCode ??= status;
    void removeTemporaries();
  });
}

for (const signal of ["SIGINT", "SIGTERM"] as const)
  process.on(signal, () => stop(SIGNAL_STATUS[signal], signal));

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The report is still wanted, so the run goes on.
    if (error.code === "EPIPE" || isStopping) return;
    if (stream === process.stdout) console.error(`error: cannot write to standard output: ${error.message}`);
    void stop(CANNOT_PRINT);
  });
}

const argv = process.argv.slice(2);
// These compute nothing, and are spared the start of a thread.
if ([undefined, "help", "--help", "-h", "--version", "-V"].includes(argv[0])) await import("./thread.js");
else thread = startThread(argv);
