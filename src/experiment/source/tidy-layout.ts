/**
 * Undoes what copying from a page or a chat does to a file's layout, where that has only one meaning. Every
 * line keeps its number.
 */
export function tidyLayout(text: string, file: string): string {
  let tidied = text
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \u00a0]*(?:-[ \u00a0])?(?:[^:"'#\n]*:\u00a0)?/gm, (start) =>
      start.replace(/^[ \u00a0-]+|\u00a0$/g, (gap) => gap.replaceAll("\u00a0", " ")),
    );
  const fence = /^(\s*)```\w*(?=\n)/.exec(tidied);
  if (fence && tidied.trimEnd().endsWith("\n```")) {
    tidied = fence[1] + tidied.slice(fence[0].length, tidied.lastIndexOf("```"));
  }
  if (/\.json$/i.test(file)) return tidied.replace(/^[ \t]*\/\/.*/gm, "");
  // Tabs among spaces could stand for any depth, and are left for the parser to refuse.
  return /^\t* +\S/m.test(tidied) ? tidied : tidied.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}
