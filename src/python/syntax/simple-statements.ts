import type { BinaryOperator } from "../protocols/operator-tables.ts";
import type { Alias, Expression, Statement, StatementBody } from "./ast.ts";
import { assignedValue, expression, expressionList, startsExpression } from "./expressions.ts";
import { typeParameters } from "./parameters.ts";
import type { Parser } from "./parser.ts";
import { checkTarget, describe, invalidPart, isSingleTarget } from "./targets.ts";
import { rejectStrayAssignment } from "./targets.ts";

const AUGMENTED = /^(?:[-+*/%&|^@]|\*\*|\/\/|<<|>>)=$/;

export function commaSeparated<T>(parser: Parser, rule: (parser: Parser) => T): T[] {
  const items = [rule(parser)];
  while (parser.accept(",")) items.push(rule(parser));
  return items;
}

function dottedName(parser: Parser): string {
  let name = parser.name();
  while (parser.accept(".")) name += `.${parser.name()}`;
  return name;
}

function aliased(parser: Parser, name: string): Alias {
  if (!parser.accept("as")) return { name };
  const isPlain = parser.token.kind === "name" && /^[,);\n]?$/.test(parser.peek().text);
  const target =
    parser.minor >= 14 && !isPlain ? parser.probe(() => expression(parser)) : undefined;
  if (target) {
    throw parser.problem(`cannot use ${describe(target, parser.minor)} as import target`, target);
  }
  return { name, alias: parser.name() };
}

function refuseEmptyImport(parser: Parser): void {
  if (parser.token.kind !== "newline") return;
  throw parser.problemSince(13, "Expected one or more names after 'import'");
}

function importStatement(parser: Parser, isLazy: boolean): StatementBody {
  refuseEmptyImport(parser);
  const names = commaSeparated(parser, () => aliased(parser, dottedName(parser)));
  if (parser.at("from") && parser.peek().kind === "name" && !names.some(({ alias }) => alias)) {
    throw parser.problemSince(12, "Did you mean to use 'from ... import ...' instead?");
  }
  return { kind: "Import", names, isLazy };
}

function importedNames(parser: Parser): Alias[] {
  if (parser.accept("*")) return [{ name: "*" }];
  refuseEmptyImport(parser);
  const isParenthesized = parser.accept("(");
  const names: Alias[] = [];
  do {
    if (names.length && isParenthesized && parser.at(")")) break;
    if (parser.token.kind === "newline") {
      throw parser.problem("trailing comma not allowed without surrounding parentheses");
    }
    names.push(aliased(parser, parser.name()));
  } while (parser.accept(","));
  if (isParenthesized) parser.expect(")");
  return names;
}

function importFrom(parser: Parser, isLazy: boolean): StatementBody {
  let level = 0;
  while (parser.at(".") || parser.at("...")) level += parser.next().text.length;
  const module = level && parser.at("import") ? "" : dottedName(parser);
  parser.expect("import");
  return { kind: "ImportFrom", module, level, names: importedNames(parser), isLazy };
}

function annotatedAssignment(parser: Parser, target: Expression): StatementBody {
  if (isSingleTarget(target)) {
    parser.expect(":");
    const annotation = expression(parser);
    const value = parser.accept("=") ? assignedValue(parser) : undefined;
    return { kind: "AnnotatedAssign", target, annotation, value };
  }
  if (!parser.probe(() => parser.next() && expression(parser))) throw parser.invalid();
  if (target.kind === "Tuple" || target.kind === "List") {
    const kind = target.kind.toLowerCase();
    throw parser.problem(`only single target (not ${kind}) can be annotated`, target);
  }
  throw parser.problem("illegal target for annotation", target);
}

function assignment(parser: Parser): StatementBody {
  let value = assignedValue(parser);
  if (parser.at(":")) return annotatedAssignment(parser, value);
  if (AUGMENTED.test(parser.token.text)) {
    const target = value;
    const operator = parser.next().text.slice(0, -1) as BinaryOperator;
    value = assignedValue(parser);
    if (isSingleTarget(target)) return { kind: "AugmentedAssign", target, operator, value };
    const description = describe(target, parser.minor);
    throw parser.problem(
      `'${description}' is an illegal expression for augmented assignment`,
      target,
    );
  }
  const targets: Expression[] = [];
  while (parser.at("=")) {
    if (invalidPart(value) && !targets.length) {
      const last = value.kind === "Tuple" && !value.parenthesized ? value.items.at(-1) : value;
      rejectStrayAssignment(parser, last ?? value);
    }
    targets.push(checkTarget(parser, value));
    parser.next();
    value = assignedValue(parser);
  }
  return targets.length ? { kind: "Assign", targets, value } : { kind: "Expression", value };
}

function softKeywordStatement(parser: Parser): StatementBody | undefined {
  const following = parser.peek();
  if (parser.minor >= 15 && parser.at("lazy") && /^(import|from)$/.test(following.text)) {
    parser.next();
    return (parser.next().text === "import" ? importStatement : importFrom)(parser, true);
  }
  if (parser.minor < 12 || !parser.at("type") || following.kind !== "name") return undefined;
  parser.next();
  const head = { name: parser.name(), typeParameters: typeParameters(parser) };
  parser.expect("=");
  return { kind: "TypeAlias", ...head, value: expression(parser) };
}

function declaration(keyword: "global" | "nonlocal") {
  return (parser: Parser): StatementBody => {
    return { kind: "Declare", keyword, names: commaSeparated(parser, () => parser.name()) };
  };
}

/** Each rule starts after its keyword. */
const BY_KEYWORD = new Map(
  Object.entries<(parser: Parser) => StatementBody>({
    pass: () => ({ kind: "Pass" }),
    break: () => ({ kind: "Jump", keyword: "break" }),
    continue: () => ({ kind: "Jump", keyword: "continue" }),
    import: (parser) => importStatement(parser, false),
    from: (parser) => importFrom(parser, false),
    global: declaration("global"),
    nonlocal: declaration("nonlocal"),
    del: (parser) => ({
      kind: "Delete",
      target: checkTarget(parser, expressionList(parser), true),
    }),
    return(parser) {
      const value = startsExpression(parser.token) ? expressionList(parser) : undefined;
      return { kind: "Return", value };
    },
    raise(parser) {
      const exception = startsExpression(parser.token) ? expression(parser) : undefined;
      if (!exception || !parser.accept("from")) return { kind: "Raise", exception };
      if (!startsExpression(parser.token)) {
        throw parser.problemSince(15, "did you forget an expression after 'from'?");
      }
      return { kind: "Raise", exception, cause: expression(parser) };
    },
    assert(parser) {
      const test = expression(parser);
      return { kind: "Assert", test, message: parser.accept(",") ? expression(parser) : undefined };
    },
  }),
);

function simpleStatement(parser: Parser): Statement {
  const first = parser.token;
  const rule = BY_KEYWORD.get(first.text);
  if (rule) parser.next();
  return parser.finish(first, rule?.(parser) ?? softKeywordStatement(parser) ?? assignment(parser));
}

/** One line of statements, separated by semicolons. */
export function simpleStatements(parser: Parser): Statement[] {
  const statements = [simpleStatement(parser)];
  while (parser.accept(";") && parser.token.kind !== "newline") {
    statements.push(simpleStatement(parser));
  }
  parser.expectKind("newline");
  return statements;
}
