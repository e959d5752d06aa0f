import { ELLIPSIS } from "../model/objects.ts";
import type { Expression } from "./ast.ts";
import { bitwiseOr, starred } from "./expressions.ts";
import type { Parser } from "./parser.ts";

const DESCRIPTIONS: Partial<Record<Expression["kind"], string>> = {
  Call: "function call",
  Set: "set display",
  Compare: "comparison",
  Conditional: "conditional expression",
  Walrus: "named expression",
  Yield: "yield expression",
  YieldFrom: "yield expression",
  Await: "await expression",
  Imaginary: "literal",
};

/** What CPython's messages call an expression. */
export function describe(node: Expression, minor: number): string {
  switch (node.kind) {
    case "Constant":
      if (node.value === ELLIPSIS) return minor < 10 ? "Ellipsis" : "ellipsis";
      if (typeof node.value === "boolean") return node.value ? "True" : "False";
      return node.value === null ? "None" : "literal";
    case "Unary":
    case "Binary":
    case "Logical":
      return minor < 10 ? "operator" : "expression";
    case "Dict":
      return minor < 10 ? "dict display" : "dict literal";
    case "FString":
      return node.isTemplate ? "t-string expression" : "f-string expression";
    case "Comprehension":
      if (node.container === "Generator") return "generator expression";
      return `${node.container.toLowerCase()} comprehension`;
    default:
      return DESCRIPTIONS[node.kind] ?? node.kind.toLowerCase();
  }
}

export function isSingleTarget({ kind }: Expression): boolean {
  return kind === "Name" || kind === "Attribute" || kind === "Subscript";
}

/** The first part of a target that cannot be assigned to or deleted. */
export function invalidPart(node: Expression, isDeletion = false): Expression | undefined {
  if (node.kind === "List" || node.kind === "Tuple") {
    return node.items.map((item) => invalidPart(item, isDeletion)).find(Boolean);
  }
  if (node.kind === "Starred" && !isDeletion) return invalidPart(node.value);
  return isSingleTarget(node) ? undefined : node;
}

export function checkTarget(parser: Parser, node: Expression, isDeletion = false): Expression {
  const invalid = invalidPart(node, isDeletion);
  if (!invalid) return node;
  const verb = isDeletion ? "delete" : "assign to";
  throw parser.problem(`cannot ${verb} ${describe(invalid, parser.minor)}`, invalid);
}

export function singleTarget(parser: Parser): Expression {
  return starred(parser, bitwiseOr);
}

/** The variables of a `for`, and its `in`. */
export function loopTargets(parser: Parser, isComprehension = false): Expression {
  const first = parser.token;
  let target = singleTarget(parser);
  if (parser.at(",")) {
    const items = [target];
    while (parser.accept(",") && !parser.at("in")) items.push(singleTarget(parser));
    target = parser.finish(first, { kind: "Tuple", items });
  }
  if (isComprehension && parser.minor >= 13 && !parser.at("in")) {
    throw parser.problem("'in' expected after for-loop variables");
  }
  checkTarget(parser, target);
  if (!parser.accept("in")) throw parser.invalid(isComprehension);
  return target;
}

/** Whether CPython would ask "Maybe you meant '=='" about this left side of a stray `=`. */
function looksLikeOperand(parser: Parser, node: Expression): boolean {
  const opening = parser.source.text.slice(node.start, node.start + 6);
  if (node.kind === "Tuple" || /^(\[|(True|False|None|not)\b)/.test(opening)) return false;
  if (node.kind === "Comprehension") return node.container !== "Generator";
  const loose = ["Compare", "Logical", "Conditional", "Lambda", "Starred", "Yield", "YieldFrom"];
  return node.parenthesized === true || !loose.includes(node.kind);
}

/** At the `=` of `left = right` where only an expression fits, throws CPython's hint if it has one. */
export function rejectStrayAssignment(parser: Parser, left: Expression): void {
  if (parser.minor < 10 || !looksLikeOperand(parser, left)) return;
  const endsThere = parser.probe(() => {
    parser.expect("=");
    bitwiseOr(parser);
    if (parser.at("=") || parser.at(":=")) throw parser.invalid();
    return true;
  });
  if (!endsThere) return;
  if (left.kind === "Name" && !left.parenthesized) {
    throw parser.problem("invalid syntax. Maybe you meant '==' or ':=' instead of '='?", left);
  }
  const hint = "Maybe you meant '==' instead of '='?";
  throw parser.problem(`cannot assign to ${describe(left, parser.minor)} here. ${hint}`, left);
}
