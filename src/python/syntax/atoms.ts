import { ELLIPSIS, type Value } from "../model/objects.ts";
import type { Clause, Container, DictEntry, Expression, ExpressionBody } from "./ast.ts";
import { callArguments } from "./call-arguments.ts";
import {
  assignedValue,
  bitwiseOr,
  disjunction,
  expression,
  namedExpression,
  starred,
  startsExpression,
} from "./expressions.ts";
import { numberValue } from "./number-literals.ts";
import type { Parser } from "./parser.ts";
import { strings } from "./strings.ts";
import { loopTargets } from "./targets.ts";

const CONSTANTS = new Map<string, Value>(
  Object.entries({ None: null, True: true, False: false, "...": ELLIPSIS }),
);

export function atComprehension(parser: Parser): boolean {
  return parser.at("for") || (parser.at("async") && parser.peek().text === "for");
}

export function comprehension(parser: Parser, container: Container, element: DictEntry) {
  if (parser.minor < 15 && element.value.kind === "Starred") {
    throw parser.problem("iterable unpacking cannot be used in comprehension", element.value);
  }
  if (parser.minor < 15 && container === "Dict" && !element.key) {
    throw parser.problem("dict unpacking cannot be used in dict comprehension", element.value);
  }
  const clauses: Clause[] = [];
  while (atComprehension(parser)) {
    const isAsync = parser.accept("async");
    parser.expect("for");
    const target = loopTargets(parser, true);
    const clause: Clause = { isAsync, target, iterable: disjunction(parser), conditions: [] };
    while (parser.accept("if")) clause.conditions.push(disjunction(parser));
    clauses.push(clause);
  }
  return { kind: "Comprehension", container, element, clauses } as const;
}

function item(parser: Parser): Expression {
  return starred(parser, namedExpression);
}

/** The rest of a list, set or tuple whose first item has been read. */
function remainingItems(parser: Parser, head: Expression, closer: string): Expression[] {
  const items = [head];
  while (parser.accept(",") && startsExpression(parser.token)) items.push(item(parser));
  if (closer !== ")" && atComprehension(parser)) {
    const message = "did you forget parentheses around the comprehension target?";
    throw parser.problemSince(10, message, head);
  }
  return items;
}

function listOrSet(parser: Parser, kind: "List" | "Set", head: Expression): ExpressionBody {
  if (atComprehension(parser)) return comprehension(parser, kind, { value: head });
  return { kind, items: remainingItems(parser, head, kind === "List" ? "]" : "}") };
}

function parenthesized(parser: Parser): ExpressionBody | Expression {
  if (parser.at(")")) return { kind: "Tuple", items: [] };
  if (parser.at("yield")) return assignedValue(parser);
  const head = item(parser);
  if (atComprehension(parser)) return comprehension(parser, "Generator", { value: head });
  if (parser.at(",")) return { kind: "Tuple", items: remainingItems(parser, head, ")") };
  if (head.kind === "Starred" && parser.at(")")) {
    const verb = parser.minor < 10 ? "can't" : "cannot";
    throw parser.problem(`${verb} use starred expression here`, head);
  }
  return head;
}

function dictEntry(parser: Parser, firstKey?: Expression): DictEntry {
  if (!firstKey && parser.accept("**")) return { value: bitwiseOr(parser) };
  const key = firstKey ?? expression(parser);
  if (!parser.accept(":")) throw parser.problemSince(10, "':' expected after dictionary key", key);
  if (parser.at("}") || parser.at(",")) {
    throw parser.problemSince(
      10,
      "expression expected after dictionary key and ':'",
      parser.peek(-1),
    );
  }
  if (parser.at("*")) {
    throw parser.problemSince(10, "cannot use a starred expression in a dictionary value");
  }
  return { key, value: expression(parser) };
}

function braces(parser: Parser): ExpressionBody {
  if (parser.at("}")) return { kind: "Dict", entries: [] };
  const head = parser.at("**") ? undefined : item(parser);
  const isKey = head?.kind !== "Starred" && (head?.kind !== "Walrus" || head.parenthesized);
  if (head && !(isKey && parser.at(":"))) return listOrSet(parser, "Set", head);
  const first = dictEntry(parser, head);
  if (atComprehension(parser)) return comprehension(parser, "Dict", first);
  const entries = [first];
  while (parser.accept(",") && !parser.at("}")) entries.push(dictEntry(parser));
  return { kind: "Dict", entries };
}

function atom(parser: Parser): Expression {
  const first = parser.token;
  const closedBy = (closer: string, body: ExpressionBody) => {
    parser.expect(closer);
    return "line" in body ? (body as Expression) : parser.finish(first, body);
  };
  if (first.kind === "string") return parser.finish(first, strings(parser));
  if (first.kind === "name") return parser.finish(first, { kind: "Name", name: parser.name() });
  if (first.kind === "number") return parser.finish(first, numberValue(parser.next().text));
  if (parser.accept("(")) return { ...closedBy(")", parenthesized(parser)), parenthesized: true };
  if (parser.accept("{")) return closedBy("}", braces(parser));
  if (parser.accept("[")) {
    if (parser.at("]")) return closedBy("]", { kind: "List", items: [] });
    return closedBy("]", listOrSet(parser, "List", item(parser)));
  }
  const value = CONSTANTS.get(first.text);
  if (value === undefined) throw parser.invalid();
  parser.next();
  return parser.finish(first, { kind: "Constant", value });
}

function slice(parser: Parser): Expression {
  const first = parser.token;
  if (parser.minor >= 11 && parser.at("*")) return starred(parser, expression, expression);
  const lower = parser.at(":")
    ? undefined
    : (parser.minor < 10 ? expression : namedExpression)(parser);
  if (lower && !parser.at(":")) return lower;
  const bounds = [lower];
  while (bounds.length < 3 && parser.accept(":")) {
    bounds.push(startsExpression(parser.token) ? expression(parser) : undefined);
  }
  return parser.finish(first, { kind: "Slice", bounds });
}

function subscript(parser: Parser): Expression {
  const head = slice(parser);
  const items = [head];
  const isTuple = parser.at(",") || head.kind === "Starred";
  while (parser.accept(",") && !parser.at("]")) items.push(slice(parser));
  const index: Expression = isTuple ? parser.finish(head, { kind: "Tuple", items }) : head;
  parser.expect("]");
  return index;
}

/** An atom with its attributes, calls and subscripts. */
export function primary(parser: Parser): Expression {
  const first = parser.token;
  let value = atom(parser);
  for (;;) {
    if (parser.accept(".")) {
      const { text: name, line: nameLine } = parser.expectKind("name");
      value = parser.finish(first, { kind: "Attribute", value, name, nameLine });
    } else if (parser.accept("(")) {
      value = parser.finish(first, { kind: "Call", callee: value, ...callArguments(parser) });
    } else if (parser.accept("[")) {
      value = parser.finish(first, { kind: "Subscript", value, index: subscript(parser) });
    } else {
      return value;
    }
  }
}
