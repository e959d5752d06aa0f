import { fileLines } from "../../environment/python-text.ts";
import { isTable, parseToml, type Parsed, type Table } from "../../environment/toml.ts";

export type Format = (text: string) => Parsed;

const BYTE_ORDER_MARK = "\ufeff";

/** For a parser that takes a byte-order mark as an error, as Pyright's and mypy's do. */
function refusingMark(format: Format): Format {
  return (text) =>
    text.startsWith(BYTE_ORDER_MARK)
      ? { error: "it starts with a byte-order mark", line: 1 }
      : format(text);
}

export const tolerantToml: Format = (text) =>
  parseToml(text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text);

export const strictToml = refusingMark(parseToml);

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const STRING_OR_LAST_COMMA = /("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[\]}])/g;

/** JSON with comments and trailing commas. An empty file is an empty table. */
export const jsonWithComments = refusingMark((text) => {
  const json = text.replace(STRING_OR_COMMENT, "$1").replace(STRING_OR_LAST_COMMA, "$1");
  try {
    const table: unknown = JSON.parse(json.trim() || "{}");
    return isTable(table) ? { table } : { error: "it holds no JSON object" };
  } catch {
    return { error: "it is not valid JSON" };
  }
});

/** A table for each section, as Python's `configparser` reads them. */
export const ini = refusingMark((text) => {
  const sections = new Map<string, Map<string, string>>();
  let section: Map<string, string> | undefined;
  let open: { key: string; indent: number } | undefined;

  for (const [index, raw] of fileLines(text).entries()) {
    const [content, line] = [raw.trim(), index + 1];
    if (content === "" || /^[#;]/.test(content)) continue;
    const indent = raw.search(/\S/);
    if (section && open && indent > open.indent) {
      section.set(open.key, `${section.get(open.key)}\n${content}`);
      continue;
    }
    const header = /^\[(.+)\]/.exec(content)?.[1];
    if (header !== undefined) {
      if (sections.has(header)) return { error: `[${header}] is there twice`, line };
      [section, open] = [new Map(), undefined];
      sections.set(header, section);
      continue;
    }
    const split = content.search(/[=:]/);
    if (!section) return { error: "a line comes before the first [section]", line };
    if (split < 1) return { error: "a line is neither a [section] nor a key with a value", line };
    open = { key: content.slice(0, split).trim().toLowerCase(), indent };
    if (section.has(open.key)) return { error: `${open.key} is set twice`, line };
    section.set(open.key, content.slice(split + 1).trim());
  }

  const shared = [...(sections.get("DEFAULT") ?? [])];
  const tables = Array.from(sections, ([name, keys]): [string, Table] => [
    name,
    Object.fromEntries([...shared, ...keys]),
  ]);
  return { table: Object.fromEntries(tables) };
});
