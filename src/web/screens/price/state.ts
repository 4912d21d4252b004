import type { PriceMethod } from "../../../analysis/price/results.js";
import { newQueue } from "../../../common/queue.js";
import { listed } from "../../../common/words.js";
import { Answer, LONG_WORK_DELAY } from "../../state/answer.js";
import { edit, files } from "../../state/files.js";
import { notify, notifyOf } from "../../state/notices.js";
import { choice } from "../../state/view.js";
import { call } from "../../workers/client.js";
import type { Wanted } from "./accept.js";

export const prices = new Answer("prices", LONG_WORK_DELAY);
export const method = choice<PriceMethod | undefined>(undefined);
export const round = choice(1);

const inTurn = newQueue();

/** Types fair prices in as the listed ones, as one step to undo. */
export function accept(wanted: readonly Wanted[]): void {
  async function write(): Promise<void> {
    const open = files.peek();
    if (!open) return;
    const { edits, unmet } = await call("acceptPrices", { files: open, wanted });
    await edit(edits);
    if (unmet.length > 0)
      notify({
        tone: "caution",
        text: `The price of ${listed(unmet)} is shared with something else, so type it in yourself.`,
      });
  }
  inTurn(write).catch(notifyOf);
}
