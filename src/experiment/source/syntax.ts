import { Composer, CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { InputError, type Problem } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { TOO_DEEP, TOO_MANY_VALUES } from "./source.js";

const QUOTE_IT = 'Put text that holds ": ", or begins with a sign such as @, % or *, in quotes.';

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: "Check the indentation, and that every { and [ is closed.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: "Check the indentation, and that each key has a colon and a space after it.",
  BLOCK_IN_FLOW: "Check for a missing comma or closing bracket.",
  BAD_SCALAR_START: QUOTE_IT,
};

/** A long file is counted before it is parsed, which takes far more time and memory. */
function checkCounts(text: string, file: string): void {
  if (text.length < 2 * LIMITS.yamlAliases) return;
  const refusal = (message: string) => new InputError([{ file, message }]);
  const counts = { aliases: 0, values: 0, depth: 0, lines: 0 };
  let isText = false;
  for (const lexeme of new Lexer().lex(text)) {
    const first = isText ? "" : lexeme[0];
    isText = lexeme === CST.SCALAR;
    if (first === "*" && ++counts.aliases > LIMITS.yamlAliases) {
      throw refusal(`there are too many aliases. The limit is ${LIMITS.yamlAliases} YAML aliases.`);
    }
    if (first === "[" || first === "{") counts.depth++;
    if (first === "]" || first === "}") counts.depth--;
    if (counts.depth > LIMITS.nesting) throw refusal(TOO_DEEP);
    // A value comes after one of these signs, or on a line of its own.
    if (first && ",-?[{".includes(first)) counts.values++;
    if (first === "\n") counts.lines++;
    if (counts.values > LIMITS.values) throw refusal(`${TOO_MANY_VALUES}.`);
    if (counts.lines > LIMITS.values)
      throw refusal(`there are too many lines. The limit is ${LIMITS.values} lines.`);
  }
}

/** A dash with nothing after it, as the value of a key on its line, or as a list's item between brackets. */
const LONE_DASH = /(?<=[:,[][ \t]*)-(?=[ \t]*(?:[,}\]#\n]|$))/y;

/** Cards print a dash for nothing, as in `ap: -`. YAML would refuse it as the start of a list, so it is made text. */
function* lexemesOf(text: string, offset: () => number): Generator<string> {
  let [previous, afterDash] = ["", false];
  for (const lexeme of new Lexer().lex(text)) {
    // Before a comma, the lexer gives the dash an empty value of its own.
    if (afterDash && (lexeme === CST.SCALAR || lexeme === "")) continue;
    LONE_DASH.lastIndex = offset();
    const isLone = lexeme === "-" && previous !== CST.SCALAR && LONE_DASH.test(text);
    afterDash = isLone || (afterDash && /^[ \t]+$/.test(lexeme));
    if (isLone) yield CST.SCALAR;
    yield lexeme;
    previous = lexeme;
  }
}

/** Parses YAML or JSON, with every scalar left as text. Throws an `InputError` for what is not well formed. */
export function parseDocument(
  text: string,
  file: string,
): { document: Document.Parsed; lineAt(offset: number): number } {
  checkCounts(text, file);
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const refusal = (offset: number, message: string) =>
    new InputError([{ file, line: lineAt(offset), message }]);

  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of lexemesOf(text, () => parser.offset)) {
      yield* parser.next(lexeme);
      // The stack also holds the document, and the scalar that is being read.
      if (parser.stack.length > LIMITS.nesting + 2) throw refusal(parser.offset, TOO_DEEP);
    }
    yield* parser.end();
  }

  const composer = new Composer({
    schema: "failsafe",
    uniqueKeys: false,
    merge: false,
    resolveKnownTags: false,
  });
  const all = [...composer.compose(tokens(), true, text.length)];
  const error = all.flatMap(({ errors }) => errors).sort((a, b) => a.pos[0] - b.pos[0])[0];
  if (error) throw new InputError([describeSyntax(error, text, { file, line: lineAt(error.pos[0]) })]);
  const [document, second] = all.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (!document)
    throw new InputError([
      { file, message: 'the file is empty. "pointsmith init" writes an experiment to start from.' },
    ]);
  if (second)
    throw refusal(
      second.range[0],
      'a second document begins here. A file holds one experiment: remove the "---", or split the file.',
    );
  return { document, lineAt };
}

/** Only the first error is worth showing: a parser that has lost its place finds many more that are not there. */
function describeSyntax(
  { code, message }: YAMLError,
  text: string,
  place: { file: string; line: number },
): Problem {
  const format = /\.json$/i.test(place.file) ? "JSON" : "YAML";
  const source = text.split("\n", place.line)[place.line - 1]?.trim().slice(0, 60);
  const found = source ? ` at "${source}"` : "";
  const cause = message.replace(/\.$/, "").slice(0, 200);
  return { ...place, message: `this is not valid ${format}${found}. ${cause}. ${ADVICE[code] ?? ""}`.trim() };
}
