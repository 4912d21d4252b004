import { ByteBuffer, utf8 } from "./bytes.js";
import type { Chunk, ReportSink } from "./sink.js";

/**
 * Keeps a report's documents in memory.
 *
 * @example
 * const sink = new MemorySink();
 * await reportRun(experiment, scheduler, sink);
 * const page = new TextDecoder().decode(sink.documents().get("index.html"));
 */
export class MemorySink implements ReportSink {
  readonly #chunks = new Map<string, Uint8Array[]>();

  constructor(readonly drawPng?: ReportSink["drawPng"]) {}

  write(name: string, content: Chunk): void {
    this.stream(name)(content);
  }

  stream(name: string): (chunk: Chunk) => void {
    if (this.#chunks.has(name)) throw new Error(`The report has ${name} already.`);
    const chunks: Uint8Array[] = [];
    this.#chunks.set(name, chunks);
    return (chunk) => void chunks.push(typeof chunk === "string" ? utf8(chunk) : chunk);
  }

  /** The bytes of each document so far, by name. */
  documents(): Map<string, Uint8Array> {
    const joined = (chunks: readonly Uint8Array[]): Uint8Array =>
      chunks.reduce((buffer, chunk) => buffer.add(chunk), new ByteBuffer()).take();
    return new Map([...this.#chunks].map(([name, chunks]) => [name, joined(chunks)]));
  }
}
