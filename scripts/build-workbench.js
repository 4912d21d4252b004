// Makes dist/workbench.html. It has one script, which the page runs and then gives to its workers.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { licencesIn } from "./licences.js";

const root = fileURLToPath(new URL("..", import.meta.url));

const [{ output }] = await build({
  root,
  configFile: false,
  logLevel: "warn",
  build: {
    write: false,
    target: "es2023",
    lib: { entry: "src/web/main.ts", formats: ["iife"], name: "workbench", cssFileName: "workbench" },
  },
});

// HTML would change these, or end the script at them. They stand only in strings and patterns, where an escape means the same.
const script = output
  .find(({ type }) => type === "chunk")
  .code.replace(/<(?=\/script|!--)/gi, "\\x3c")
  .replaceAll("\0", "\\x00")
  .replace(/\r\n?/g, "\n");
const style = output.find(({ fileName }) => fileName.endsWith(".css")).source;
// The page is passed on by itself, so it carries them, in a comment that they must not end.
const licences = licencesIn(output).replace(/--(?=!?>)/g, "- -");

const POLICY = [
  "default-src 'none'",
  // The kernel is WebAssembly. This allows that, and not `eval`.
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  // For `pointsmith open`.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><rect width='24' height='24' rx='6' fill='%23b4500a'/>" +
  "<path d='M7 7h0M12 12h0M17 17h0' stroke='white' stroke-width='4.4' stroke-linecap='round'/></svg>";

mkdirSync(new URL("../dist/", import.meta.url), { recursive: true });
writeFileSync(
  new URL("../dist/workbench.html", import.meta.url),
  `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:image/svg+xml,${ICON}">
<title>Pointsmith</title>
<style>${style}</style>
</head>
<body>
<noscript>The workbench needs JavaScript. It sends nothing anywhere.</noscript>
<div id="app"></div>
<script>${script}</script>
</body>
<!--
${licences}-->
</html>
`,
);
