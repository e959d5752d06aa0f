import type { CallArguments, Expression, Keyword } from "./ast.ts";
import { atComprehension, comprehension } from "./atoms.ts";
import { expression, starred, walrus } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { describe } from "./targets.ts";

function keywordArgument(parser: Parser): Keyword {
  const first = parser.token;
  const name = parser.name();
  parser.expect("=");
  if (parser.at(",") || parser.at(")")) {
    throw parser.problemSince(12, "expected argument value expression", first);
  }
  const value = expression(parser);
  if (atComprehension(parser)) {
    const hint = "invalid syntax. Maybe you meant '==' or ':=' instead of '='?";
    throw parser.problemSince(10, hint, first);
  }
  return { name, value };
}

function positionalArgument(parser: Parser, isFirst: boolean): Expression {
  const value = starred(parser, walrus, expression);
  if (parser.at("=")) {
    const description = describe(value, parser.minor);
    if (parser.minor >= 10 && /^[A-Z]/.test(description)) {
      throw parser.problem(`cannot assign to ${description}`, value);
    }
    const message = 'expression cannot contain assignment, perhaps you meant "=="?';
    throw parser.problem(message, value, { unsure: value.kind === "Starred" });
  }
  if (!atComprehension(parser)) return value;
  const generator = parser.finish(value, comprehension(parser, "Generator", { value }));
  if (isFirst && !parser.at(",")) return generator;
  throw parser.problem("Generator expression must be parenthesized", value);
}

/** Everything after the opening parenthesis of a call. */
export function callArguments(parser: Parser): CallArguments {
  const args: Expression[] = [];
  const keywords: Keyword[] = [];
  let misplaced: string | undefined;
  while (!parser.at(")")) {
    if (parser.accept("**")) {
      keywords.push({ value: expression(parser) });
    } else if (parser.token.kind === "name" && parser.peek().text === "=") {
      keywords.push(keywordArgument(parser));
    } else {
      const value = positionalArgument(parser, args.length + keywords.length === 0);
      const unpacking = keywords.some(({ name }) => name === undefined) ? " unpacking" : "";
      if (value.kind === "Starred" && unpacking) {
        throw parser.problem(
          "iterable argument unpacking follows keyword argument unpacking",
          value,
        );
      }
      if (value.kind !== "Starred" && keywords.length) {
        misplaced ??= `positional argument follows keyword argument${unpacking}`;
      }
      args.push(value);
    }
    if (!parser.accept(",")) break;
  }
  if (misplaced) throw parser.problem(misplaced);
  parser.expect(")");
  return { args, keywords };
}
