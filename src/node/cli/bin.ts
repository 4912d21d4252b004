#!/usr/bin/env node
import { main } from "./program.js";

// Ending the process stops the workers at once, and its exit handlers remove any half-written report.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The report is still wanted, so the run goes on.
    if (error.code === "EPIPE") return;
    if (stream === process.stdout) console.error(`error: cannot write to standard output: ${error.message}`);
    process.exit(2);
  });
}

await main(process.argv);
