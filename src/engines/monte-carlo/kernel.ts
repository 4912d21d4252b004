import { moduleFrom } from "../../common/webassembly.js";
import { KERNEL_BASE64 } from "./kernel-bytes.js";
import type { Kernel } from "./kernel-interface.js";
import { portableKernel } from "./portable-kernel.js";

export interface SimdKernel extends Kernel {
  /** Makes one random word for each lane, this many times, and does nothing with them. */
  generate(batches: number): void;
}

const PAGE = 65_536;

/** The WebAssembly SIMD kernel, if this JavaScript engine can run it. */
export function simdKernel(): SimdKernel | undefined {
  const compiled = moduleFrom(KERNEL_BASE64);
  if (!compiled) return undefined;
  const { exports } = new WebAssembly.Instance(compiled);
  const memory = exports.memory as WebAssembly.Memory;
  let words = new Int32Array(memory.buffer);
  return {
    memory(size) {
      if (size > words.byteLength) {
        memory.grow(Math.ceil((size - words.byteLength) / PAGE));
        words = new Int32Array(memory.buffer);
      }
      return words;
    },
    play: exports.play as Kernel["play"],
    generate: exports.generate as SimdKernel["generate"],
  };
}

const kernels: { simd?: Kernel; portable?: Kernel } = {};

/** This thread's kernel: the SIMD one if it is wanted and can run, or else the portable one. */
export function kernelFor(simd: boolean): Kernel {
  if (simd) {
    kernels.simd ??= simdKernel() ?? kernelFor(false);
    return kernels.simd;
  }
  kernels.portable ??= portableKernel();
  return kernels.portable;
}
