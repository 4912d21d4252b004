// The battle kernel is TypeScript that is also AssemblyScript, but for a few things that are put right here.

import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";

const FOLDER = new URL("../src/analysis/battle/kernel/", import.meta.url);

const read = (name) => readFileSync(new URL(name, FOLDER), "utf8").replaceAll("\r\n", "\n");

/** AssemblyScript has no imports of types alone, and names a module without its ending. */
const withPlainImports = (text) =>
  text.replace(/^(?:import|export) (?:type )?\{[^}]*\} from ".*";$/gm, (line) =>
    line.replace(/\btype /g, "").replace('.js"', '"'),
  );

/** Nothing is ever freed, so an object needs no header. */
const withPlainClasses = (text) => text.replace(/^export class /gm, "@unmanaged $&");

/** The host's methods become functions that the module imports. */
function asImports(text) {
  const [, imports, methods] = /^([\s\S]*)export interface Host \{([\s\S]*?)\n\}/.exec(text);
  return `${imports}export declare namespace host {${methods.replace(/^ {2}(\w+)\(/gm, '@external("host", "$1") function $1(')}\n}`;
}

/** A module with a function `newName` for each class that classes.ts lists. */
function constructorsIn(sources) {
  const modules = [...sources["classes.ts"].matchAll(/^export \{([^}]*)\} from "\.\/(.*)";$/gm)];
  for (const [, names, module] of modules) {
    const file = `${module}.ts`;
    for (const name of names.match(/\w+/g)) {
      const [, list] = new RegExp(`class ${name} \\{[\\s\\S]*?constructor\\(([\\s\\S]*?)\\) \\{`).exec(
        sources[file],
      );
      const parameters = list.replace(/\/\*\*[\s\S]*?\*\/|\b(?:readonly|public|private) /g, "");
      const values = [...parameters.matchAll(/(\w+):/g)].map(([, each]) => each);
      sources[file] +=
        `export function new${name}(${parameters}): ${name} { return new ${name}(${values}); }\n`;
    }
  }
  return sources["classes.ts"].replace(/^export \{[^}]*\}/gm, (list) => list.replace(/\b[A-Z]/g, "new$&"));
}

/** Each file's name and its text as AssemblyScript. */
export function battleKernelSources() {
  const names = readdirSync(FOLDER, { recursive: true })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => name.endsWith(".ts") && name !== "kernel-bytes.ts")
    .sort();
  const sources = Object.fromEntries(
    names.map((name) => [name, withPlainClasses(withPlainImports(read(name)))]),
  );
  sources["platform.ts"] = sources["assembly/platform.ts"];
  sources["host.ts"] = asImports(sources["host.ts"]);
  sources["classes.ts"] = constructorsIn(sources);
  sources["index.ts"] += "export function allocate(bytes: usize): usize { return __alloc(bytes); }\n";
  return sources;
}
