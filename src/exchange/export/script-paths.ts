import { DEFAULT_FOLDERS } from "../../environment/layout.ts";
import type { Scenario } from "../../scenario/scenario.ts";

/** What the simulated machine borrows from any Linux. */
const BORROWED = String.raw`/dev/|(?:/usr)?/bin/(?:env|sh|bash)\b`;
/** Where a path can start: not inside a name, a relative path, an expansion or a URL's `://`. */
const PATH_START = String.raw`(?<=^|[^\w.~/})*-]|file://|\\[nrt])(?!(?<=:)//)`;
/** The first name of a path that is a word of its own, and not the tail of `prefix + "/lib"`. */
const MENTION = /(?<=^|[\s=:>]|[=>]["']|[^+\s] +["'])\/\w[\w.-]*/g;
/** Linux gives up after this many. */
const MOST_SYMLINKS = 40;

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Matches the empty place before each absolute path of the machine, where `$root` must go. */
export function pathStarts({ files, cwd, env = {}, setup = [], command }: Scenario): RegExp {
  const pthFiles = Object.entries(files).flatMap(([path, entry]) =>
    /\._?pth$/.test(path) && typeof entry === "string" ? [entry] : [],
  );
  const texts = [...setup, command, ...Object.values(env), ...pthFiles];
  const mentioned = texts.flatMap((text) => text.match(MENTION) ?? []);
  const paths = [...DEFAULT_FOLDERS.linux, "/opt", cwd, ...Object.keys(files), ...mentioned];
  const tops = new Set(paths.map((path) => path.split("/")[1] ?? "").filter(Boolean));
  const names = [...tops].map(escapeRegExp).join("|");
  return new RegExp(String.raw`${PATH_START}(?!${BORROWED})(?=/+(?:${names})(?![\w.-]))`, "g");
}

/**
 * A symlink's target. On the machine, `..` stops at the root; in a folder it would climb out. So a
 * target that does that is replaced by the absolute path that it leads to.
 */
export function containedTarget(link: string, target: string, files: Scenario["files"]): string {
  let reached = target.startsWith("/") ? [] : link.split("/").slice(1, -1);
  const ahead = target.split("/");
  let climbsOut = false;
  let followed = 0;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (reached.pop() === undefined) climbsOut = true;
      continue;
    }
    const entry = files[["", ...reached, name].join("/")];
    if (typeof entry !== "object" || !("symlink" in entry)) {
      reached.push(name);
      continue;
    }
    if (++followed > MOST_SYMLINKS) return link;
    if (entry.symlink.startsWith("/")) reached = [];
    ahead.unshift(...entry.symlink.split("/"));
  }
  return climbsOut ? `/${reached.join("/")}` : target;
}
