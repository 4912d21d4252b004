// Empties dist/, so that a file which has left the source is not shipped.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";

const dist = new URL("../dist/", import.meta.url);
rmSync(dist, { recursive: true, force: true });

// Users' scripts start the command from this path.
mkdirSync(new URL("cli/", dist), { recursive: true });
writeFileSync(new URL("cli/bin.js", dist), '#!/usr/bin/env node\nimport "../node/cli/bin.js";\n', {
  mode: 0o755,
});
