import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";
import { inProject } from "./support/command.js";

const textOf = (path) => readFileSync(inProject(path), "utf8");
const stated = JSON.parse(textOf("package.json")).engines.node;
const { packages } = JSON.parse(textOf("package-lock.json"));

const librariesIn = (path) => [...textOf(path).matchAll(/^## (.+)@\d\S*$/gm)].map(([, name]) => name);

// semver.subset cannot see that ">=22" lies within "^22 || >=23", so versions are tried one by one.
const supported = Array.from(
  { length: 40 * 40 },
  (_, index) => `${Math.floor(index / 40)}.${index % 40}.0`,
).filter((version) => semver.satisfies(version, stated));

test("every runtime dependency runs on every version of Node that the package states", () => {
  const bundled = librariesIn("dist/licences.txt");
  const runtime = Object.entries(packages).filter(
    ([path, { dev, engines }]) =>
      (!dev || bundled.includes(path.split("node_modules/").at(-1))) && engines?.node,
  );
  expect(runtime.map(([path]) => path)).toContain("node_modules/piscina");
  expect(runtime.map(([path]) => path)).toContain("node_modules/commander");
  expect(supported).toContain(semver.minVersion(stated).version);
  const needingMore = runtime
    .filter(([, { engines }]) => !supported.every((version) => semver.satisfies(version, engines.node)))
    .map(([path, { engines }]) => `${path} needs ${engines.node}`);
  expect(needingMore).toEqual([]);
});

test.each([
  ["dist/licences.txt", ["vega", "vega-lite", "yaml", "@stdlib/random-base-mt19937"]],
  ["dist/workbench.html", ["vega", "vega-lite", "yaml", "preact", "@codemirror/view"]],
])("%s names the libraries that are bundled, and has their licences", (path, some) => {
  expect(librariesIn(path)).toEqual(expect.arrayContaining(some));
  expect(textOf(path)).toContain(textOf("node_modules/yaml/LICENSE").trim());
});

test("the README names the first supported version of each range", () => {
  const sentence = /needs \[Node\.js\].*?\. /.exec(textOf("README.md"))[0];
  for (const range of stated.split("||")) {
    const { major, minor } = semver.minVersion(range);
    expect(sentence).toContain(`${major}.${minor}`);
  }
});
