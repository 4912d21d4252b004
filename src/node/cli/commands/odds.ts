import type { Command } from "../command.js";
import { JSON_FLAG } from "../flags.js";
import { printJson } from "../terminal/output.js";

export const ODDS: Command<[words: string[]], { readonly json?: boolean }> = {
  name: "odds",
  description: "show the exact distribution of plain dice",
  args: { "<expression...>": "such as 3d6, 4d6kh3, 'd6!', d6r1 or '2d6+9 >= 15'" },
  flags: { json: JSON_FLAG },
  argsMayBeNegative: true,

  async action([words], { json }) {
    const { odds } = await import("../../../analysis/odds/odds.js");
    const answer = odds(words.join(" "));
    if (json) printJson(answer);
    else (await import("../summaries/odds.js")).printOdds(answer);
  },
};
