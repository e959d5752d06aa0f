import { typeName } from "../model/objects.ts";
import type { Expression, ExpressionOf } from "../syntax/ast.ts";
import type { Emitter } from "./emitter.ts";

const SEQUENCES = ["str", "bytes", "tuple", "list"];
const SINGLETONS = ["NoneType", "bool", "ellipsis"];

/** The type of an expression, where its form alone tells. */
function evidentType(node: Expression): string | undefined {
  switch (node.kind) {
    case "Constant":
      return typeName(node.value);
    case "Unary":
      return node.operator === "not" || node.value.kind !== "Constant"
        ? undefined
        : evidentType(node.value);
    case "FString":
      return node.isTemplate ? undefined : "str";
    case "Comprehension":
      return node.container.toLowerCase();
    case "Tuple":
    case "List":
    case "Set":
    case "Dict":
      return node.kind.toLowerCase();
    default:
      return undefined;
  }
}

function literalType(node: Expression): string | undefined {
  const isConstant =
    node.kind === "Tuple"
      ? node.items.every(({ kind }) => kind === "Constant")
      : node.kind === "Constant" || node.kind === "Unary";
  const type = isConstant ? evidentType(node) : undefined;
  return type && SINGLETONS.includes(type) ? undefined : type;
}

export function warnOfIdentity(emitter: Emitter, { left, rest }: ExpressionOf<"Compare">): void {
  for (const [index, [operator, right]] of rest.entries()) {
    if (!operator.startsWith("is")) continue;
    const type = literalType(rest[index - 1]?.[1] ?? left) ?? literalType(right);
    if (!type) continue;
    const literal = emitter.minor >= 12 ? `'${type}' literal` : "a literal";
    const meant = operator === "is" ? "==" : "!=";
    emitter.warn(`"${operator}" with ${literal}. Did you mean "${meant}"?`, left);
  }
}

/** `(1, 2) (3, 4)` and `[1, 2] [3, 4]` are valid, and almost always a slip. */
export function warnOfMissingComma(
  emitter: Emitter,
  node: ExpressionOf<"Call" | "Subscript">,
): void {
  const type = evidentType(node.kind === "Call" ? node.callee : node.value);
  if (!type) return;
  const warn = (problem: string) => emitter.warn(`${problem}; perhaps you missed a comma?`, node);
  if (node.kind === "Call") return warn(`'${type}' object is not callable`);
  if (type === "dict") return;
  if (!SEQUENCES.includes(type)) return warn(`'${type}' object is not subscriptable`);
  const index = evidentType(node.index);
  if (index && index !== "int" && index !== "bool")
    warn(`${type} indices must be integers or slices, not ${index}`);
}
