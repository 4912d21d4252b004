import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** Starts the browser that the CHROMIUM setting names, or else the first on the PATH. */
export function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    NAMES.map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath)
    throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-sync"] });
}

/** Runs in a page. It names each chart label that is cut off or that overlaps another, as the browser draws them. */
export function badLabels() {
  const corners = (text) => {
    const { x, y, width, height } = text.getBBox();
    // A text's box is a little higher than its letters.
    const [top, bottom] = [y + 2, y + height - 2];
    return [
      [x, top],
      [x + width, top],
      [x + width, bottom],
      [x, bottom],
    ].map((point) => new DOMPoint(...point).matrixTransform(text.getScreenCTM()));
  };
  const hasSeparatingEdge = (box, other) =>
    box.some((from, index) => {
      const to = box[(index + 1) % 4];
      return other.every(({ x, y }) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) <= 0);
    });
  return [...document.querySelectorAll("figure svg")].flatMap((svg) => {
    const { left, right, top, bottom } = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text")]
      .filter((text) => text.textContent && text.getAttribute("opacity") !== "0")
      .map((text) => ({ name: text.textContent, box: corners(text) }));
    return labels.flatMap(({ name, box }, index) => [
      ...(box.some(({ x, y }) => x < left || x > right || y < top || y > bottom) ? [`cut off: ${name}`] : []),
      ...labels
        .slice(0, index)
        .filter((other) => !hasSeparatingEdge(box, other.box) && !hasSeparatingEdge(other.box, box))
        .map((other) => `overlap: ${name} | ${other.name}`),
    ]);
  });
}
