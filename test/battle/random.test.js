// AssemblyScript cannot import the project's random choices, so the kernel has its own. They must be the same.

import { expect, test } from "vitest";
import { newList } from "../../src/analysis/battle/kernel/platform.js";
import { Random as KernelRandom } from "../../src/analysis/battle/kernel/random.js";
import { Random } from "../../src/analysis/battle/play/random.js";
import { streamOf } from "../../src/engines/random/stream.js";

const WORDS = 4000;

function seeded() {
  const random = new Random();
  random.pool.seed(streamOf(1), 0);
  return random;
}

/** The host's and the kernel's, on the same words. */
function both() {
  const [source, kernel] = [seeded(), new KernelRandom(WORDS)];
  for (let word = 0; word < WORDS; word++) kernel.words.set(word, source.pool.next());
  return [seeded(), kernel];
}

// A third of all words are passed over for the largest.
test.each([1, 2, 6, 37, 22_000])("the kernel draws below %i as the host does", (bound) => {
  const [byHost, byKernel] = both().map((random) => [
    ...Array.from({ length: 1000 }, () => random.below(bound)),
    random.uniform(),
  ]);
  expect(byKernel).toEqual(byHost);
});

test("the kernel shuffles a part of a list as the host does, and leaves the rest", () => {
  const [host, kernel] = both();
  const items = Array.from({ length: 20 }, (_, place) => place);
  for (let end = 3; end <= items.length; end++) {
    const list = newList(items.length);
    for (const item of items) list.set(item, item);
    kernel.shuffle(list, 3, end);
    expect(items.map((place) => list.get(place))).toEqual(
      items.toSpliced(3, end - 3, ...host.shuffle(items.slice(3, end))),
    );
  }
});
