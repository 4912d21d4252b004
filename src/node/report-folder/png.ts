import { fileURLToPath } from "node:url";
import { PNG_SCALE } from "../../report/charts/theme.js";
import { inPackage } from "../locations.js";

/** Liberation Sans has the widths by which charts are laid out, and covers Latin, Greek and Cyrillic. */
const FONT_FILES = ["Regular", "Bold"].map((weight) =>
  fileURLToPath(inPackage(`fonts/LiberationSans-${weight}.ttf`)),
);

const MAY_NEED_ANOTHER_FONT = /[^\n -\u017f–—‘’“”…−]/;

/** The machine's own fonts are slow to load, so by default they are used only for text that may need them. */
export async function drawPng(
  svg: string,
  loadSystemFonts = MAY_NEED_ANOTHER_FONT.test(svg),
): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const font = { fontFiles: FONT_FILES, loadSystemFonts };
  return (
    await renderAsync(svg, { font, fitTo: { mode: "zoom", value: PNG_SCALE }, logLevel: "off" })
  ).asPng();
}
