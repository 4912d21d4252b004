// Writes a report in a process of its own: node writer.js FOLDER TEXT [END] [N].
// END is `exit` (just before the commit), `large` (adds a megabyte), `kill` (before the Nth change on disk), or
// `overtaken` (it writes the index too, and another run comes and goes just before its index is in place).
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { updateIndex } from "../../build/node/report-folder/index-file.js";
import { withReportFolder } from "../../build/node/report-folder/report-folder.js";

const [folder, text, end, count] = process.argv.slice(2);

let left = Number(count);
for (const name of end === "kill" ? ["writeFileSync", "renameSync", "rmSync", "rmdirSync"] : []) {
  const change = fs[name];
  fs[name] = (...values) => {
    if (--left === 0) process.kill(process.pid, "SIGKILL");
    return change(...values);
  };
}
if (end === "overtaken") {
  const { renameSync } = fs;
  const other = join(dirname(folder), "quick");
  fs.renameSync = (from, to) => {
    if (to.endsWith("index.html") && !fs.existsSync(other))
      execFileSync(process.execPath, [process.argv[1], other, "quick", "listed"]);
    renameSync(from, to);
  };
}
syncBuiltinESMExports();

try {
  await withReportFolder(folder, {}, (sink) => {
    sink.write("index.html", text);
    sink.write(`charts/${text}.svg`, text);
    if (end === "large") sink.stream("rows.csv")(new Uint8Array(2 ** 20));
    if (end === "exit") process.exit(130);
  });
  if (end === "overtaken" || end === "listed") updateIndex(dirname(folder));
} catch (error) {
  console.error(`${error.name}: ${error.message}`);
  process.exitCode = 2;
}
