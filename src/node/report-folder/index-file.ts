import { randomUUID } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isBatchIndex } from "../../report/batch-index.js";
import type { ReportSink } from "../../report/sink.js";
import { cannotWrite, writingTo } from "./failure.js";
import { entryAt } from "./manifest.js";

function refuseUsersPage(path: string): void {
  const present = entryAt(path);
  if (!present || (present.isFile() && isBatchIndex(readFileSync(path, "utf8")))) return;
  throw cannotWrite(
    path,
    "it is not an index that Pointsmith wrote. Move it away, or choose another folder with --out",
  );
}

/** The sink for a batch's index, which stands among the reports in `folder`. It replaces only an earlier index. */
export const indexSink = (folder: string): Pick<ReportSink, "write"> => ({
  write(name, content) {
    const path = join(folder, name);
    const temporary = join(folder, `.pointsmith-index-${randomUUID()}`);
    writingTo(path, () => {
      refuseUsersPage(path);
      try {
        writeFileSync(temporary, content);
        renameSync(temporary, path);
      } finally {
        rmSync(temporary, { force: true });
      }
    });
  },
});
