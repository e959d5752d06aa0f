import { foldersAbove } from "../../scenario/entries.ts";
import { assertWithin, quote, ScenarioError } from "../../scenario/error.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Entry } from "../../scenario/scenario.ts";
import { checkedFolders } from "../../scenario/validate-files.ts";
import { standInFor } from "./compiled.ts";
import { nameSome, type Dialogue } from "./imported.ts";
import { isProse, readLine, type Line } from "./listing-lines.ts";
import { ABSOLUTE, type Tree } from "./origin.ts";

export interface Listing {
  title: string | undefined;
  /** Its paths are relative, and may all lie in one folder. */
  tree: Tree;
  /** The folder that was listed, where the text gives its absolute path. */
  origin: string | undefined;
  /** The paths start at `.` or at `origin`, so no folder among them is the project itself. */
  isRooted: boolean;
}

const FOLDER_NAME =
  /(^|\/)(\.?venv|\.git|src|tests?|docs|bin|lib|Lib|Scripts|[Ii]nclude|site-packages|__pycache__|lib\/python\d\.\d+|[^/]*\.(dist|egg)-info)$/;
const FILE_NAME = /\.\w+$|(^|\/)([A-Z_-]+|\w+file)$|(^|\/)(bin|Scripts)\/[^/]+$/;
const DOTTED = String.raw`[\w.]+(?: as \w+)?`;
const IMPORT = new RegExp(
  String.raw`^(?:from [\w.]+ )?import (?:\*|${DOTTED}(?:, ?${DOTTED})*)(?:;|$)`,
);
const MOST_ASKED_SINGLY = 3;

/** Reads `tree`, `find` or an indented list. They differ only in what stands before a name. */
export function readListing(sources: string[], dialogue: Dialogue): Listing {
  assertWithin(LIMITS.files, sources.length, "The listing", "lines");
  const longest = sources.reduce((most, { length }) => Math.max(most, length), 0);
  assertWithin(LIMITS.pathLength, longest, "A line of the listing", "characters");
  const { title, lines } = dropProse(sources, dialogue);

  const listed = new Map<string, Line>();
  const above: { line: Line; path: string }[] = [];
  for (const line of lines) {
    while ((above.at(-1)?.line.column ?? -1) >= line.column) above.pop();
    const parent = above.at(-1);
    // `tree -f` spells each path in full.
    const isFull = !parent || line.name.startsWith(`${parent.path}/`);
    const path = isFull ? line.name : `${parent.path}/${line.name}`;
    assertWithin(LIMITS.pathLength, path.length, "A path of the listing", "characters");
    if (path.split("/").includes("..")) {
      throw new ScenarioError(`${quote(path)} has ".." in it. List the folder from above.`);
    }
    above.push({ line, path });
    listed.set(path, line);
  }

  const paths = [...listed.keys()];
  const parents = checkedFolders(paths.map((path) => `/${path}`));
  const isParent = (path: string) => parents.has(`/${path}`);
  const origin = commonFolder(paths.filter((path) => !isParent(path)));
  const isFolder = folderRule(listed, isParent, dialogue);
  const tree: Tree = new Map();
  for (const [path, line] of listed) {
    const inside = origin === undefined ? path : path.slice(origin.length + 1);
    const names = inside.split("/").filter((name) => name !== "" && name !== ".");
    if (names.length === 0) continue;
    tree.set(names.join("/"), isFolder(path, line) ? { dir: true } : leafOf(line, dialogue));
  }
  const isRooted = origin !== undefined || paths.some((path) => /^\.(\/|$)/.test(path));
  return { title, tree, origin, isRooted };
}

/** Sets the title aside, and any other line of words. */
function dropProse(sources: string[], dialogue: Dialogue) {
  const written = sources.filter((source) => source.trim() !== "");
  const [first = ""] = written;
  const lines = written.flatMap((source) => readLine(source) ?? []);
  const [top, next] = lines;
  const isLoneWord =
    /^\s*\w+\s*$/.test(first) &&
    top !== undefined &&
    next !== undefined &&
    next.column <= top.column &&
    !lines.some(({ name }) => name.startsWith(`${top.name}/`)) &&
    (/^[A-Z][a-z]+(?<!file)$/.test(top.name) || next.name === ".");
  const hasChildren = (index: number) =>
    index > 0 && (lines[index + 1]?.column ?? 0) > (lines[index]?.column ?? 0);
  const isWords = (line: Line, index: number) =>
    (index === 0 && isLoneWord) || (isProse(line) && !hasChildren(index));

  const prose = lines.filter(isWords);
  const heading = /^\s*#+ (.*)/.exec(first)?.[1];
  const title = heading ?? (top && prose[0] === top ? prose.shift()?.name : undefined);
  if (prose.length > 0) {
    dialogue.remark(`Not taken for names: ${nameSome(prose.map(({ name }) => name))}.`);
  }
  return {
    title: title?.replace(/:\s*$/, "").trim(),
    lines: lines.filter((line, index) => !isWords(line, index)),
  };
}

function commonFolder(leaves: string[]): string | undefined {
  const [first = ""] = leaves;
  if (!ABSOLUTE.test(first)) return undefined;
  const holdsAll = (folder: string) => leaves.every((path) => path.startsWith(`${folder}/`));
  return [...foldersAbove(first)].find(holdsAll);
}

/** A name with nothing below it may be a file or a folder. It is asked where nothing tells. */
function folderRule(
  listed: Map<string, Line>,
  isParent: (path: string) => boolean,
  dialogue: Dialogue,
): (path: string, line: Line) => boolean {
  const inner = [...listed].filter(([path]) => isParent(path)).slice(1);
  const marksFolders = inner.length > 0 && inner.every(([, line]) => line.isFolder);
  const verdict = (path: string, line: Line) => {
    if (isParent(path)) return true;
    if (line.target !== undefined) return false;
    if (line.isFolder || FOLDER_NAME.test(path)) return true;
    return marksFolders || FILE_NAME.test(path) ? false : undefined;
  };
  const unclear = [...listed].filter(([path, line]) => verdict(path, line) === undefined);
  const names = unclear.map(([, line]) => line.name);
  const subject = nameSome(names);
  return (path, line) => {
    const known = verdict(path, line);
    if (known !== undefined) return known;
    if (names.length > MOST_ASKED_SINGLY) {
      return dialogue.ask(`What are ${subject}?`, "Folders", "Files") === "Folders";
    }
    return dialogue.ask(`What is ${nameSome([line.name])}?`, "A folder", "A file") === "A folder";
  };
}

/** A comment that reads as an import, or as a `.pth` file's path, is the file's text. */
function leafOf({ name, target, comment = "" }: Line, dialogue: Dialogue): Entry {
  if (target !== undefined) return { symlink: target };
  const text = comment.replace(/^(contains|has):? /i, "").replace(/^`(.*)`$/, "$1");
  const isCode = /\.pyi?$/.test(name);
  const isPathLine = /^(\.{0,2}\/|[A-Za-z]:\\)\S*$/.test(text);
  if (
    (isCode && IMPORT.test(text)) ||
    (name.endsWith(".pth") && (isPathLine || IMPORT.test(text)))
  ) {
    dialogue.remark("A comment that reads as an import or a `.pth` line became its file's text.");
    return `${text}\n`;
  }
  return isCode && comment !== "" && !/^empty\b/i.test(comment)
    ? `# ${comment}\n`
    : standInFor(name);
}
