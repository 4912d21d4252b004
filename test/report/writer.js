// Writes a report in a process of its own: node writer.js FOLDER TEXT [END] [N].
// END is `exit` (just before the commit), `large` (adds a megabyte), or `kill` (before the Nth change on disk).
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { withReportFolder } from "../../dist/node/report-folder/report-folder.js";

const [folder, text, end, count] = process.argv.slice(2);

let left = Number(count);
for (const name of end === "kill" ? ["writeFileSync", "renameSync", "rmSync", "rmdirSync"] : []) {
  const change = fs[name];
  fs[name] = (...values) => {
    if (--left === 0) process.kill(process.pid, "SIGKILL");
    return change(...values);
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
} catch (error) {
  console.error(`${error.name}: ${error.message}`);
  process.exitCode = 2;
}
