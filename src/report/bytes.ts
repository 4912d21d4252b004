const encoder = new TextEncoder();

export const utf8 = (text: string): Uint8Array => encoder.encode(text);

/** A buffer that grows, for many short pieces of text. Joining them as strings and then encoding is slower. */
export class ByteBuffer {
  #buffer = new Uint8Array(1 << 14);
  #length = 0;

  #roomFor(more: number): Uint8Array {
    if (this.#length + more > this.#buffer.length) {
      const larger = new Uint8Array(2 * (this.#length + more));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    return this.#buffer;
  }

  add(bytes: Uint8Array): this {
    this.#roomFor(bytes.length).set(bytes, this.#length);
    this.#length += bytes.length;
    return this;
  }

  /** Only for text that is all ASCII, such as a number. */
  ascii(text: string): this {
    const buffer = this.#roomFor(text.length);
    let at = this.#length;
    for (let index = 0; index < text.length; index++) buffer[at++] = text.charCodeAt(index);
    this.#length = at;
    return this;
  }

  /** Gives what was added, and starts afresh. */
  take(): Uint8Array {
    const taken = this.#buffer.slice(0, this.#length);
    this.#length = 0;
    return taken;
  }
}
