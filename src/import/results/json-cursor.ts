import { utf16Of } from "../../common/encoding.js";
import { LIMITS } from "../../common/limits.js";
import type { ReadContext } from "../file-source.js";

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [...'"\\,:[]{}'].map(
  (sign) => sign.charCodeAt(0),
);

async function* textOf(file: string, { files, checkpoint }: ReadContext): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of files.read(file)) {
    await checkpoint();
    decoder ??= new TextDecoder(utf16Of(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
}

/**
 * Walks a JSON file of any size, holding one value at a time. It only finds where each value ends, and leaves
 * the parsing to `JSON.parse`. Throws a `SyntaxError` for what is not JSON.
 */
export class JsonCursor {
  readonly #chunks: AsyncGenerator<string, void>;
  #text = "";
  #at = 0;
  #depth = 0;
  #inString = false;

  constructor(file: string, context: ReadContext) {
    this.#chunks = textOf(file, context);
  }

  async close(): Promise<void> {
    await this.#chunks.return();
  }

  async #refill(): Promise<boolean> {
    const { value, done } = await this.#chunks.next();
    this.#at -= this.#text.length;
    this.#text = value ?? "";
    return !done;
  }

  /** The next character that is not a space; nothing at the end of the file. */
  async peek(): Promise<string> {
    do {
      for (; this.#at < this.#text.length; this.#at++) {
        const sign = this.#text.charAt(this.#at);
        if (sign > " ") return sign;
      }
    } while (await this.#refill());
    return "";
  }

  async #take(signs: string): Promise<string> {
    const sign = await this.peek();
    if (sign === "") throw new SyntaxError("it ends too soon");
    if (!signs.includes(sign)) throw new SyntaxError(`found ${sign}, expected ${[...signs].join(" or ")}`);
    this.#at++;
    return sign;
  }

  /** Moves to the sign after the value, and says whether that is in this chunk. */
  #scan(): boolean {
    const text = this.#text;
    let [at, depth, inString] = [this.#at, this.#depth, this.#inString];
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) inString = !inString;
      else if (inString) at += code === BACKSLASH ? 1 : 0;
      else if (code === OPEN_LIST || code === OPEN_MAP) depth++;
      else if (code === CLOSE_LIST || code === CLOSE_MAP) {
        if (depth === 0) break;
        depth--;
      } else if (depth === 0 && (code === COMMA || code === COLON)) break;
    }
    [this.#at, this.#depth, this.#inString] = [at, depth, inString];
    return at < text.length;
  }

  async value(): Promise<unknown> {
    let [text, start] = ["", this.#at];
    while (!this.#scan()) {
      text += this.#text.slice(start);
      start = 0;
      if (text.length > LIMITS.savedValueLength)
        throw new SyntaxError(`one value is past the limit of ${LIMITS.savedValueLength} characters`);
      if (!(await this.#refill())) throw new SyntaxError("it ends too soon");
    }
    return JSON.parse(text + this.#text.slice(start, this.#at));
  }

  async *#members(open: string, close: string): AsyncGenerator<void> {
    await this.#take(open);
    if ((await this.peek()) === close) await this.#take(close);
    else {
      do yield;
      while ((await this.#take(`,${close}`)) === ",");
    }
  }

  /** The keys of the map that comes next. After each, the caller reads its value. */
  async *keys(): AsyncGenerator<string> {
    for await (const _ of this.#members("{", "}")) {
      const key = String(await this.value());
      await this.#take(":");
      yield key;
    }
  }

  /** The items of the list that comes next. */
  async *items(): AsyncGenerator<unknown> {
    for await (const _ of this.#members("[", "]")) yield await this.value();
  }
}
