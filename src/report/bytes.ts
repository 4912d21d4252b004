import { NUMBER_BYTES, writeNumber } from "./number-bytes.js";

const encoder = new TextEncoder();

export const utf8 = (text: string): Uint8Array => encoder.encode(text);

/** Short pieces are copied four bytes at a time, and so may reach this far past their end. */
const OVERRUN = 3;

/** A short text that is written many times, as words of UTF-8. */
export class Piece {
  readonly length: number;
  readonly words: number[] = [];

  constructor(text: string) {
    const bytes = utf8(text);
    this.length = bytes.length;
    for (let at = 0; at < bytes.length; at++)
      this.words[at >> 2] = (this.words[at >> 2] ?? 0) | (bytes[at]! << (8 * (at & 3)));
  }
}

/** A buffer that grows, for many short pieces of text. Joining them as strings and then encoding is slower. */
export class ByteBuffer {
  length = 0;
  private bytes = new Uint8Array(64);
  private view = new DataView(this.bytes.buffer);
  private size = this.bytes.length;

  private makeRoom(more: number): void {
    if (this.length + more > this.size) this.grow(more);
  }

  private grow(more: number): void {
    this.size = 2 * (this.length + more);
    const larger = new Uint8Array(this.size);
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  add(bytes: Uint8Array): this {
    this.makeRoom(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  piece({ words, length }: Piece): this {
    this.makeRoom(length + OVERRUN);
    const { view, length: at } = this;
    for (let word = 0; word < words.length; word++) view.setInt32(at + 4 * word, words[word]!, true);
    this.length = at + length;
    return this;
  }

  /** As `String` writes it. */
  number(value: number): this {
    this.makeRoom(NUMBER_BYTES);
    this.length = writeNumber(this.view, this.length, value);
    return this;
  }

  /** Adds some of what a buffer holds, which may be this one. Its last piece or number left room to read on. */
  copy(source: ByteBuffer, from: number, to: number): this {
    const length = to - from;
    this.makeRoom(length + OVERRUN);
    const { view, length: at } = this;
    const read = source.view;
    for (let done = 0; done < length; done += 4)
      view.setInt32(at + done, read.getInt32(from + done, true), true);
    this.length = at + length;
    return this;
  }

  /** Gives what was added, and starts afresh. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }
}
