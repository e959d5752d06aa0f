import { pastLimit, ScenarioError } from "./error.ts";
import { LIMITS } from "./limits.ts";

function checkBounds(depth: number, values: number): void {
  if (depth > LIMITS.jsonDepth) throw pastLimit("The nesting", LIMITS.jsonDepth, "levels");
  if (values > LIMITS.jsonValues) throw pastLimit("The JSON", LIMITS.jsonValues, "values");
}

/** Where the string that opens at `start` closes. */
function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at];
    if (character === '"') return at;
    if (character === "\\") at++;
  }
  return text.length;
}

/** `JSON.parse`, but text that would fill the heap with tiny values is refused unparsed. */
export function parseBoundedJson(text: string): unknown {
  let [depth, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === ",") checkBounds(depth, ++values);
    else if (character === "[" || character === "{") checkBounds(++depth, ++values);
    else if (character === "]" || character === "}") depth--;
  }
  return JSON.parse(text);
}

/** For a simulated tool's file, where text that is no JSON is an ordinary case. */
export function parseJsonOrNothing(text: string): unknown {
  try {
    return parseBoundedJson(text);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ScenarioError) return undefined;
    throw error;
  }
}

/** The same bounds for a value that was never text, which may even hold itself. */
export function checkJsonBounds(root: unknown): void {
  let values = 0;
  const visit = (value: unknown, depth: number) => {
    if (typeof value === "bigint") throw new ScenarioError("A scenario cannot hold a bigint.");
    if (typeof value !== "object" || value === null) return;
    for (const inner of Object.values(value)) {
      checkBounds(depth, ++values);
      visit(inner, depth + 1);
    }
  };
  visit(root, 1);
}
