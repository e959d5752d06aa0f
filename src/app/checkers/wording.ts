import type { Change } from "../../checkers/cache/cache.ts";
import { isVendored, VENDORED } from "../../checkers/checker.ts";
import type { SearchRoot } from "../../checkers/plan/plan.ts";
import type { Cell } from "../../engine/comparison/matrix.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import { isWithin, nameOf, parentOf } from "../workspace/tree-paths.ts";

/** A path without what every path of the scenario has in common. */
export function shorten(location: string, cwd: string): string {
  if (isVendored(location)) {
    return location.replace(VENDORED, "").replace(/^(stubs\/[^/]+|third-party)/, "bundled");
  }
  const relative = isWithin(cwd, location) ? location.slice(cwd.length + 1) : location;
  return relative.replace(/\/lib\/(python[\d.]+\/)?site-packages/i, "/…") || ".";
}

/** What a cell shows: a name, and below it where that lies. */
export function cellWords({ landing, place, code }: Cell, cwd: string): [string, string] {
  switch (landing) {
    case "file":
      return [nameOf(place), shorten(parentOf(place) || VENDORED, cwd).replace(/^\.$/, "")];
    case "namespace":
      return ["namespace", shorten(place, cwd)];
    case "compiled":
      return ["compiled", "no types"];
    case "standard":
      return ["standard library", ""];
    case "none":
      return code ? ["", ""] : ["nothing", "not reported"];
  }
}

/** The pieces between which a narrow cell may break a name or a code. */
export function pieces(word: string): string[] {
  return word.split(/(?<=[/-])|(?<=[a-z])(?=[A-Z])|(?<=.)(?=\.py)/);
}

const FILE_CHANGES = { appeared: "has appeared", went: "is gone", changed: "has changed" };

function isRoot(input: unknown): input is SearchRoot {
  return typeof input === "object" && input !== null && "folder" in input;
}

function rootWords({ folder, at }: SearchRoot, cwd: string): Text {
  const origin = at ? text` (from ${code(nameOf(at.file))})` : [];
  return text`${path(shorten(folder, cwd))}${origin}`;
}

/** Why an answer had to be worked out again. */
export function changeWords(change: Change, cwd: string): Text {
  if (change.of === "file") {
    return text`${path(shorten(change.path, cwd))} ${FILE_CHANGES[change.how]}`;
  }
  const { name, before, after } = change;
  const [old, now] = [before, after].map((input) =>
    isRoot(input) ? rootWords(input, cwd) : undefined,
  );
  if (old && now) return text`the search path has ${now} where it had ${old}`;
  if (now) return text`${now} has joined the search path`;
  if (old) return text`${old} has left the search path`;
  return name === "descendants"
    ? text`the file's other imports have changed`
    : text`a setting has changed`;
}
