/** The part of saxen that is used here: it ships no types. */
declare module "saxen" {
  type Position = () => { readonly line: number };

  export class Parser {
    on(
      event: "openTag",
      handle: (
        name: string,
        attributes: () => Record<string, string>,
        decode: unknown,
        selfClosing: boolean,
        position: Position,
      ) => void,
    ): this;
    on(event: "closeTag", handle: () => void): this;
    on(event: "text" | "cdata", handle: (text: string) => void): this;
    on(event: "attention", handle: (text: string, decode: unknown, position: Position) => void): this;
    on(event: "error" | "warn", handle: (error: Error, position: Position) => void): this;
    parse(xml: string): void;
  }
}
