import { typeError, type PyError } from "../model/errors.ts";
import {
  listType,
  NOT_IMPLEMENTED,
  Opaque,
  PyBytes,
  strType,
  tupleType,
} from "../model/objects.ts";
import { typeName, typeOf, type Value } from "../model/objects.ts";
import { checkSize } from "../state.ts";
import { callSpecial } from "./call.ts";
import { BINARY_OPERATORS, UNARY_OPERATORS } from "./operator-tables.ts";
import type { BinaryOperator, UnaryOperator } from "./operator-tables.ts";

function sequenceName(value: Value): string | undefined {
  const type = typeOf(value);
  return [strType, listType, tupleType].find((sequence) => type.isSubtypeOf(sequence))?.name;
}

function unsupported(operator: string, left: Value, right: Value, inPlace: boolean): PyError {
  const [leftName, rightName] = [typeName(left), typeName(right)];
  const sequence = sequenceName(left);
  if (operator === "+" && sequence) {
    return typeError(`can only concatenate ${sequence} (not "${rightName}") to ${sequence}`);
  }
  if (operator === "+" && left instanceof PyBytes) {
    return typeError(`can't concat ${rightName} to ${leftName}`);
  }
  if (operator === "*" && (sequence ?? sequenceName(right))) {
    return typeError(
      `can't multiply sequence by non-int of type '${sequence ? rightName : leftName}'`,
    );
  }
  const written = operator === "**" ? "** or pow()" : operator;
  const symbol = inPlace ? `${operator}=` : written;
  return typeError(`unsupported operand type(s) for ${symbol}: '${leftName}' and '${rightName}'`);
}

function dispatch(operator: BinaryOperator, left: Value, right: Value, inPlace: boolean): Value {
  if (left instanceof Opaque) return left.derive(` ${operator} ...`);
  const stem = BINARY_OPERATORS[operator];
  const reflected = `__r${stem}__`;
  const [leftType, rightType] = [typeOf(left), typeOf(right)];
  const changesLeft = inPlace && leftType.lookup(`__i${stem}__`) !== undefined;
  if (right instanceof Opaque && leftType.native && !changesLeft) {
    return right.derive(` ${operator} ...`);
  }

  const attempts: [Value, string, Value][] = [[left, `__${stem}__`, right]];
  if (leftType !== rightType) {
    attempts.push([right, reflected, left]);
    const overrides = rightType.lookup(reflected) !== leftType.lookup(reflected);
    if (overrides && rightType.isSubtypeOf(leftType)) attempts.reverse();
  }
  if (changesLeft) attempts.unshift([left, `__i${stem}__`, right]);
  for (const [self, name, other] of attempts) {
    const result = callSpecial(self, name, [other]);
    if (result !== undefined && result !== NOT_IMPLEMENTED) return result;
  }
  if (right instanceof Opaque) return right.derive(` ${operator} ...`);
  throw unsupported(operator, left, right, inPlace);
}

export function binaryOperation(
  operator: BinaryOperator,
  left: Value,
  right: Value,
  inPlace = false,
): Value {
  if (typeof left === "number" && typeof right === "number") {
    if (operator === "+" && Number.isSafeInteger(left + right)) return left + right;
    if (operator === "-" && Number.isSafeInteger(left - right)) return left - right;
  } else if (operator === "+" && typeof left === "string" && typeof right === "string") {
    checkSize(left.length + right.length);
    return left + right;
  }
  return dispatch(operator, left, right, inPlace);
}

export function unaryOperation(operator: UnaryOperator, operand: Value): Value {
  if (operand instanceof Opaque) return operand.derive("");
  const result = callSpecial(operand, UNARY_OPERATORS[operator]);
  if (result !== undefined) return result;
  throw typeError(`bad operand type for unary ${operator}: '${typeName(operand)}'`);
}
