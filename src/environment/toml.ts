import { parse, TomlError } from "smol-toml";
import { assertWithin } from "../scenario/error.ts";
import { LIMITS } from "../scenario/limits.ts";

export type Table = Record<string, unknown>;

export type Parsed = { table: Table } | { error: string; line?: number };

export function parseToml(text: string): Parsed {
  assertWithin(LIMITS.configSize, text.length, "A TOML file", "characters");
  try {
    return { table: parse(text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [message = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    return { error: message, line: error.line };
  }
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value under a chain of keys. */
export function valueAt(table: unknown, ...keys: string[]): unknown {
  let value = table;
  for (const key of keys)
    value = isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value;
}
