import { ABSOLUTE } from "./origin.ts";

/** One name of a drawn tree, of `find` or of an indented list. */
export interface Line {
  /** Where the name starts. A deeper name starts further right. */
  column: number;
  /** It may be a path, with "/". */
  name: string;
  isFolder: boolean;
  /** The line has a branch or a bar of a drawing on it. */
  isDrawn: boolean;
  target?: string;
  comment?: string;
}

const BRANCH = String.raw`[├└┣┗╰┠┖][─━┬ -]*|[|+\`\\'][-─]+|\|_+ `;
const DRAWING = new RegExp(String.raw`^(?:${BRANCH}|[-*+•]+ |[ │┃|¦])*`);
/** `tree` on Windows draws a branch to folders alone, and leaves no blank after it. */
const WINDOWS_BRANCH = /(?:[├└]───|[+\\]---)$/;
const ICON = /^\p{Extended_Pictographic}\ufe0f? */u;
const COMMENT = / (?:#+|<-+|←|\/\/|--|—) ?(.*)| \((.*)\)$/;
/** What `tree` prints around a listing, and what people write for "and so on". */
const FURNITURE =
  /^(\d+ director(y|ies)\b.*|Folder PATH listing.*|Volume serial number.*|No subfolders exist|\.{3,}|…|[-=]{3,}|)$/;

export const HAS_BRANCHES = /^[\t\p{Zs}│|]*(?:[├└┣┗╰]|[|+`\\]--)/mu;
export const WINDOWS_LISTING = /^[\t\p{Zs}]*(Folder PATH listing|[A-Za-z]:[.\\])/mu;

/** Gives nothing for a line that names nothing. */
export function readLine(source: string): Line | undefined {
  const text = source.replaceAll("\t", "    ").replace(/\s/g, " ").trimEnd();
  const [drawing = ""] = DRAWING.exec(text) ?? [];
  const rest = text.slice(drawing.length).replace(ICON, "");
  const note = COMMENT.exec(rest);
  const [written = "", target] = rest
    .slice(0, note?.index)
    .trim()
    .split(/ (?:->|→) /);
  if (FURNITURE.test(written) || written.startsWith("#")) return undefined;

  const name = written
    .replace(/^\[[^\]]*\] +|(?<! ) +\[[^\]]*\]$/g, "")
    .replace(/^(`|\*\*|")(.+)\1(\/?)$/, "$2$3")
    .replaceAll("\\", "/")
    .replace(/^[A-Za-z]:\.$/, ".")
    .replace(/[*@]$/, "");
  return {
    column: drawing.length,
    name: name.replace(/(?<=[^/]|^\/)\/+$/, ""),
    isFolder: name.endsWith("/") || WINDOWS_BRANCH.test(drawing) || /📁|📂/u.test(text),
    isDrawn: /[^-*+• ]/.test(drawing),
    target: target?.replace(/[*/]$/, ""),
    comment: note?.[1] ?? note?.[2],
  };
}

/** Words, and not a name with a blank in it. */
export function isProse({ name, isFolder, isDrawn }: Line): boolean {
  if (isDrawn || isFolder || ABSOLUTE.test(name) || name.startsWith("./")) return false;
  if (/[:?!,;]$|\w\.$|[=(){}<>]/.test(name)) return true;
  const words = name.split(" ").length;
  return words > 3 || (words > 1 && !/\.\w+$|\//.test(name));
}
