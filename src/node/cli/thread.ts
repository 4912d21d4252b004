// What the command's thread runs.

import { main } from "./program.js";

await main(process.argv);
