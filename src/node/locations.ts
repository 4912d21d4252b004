// The bundle keeps this code one folder below its top, as the compiled modules do. Some tests run it from its source.
const BUILD = new URL(import.meta.url.endsWith(".ts") ? "../../build/" : "../", import.meta.url);

/** A file of the running build, such as a thread's script. */
export const inBuild = (path: string): URL => new URL(path, BUILD);

/** A file that ships with the package. */
export const inPackage = (path: string): URL => new URL(`../${path}`, BUILD);
