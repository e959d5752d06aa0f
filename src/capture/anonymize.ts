import {
  baseInstallation,
  DEFAULT_VARIABLES,
  frameworkOf,
  layoutOf,
} from "../environment/layout.ts";
import type { Context } from "../findings/context/context.ts";
import { bodyOf } from "../findings/context/names.ts";
import { foldersAbove, isRoot, parentOf } from "../system/tree-paths.ts";
import { withoutCredentials } from "./urls.ts";

/** Who the user is. Any other name that the run's paths show as a home folder's is added. */
export interface Identity {
  home: string[];
  userNames: string[];
}

const NEW_NAME = "dev";
const HOME_FOLDER = /^(?:\w:)?\/(?:home|Users)\/([^/]+)/;
/** A shorter name is replaced only where it is a word of its own. */
const SHORTEST_DISTINCT_NAME = 4;
/** Python and its tools look for these by name, whatever the user is called. */
const FIXED_NAME =
  /^(home|Users|opt|bin|lib|lib64|Scripts|(site|dist)-packages|python[\d.]*(\.\w+)?|py(venv|project|test)(\.\w+)?|setup\.\w+)$/i;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function namePattern(name: string): string {
  if (name.length >= SHORTEST_DISTINCT_NAME) return escaped(name);
  return `(?<![a-z])${escaped(name)}(?![a-z])`;
}

/**
 * Moves the base install to where a scenario has it, takes the user's name out of paths, and takes
 * credentials out of URLs.
 */
export class Anonymizer {
  private readonly userName: RegExp;
  /** Module names that hold the user's name. Their files must keep it. */
  private readonly namesakes: string[];
  /** The folders that change, and what they become. */
  private readonly moves = new Map<string, string>();
  private readonly movedFolder: RegExp;

  constructor(
    private readonly context: Context,
    identity: Identity,
  ) {
    const roots = rootsOf(context);
    const owners = roots.flatMap((root) => HOME_FOLDER.exec(root)?.[1] ?? []);
    const names = [...identity.userNames, ...owners]
      .filter((name) => name !== "" && name !== NEW_NAME)
      .flatMap((name) => [name, encodeURIComponent(name.toWellFormed())])
      .sort((left, right) => right.length - left.length);
    this.userName = new RegExp(names.map(namePattern).join("|") || "(?!)", "gi");
    const modules = [...context.trace.all("import"), ...context.trace.all("search")];
    const segments = new Set(modules.flatMap(({ module }) => module.split(".")));
    this.namesakes = [...segments].filter((segment) => segment.search(this.userName) >= 0);

    for (const home of identity.home) if (!isRoot(home)) this.moveHome(home);
    this.moveInstall();
    const packages = new Set([...context.modules.values()].flatMap(({ folders }) => folders));
    const folders = roots.flatMap((root) => [root, ...foldersAbove(root)].reverse());
    for (const folder of folders) if (!packages.has(folder)) this.moveFolder(folder);
    const moved = [...this.moves.keys()].sort((left, right) => right.length - left.length);
    const anyMoved = moved.map(escaped).join("|") || "(?!)";
    this.movedFolder = new RegExp(`(?<![\\w./-])(?:${anyMoved})(?![\\w.-])`, "g");
  }

  /** A file's or a project's name. */
  name = (name: string): string => {
    const isNamesake = this.namesakes.some((module) => name.includes(module));
    return isNamesake ? name : this.renamed(name);
  };

  /** Text that is one path, spelt in any way. */
  path = (path: string): string => this.moved(path).replace(/[^\\/]+/g, this.name);

  /** A path that is relative to `base`. It becomes absolute where it would now lead elsewhere. */
  pathFrom(base: string, path: string): string {
    const { paths } = this.context.disk.system;
    const resolved = (from: string, to: string) => paths.portable(paths.absolute(to, from));
    const wanted = this.path(resolved(base, path));
    const hidden = this.path(path);
    return resolved(this.path(base), hidden) === wanted ? hidden : paths.native(wanted);
  }

  /** Text that may have paths in it. */
  text = (text: string): string =>
    this.moved(text).replace(/[\\/][^\s"'():\\/]+/g, (part) => part[0] + this.name(part.slice(1)));

  private moved(text: string): string {
    const safe = withoutCredentials(text);
    return safe.replace(this.movedFolder, (folder) => this.moves.get(folder) ?? folder);
  }

  private renamed(name: string): string {
    return FIXED_NAME.test(name) ? name : name.replace(this.userName, NEW_NAME);
  }

  private moveHome(home: string): void {
    const { installation } = this.context.snapshot;
    const { platform, python } = installation;
    const moved = DEFAULT_VARIABLES[platform].HOME ?? "/home/dev";
    this.moves.set(home, moved);
    // A scenario's Mac has a framework build, whose user site lies elsewhere than uv's or conda's.
    if (platform === "macos" && !frameworkOf(installation)) {
      const framework = `${moved}/Library/Python/${python}/lib/python`;
      this.moves.set(`${home}/.local/lib/python${python}`, framework);
    }
  }

  private moveInstall(): void {
    const { installation } = this.context.snapshot;
    if (!installation.real) return;
    const from = layoutOf(installation.prefix, installation);
    const to = layoutOf(baseInstallation(installation).prefix, installation);
    for (const part of ["stdlib", "stdlibZip"] as const) this.moves.set(from[part], to[part]);
    this.moves.set(parentOf(installation.executable), to.scripts);
  }

  /** Its parent has been moved already. */
  private moveFolder(folder: string): void {
    if (isRoot(folder) || this.moves.has(folder)) return;
    const end = folder.lastIndexOf("/");
    const parent = folder.slice(0, end);
    const moved = `${this.moves.get(parent) ?? parent}/${this.renamed(folder.slice(end + 1))}`;
    if (moved !== folder) this.moves.set(folder, moved);
  }
}

/** The folders that modules are looked for in. No part of such a path is a module's name. */
function rootsOf(context: Context): string[] {
  const { paths } = context.disk.system;
  const lines = context.trace.all("path-line").map(({ entry }) => entry);
  const entries = [...context.entries.flatMap(({ path, folder }) => [path, folder]), ...lines];
  const topLevel = [...context.modules.values()].filter(({ module }) => !module.includes("."));
  const homes = topLevel.flatMap(({ file }) => (file ? parentOf(bodyOf(file)) : []));
  const roots = [context.real("."), ...entries, ...homes]
    .filter((path) => paths.isAbsolute(path))
    .map((path) => paths.portable(paths.normalize(path)));
  return [...new Set(roots)];
}
