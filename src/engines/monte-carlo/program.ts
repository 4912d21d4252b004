// Writes a compiled plan into the kernel's memory, as `layout.ts` describes it.

import { obtain } from "../../common/maps.js";
import { aliasOf, columnBits } from "./alias.js";
import type { CompiledPlan, CompiledStep } from "./compile.js";
import type { Kernel } from "./kernel-interface.js";
import { COUNT_BITS, ORDER_BYTES, PROGRAM } from "./layout.js";
import { asPassOrFail, bytesOfPasses, type PassOrFail, writePasses } from "./pass-or-fail.js";

/** Fewer copies than this are not worth counting. */
const FEWEST_COUNTED = 3;
const MOST_COUNTED = (1 << COUNT_BITS) - 1;

/** One draw from a step's alias tables, or several copies of a step whose passes are counted. */
export type Order = CompiledStep | { readonly step: PassOrFail; readonly copies: number };

export function ordersOf({ program, numbers }: CompiledPlan<unknown>): Order[] {
  const orders: Order[] = [];
  const known = new Map<CompiledStep, PassOrFail | null>();
  for (let at = 0; at < program.length; ) {
    const compiled = program[at]!;
    let copies = 1;
    while (copies < MOST_COUNTED && program[at + copies] === compiled) copies++;
    const step =
      copies >= FEWEST_COUNTED && obtain(known, compiled, () => asPassOrFail(compiled, numbers) ?? null);
    if (step) orders.push({ step, copies });
    else for (let copy = 0; copy < copies; copy++) orders.push(compiled);
    at += copies;
  }
  return orders;
}

function writeStep(
  words: Int32Array,
  address: number,
  compiled: CompiledStep,
  numbers: readonly number[],
): void {
  const toMarks = compiled.events === 0 ? 0 : compiled.bytes / 8;
  for (let from = 0; from < compiled.rows.length; from++) {
    const row = compiled.rows[from];
    if (!row) continue;
    const alias = aliasOf(row);
    const { states, marks } = row;
    // A row with fewer columns than the widest of its step repeats each of them, which leaves every threshold true.
    const copies = 1 << (compiled.bits - columnBits(states.length));
    let at = address / 4 + (from << (compiled.bits + 1));
    for (let column = 0; column < alias.length; column += 3) {
      const below = alias[column + 1]!;
      const above = alias[column + 2]!;
      const aboveState = numbers[states[above]!]!;
      const pair = (aboveState << 16) | (aboveState ^ numbers[states[below]!]!);
      for (let copy = 0; copy < copies; copy++, at += 2) {
        words[at] = alias[column]!;
        words[at + 1] = pair;
        if (toMarks === 0) continue;
        words[at + toMarks] = marks ? marks[below]! : 0;
        words[at + toMarks + 1] = marks ? marks[above]! : 0;
      }
    }
  }
}

/** Writes the orders, and from `firstTable` on their tables. It gives the kernel's memory. */
export function writeProgram(
  kernel: Kernel,
  orders: readonly Order[],
  numbers: readonly number[],
  firstTable: number,
): Int32Array {
  const addresses = new Map<CompiledStep | PassOrFail, number>();
  let end = firstTable;
  for (const order of orders) {
    const step = "copies" in order ? order.step : order;
    if (addresses.has(step)) continue;
    addresses.set(step, end);
    end += "next" in step ? bytesOfPasses(step) : step.bytes;
  }
  const words = kernel.memory(end);
  for (const [step, address] of addresses) {
    if ("next" in step) writePasses(words, address, step);
    else writeStep(words, address, step, numbers);
  }
  for (const [place, order] of orders.entries()) {
    const at = (PROGRAM + place * ORDER_BYTES) / 4;
    const isCounted = "copies" in order;
    words[at] = addresses.get(isCounted ? order.step : order)!;
    words[at + 1] = isCounted ? order.step.first : order.bits;
    words[at + 2] = isCounted ? order.step.width : order.events === 0 ? 0 : order.bytes / 2;
    words[at + 3] = isCounted ? order.copies : 0;
  }
  return words;
}
