// A bundle holds copies of libraries, whose licences ask to go wherever a copy goes.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/;
const LICENCE_FILE = /^(licen[cs]e|notice)/i;

function packageIn(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return { title: `${name}@${version}`, text: files.sort().map(read).join("\n").trim() || license };
}

/** The libraries in a bundler's output, with their licences. Those with the same text stand together. */
export function licencesIn(output) {
  const modules = output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => !id.startsWith("\0"));
  const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[1] ?? []));
  const titlesByText = new Map();
  for (const { title, text } of [...folders].sort().map(packageIn))
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  const sections = [...titlesByText].map(
    ([text, titles]) => `${titles.map((title) => `## ${title}\n`).join("")}\n${text}\n`,
  );
  return ["Pointsmith includes these libraries, each under its own licence.\n", ...sections].join("\n");
}
