import { Composer, type CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { InputError, type Problem } from "../errors.js";
import { TOO_DEEP } from "../experiment/source.js";
import { LIMITS } from "../limits.js";

const QUOTE_IT = 'Put text that holds ": ", or begins with a sign such as @, % or *, in quotes.';

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: "Check the indentation, and that every { and [ is closed.",
  BLOCK_AS_IMPLICIT_KEY: `Check the indentation. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: "Check the indentation, and that each key has a colon and a space after it.",
  BLOCK_IN_FLOW: "Check for a missing comma or closing bracket.",
  BAD_SCALAR_START: QUOTE_IT,
};

/** Parses YAML or JSON, with every scalar left as text. Throws an `InputError` for what is not well formed. */
export function parseDocument(
  text: string,
  file: string,
): { document: Document.Parsed; lineAt(offset: number): number } {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const refusal = (offset: number, message: string) =>
    new InputError([{ file, line: lineAt(offset), message }]);

  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    let aliases = 0;
    let previous = "";
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document, and the scalar that is being read.
      if (parser.stack.length > LIMITS.nesting + 2) throw refusal(parser.offset, TOO_DEEP);
      if (lexeme[0] === "*" && previous !== "\x1f" && ++aliases > LIMITS.yamlAliases) {
        throw refusal(
          parser.offset,
          `there are too many aliases. The limit is ${LIMITS.yamlAliases} YAML aliases.`,
        );
      }
      previous = lexeme;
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
