import type { Command } from "commander";
import { sayJson } from "./terminal.js";

export function addOdds(program: Command): void {
  program
    .command("odds")
    .description("show the exact distribution of plain dice")
    .argument("<expression...>", "such as 3d6, 4d6kh3, 'd6!', d6r1 or '2d6+9 >= 15'")
    .option("--json", "print JSON")
    // An expression may begin with a minus sign.
    .allowUnknownOption()
    .action(async (words: string[], { json }: { json?: boolean }) => {
      const { odds } = await import("../../analysis/odds/odds.js");
      const answer = odds(words.join(" "));
      if (json) sayJson(answer);
      else (await import("./histogram.js")).sayHistogram(answer);
    });
}
