import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isBatchIndex } from "../../report/batch-index.js";
import type { ReportSink } from "../../report/sink.js";
import { replaceFile } from "../files/temporary.js";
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
    writingTo(path, () => {
      refuseUsersPage(path);
      replaceFile(path, content);
    });
  },
});
