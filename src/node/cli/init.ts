import type { Command } from "commander";
import { say, sayJson } from "./terminal.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a short experiment to start from")
    .argument("<system>", 'a game, as "pointsmith systems" lists them')
    .argument("[file]", "the file to write, which must be new (default: SYSTEM.yaml)")
    .option("--json", "print JSON")
    .action(async (name: string, path: string | undefined, { json }: { json?: boolean }) => {
      const system = (await import("./reference.js")).systemNamed(name);
      const file = path ?? `${system.id}.yaml`;
      await (await import("../files/starter.js")).writeStarter(system, file);
      if (json) sayJson({ system: system.id, file });
      else say(`Wrote ${file}. Run it with: pointsmith run ${/^[\w./-]+$/.test(file) ? file : `"${file}"`}`);
    });
}
