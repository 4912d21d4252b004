// Prints how many times as fast as the baseline `dice` plays one workload, in a process that plays no other.
import { baselineRate, engineRate, MEAN_KILLS, medians, workload } from "./harness.js";

const [name] = process.argv.slice(2);
const experiment = await workload(name);
const { ratio } = await medians(async () => {
  const baseline = await baselineRate(name);
  return { ratio: (await engineRate(experiment, "dice", 200_000, MEAN_KILLS[name])) / baseline };
});
console.log(ratio);
