/** At twice the size, to be sharp in print. */
export async function drawPng(svg: string): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  return (await renderAsync(svg, { fitTo: { mode: "zoom", value: 2 }, logLevel: "off" })).asPng();
}
