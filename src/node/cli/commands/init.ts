import type { Command } from "../command.js";
import { JSON_FLAG } from "../flags.js";
import { printJson, printLine } from "../terminal/output.js";

export const INIT: Command<[system: string, file?: string], { readonly json?: boolean }> = {
  name: "init",
  description: "write a short experiment to start from",
  args: {
    "<system>": 'a game, as "pointsmith systems" lists them',
    "[file]": "the file to write, which must be new (default: SYSTEM.yaml)",
  },
  flags: { json: JSON_FLAG },

  async action([name, path], { json }) {
    const system = (await import("../summaries/systems.js")).systemNamed(name);
    const file = path ?? `${system.id}.yaml`;
    await (await import("../../files/starter.js")).writeStarter(system, file);
    if (json) printJson({ system: system.id, file });
    else
      printLine(`Wrote ${file}. Run it with: pointsmith run ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}`);
  },
};
