/** Few names, so that they collide. */
export const TOP_NAMES = ["alpha", "beta", "pkg", "ns"];
export const INNER_NAMES = ["core", "util", "sub"];

export const bytes = (...parts) => ({
  base64: Buffer.concat(parts.map((part) => Buffer.from(part))).toString("base64"),
});

export const lines = (...texts) => `${texts.flat().join("\n")}\n`;

export const indent = (text) => text.replace(/^(?=.)/gm, "    ");

/** A scenario in the making. */
export class Draft {
  files = {};
  env = {};
  cwd = "/repo";
  /** Folders that may end up on `sys.path`. */
  roots = ["/repo", "/repo/src", "/repo/lib", "/srv/extra"];
  /** Modules that exist somewhere, by dotted name. */
  moduleNames = [];
  sites = [];
  /** Standard modules that the program imports first. */
  stdlibImports = [];

  constructor(random, python, platform) {
    this.isWindows = platform === "windows";
    this.random = random;
    this.python = python;
    this.minor = Number(python.slice(2));
    this.tag = python.replace(".", "");
  }

  /** Adds an entry, unless it would clash with one that is already there. */
  add(path, entry) {
    if (this.isWindows && (entry.symlink || this.#differsInCase(path))) return;
    const clashes = ([other, existing]) =>
      other === path ||
      (path.startsWith(`${other}/`) && !existing.dir) ||
      (other.startsWith(`${path}/`) && !entry.dir);
    if (Object.entries(this.files).some(clashes)) return;
    this.files[path] = typeof entry === "string" ? this.withDrives(entry) : entry;
  }

  /** Wine takes a path that starts with "/" for one of the host's, so on Windows none may. */
  withDrives(text) {
    return this.isWindows ? text.replace(/(?<=^|[\s"])\/+(?=\w|$)/gm, "C:/") : text;
  }

  #differsInCase(path) {
    const names = path.split("/");
    return Object.keys(this.files).some((other) => {
      const others = other.split("/");
      const fork = names.findIndex((name, index) => name !== others[index]);
      return fork >= 0 && names[fork].toLowerCase() === others[fork]?.toLowerCase();
    });
  }

  folder(path) {
    this.add(path, { dir: true });
  }

  root() {
    return this.random.pick(this.roots);
  }

  moduleName() {
    const { random, moduleNames } = this;
    if (moduleNames.length > 0 && random.chance(0.7)) return random.pick(moduleNames);
    const inner = random.several(0, 1, () => random.pick(INNER_NAMES));
    return [random.pick(TOP_NAMES), ...inner].join(".");
  }
}
