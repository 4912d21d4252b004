import type { Command } from "commander";
import { sayJson } from "./terminal.js";

export function addSystems(program: Command): void {
  program
    .command("systems")
    .description("list the games, or show one game's fields, abilities, options, assumptions and armoury")
    .argument("[name]", "a game, such as wh40k-10e")
    .option("--json", "print JSON")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const { listSystems, sayReference, saySystems, systemNamed } = await import("./reference.js");
      if (name === undefined) return json ? sayJson({ systems: listSystems() }) : saySystems();
      const system = systemNamed(name);
      if (json) sayJson((await import("../../experiment/reference/describe.js")).describeSystem(system));
      else sayReference(system);
    });
}
