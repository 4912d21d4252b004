import type { Command } from "commander";
import { OPTION_KINDS } from "../../analysis/duel/options.js";
import { PRICE_METHODS, type PriceMethod } from "../../analysis/price/results.js";
import { choice } from "../../fields/kinds.js";
import { addCommonFlags, addOnlyAndWatch, type CommonFlags, parseAs } from "./options.js";
import { fail } from "./status.js";

export interface PriceFlags extends CommonFlags {
  readonly method?: PriceMethod;
  readonly budget?: number;
  readonly only?: readonly string[];
  readonly stats: boolean;
  readonly watch?: boolean;
}

export function addPrice(program: Command): void {
  const command = program
    .command("price")
    .description("give each unit or weapon a fair price, and a verdict on its listed one")
    .argument("<file>", "an experiment")
    .option(
      "--method <method>",
      "estimate (default), or fights: slower, and closer to play",
      parseAs(choice(PRICE_METHODS)),
    )
    .option(
      "--budget <points>",
      "each side's points in fights (default: 5 times the dearest unit)",
      parseAs(OPTION_KINDS.budget),
    )
    .option("--no-stats", "skip pricing each stat and trying each ability");
  addOnlyAndWatch(addCommonFlags(command)).action(async (file: string, flags: PriceFlags) => {
    const { runPrice } = await import("./price-run.js");
    const once = (onFile?: (path: string) => void) =>
      runPrice(file, flags, onFile).catch((error) => fail(error, file));
    await (flags.watch ? (await import("./watch.js")).watch(once) : once());
  });
}
