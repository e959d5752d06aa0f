/** The first that matches wins. The leading ones are what an install comes down to. */
const PURPOSES: [RegExp, string][] = [
  [/\/easy-install\.pth$/, "path lines of setup.py develop (historical)"],
  [/\/_virtualenv\.(pth|py)$/, "a hook that patches distutils; it finds no modules"],
  [/\/__editable___\w+_finder\.py$/, "the finder: maps the names found at install time to folders"],
  [/\/_editable_impl_\w+\.py$/, "the hook: maps each top-level module to its file"],
  [/\.egg-link$/, "tells pip where the project is (historical); Python ignores it"],
  [/\/pyvenv\.cfg$/, "makes this folder a venv, and names its base Python"],
  [
    /\/build\/__editable__\.[^/]+\/./,
    "link tree: a symlink to one file that existed at install time",
  ],
  [/\/(bin|Scripts)\/activate(\.bat)?$/, "puts this venv first on PATH when sourced"],
  [/\/(bin|Scripts)\/python[\d.]*(\.exe)?$/, "starts the base Python under the venv's name"],
  [/\/(bin|Scripts)\/[^/]+$/, "a script that starts one fixed interpreter"],
  [/\.dist-info\/RECORD$/, "every installed file: what uninstalling removes"],
  [/\.dist-info\/direct_url\.json$/, "where it was installed from, and whether editable"],
  [/\/entry_points\.txt$/, "the project's scripts and plugins"],
  [/\.dist-info\/METADATA$|\/PKG-INFO$/, "name, version and dependencies"],
  [/\.dist-info\/INSTALLER$/, "which tool installed it"],
  [/\.dist-info\/REQUESTED$/, "marks it as asked for, not just a dependency"],
  [/\.dist-info\/WHEEL$/, "which backend built it"],
  [/\.dist-info\/licenses\//, "a copy of the licence"],
  [/\/top_level\.txt$/, "its top-level names; imports do not read this"],
  [/\.egg-info\/SOURCES\.txt$/, "the project's files; later builds keep what it lists"],
  [/\.egg-info\//, "metadata that setuptools leaves in the project"],
  [/\/build\/lib\//, "setuptools' staging copy; later wheels take all that is left here"],
  [/\/\.pdm-build\//, "pdm's staging copy"],
  [/\/\.gitignore$/, "keeps git out of this folder"],
  [/\/lib64$/, "another name for lib"],
  [/\/site-packages\/_?(pip|pytest)\//, "stands for a tool that pthfinder models"],
  [/\/site-packages\/./, "an installed copy: edits to its source do not reach it"],
];

export interface Purpose {
  words: string;
  /** The lower, the more it matters to imports. */
  rank: number;
  lineKind?: "path" | "import";
}

const INSTALLED_COPY_RANK =
  PURPOSES.findIndex(([pattern]) => pattern.test("/a.dist-info/RECORD")) - 0.5;

/** What a file that a command wrote is for. `text` is its content, where it has any. */
export function purposeOf(path: string, text = ""): Purpose | undefined {
  const rank = PURPOSES.findIndex(([pattern]) => pattern.test(path));
  const isInSite = rank === PURPOSES.length - 1;
  if (isInSite && path.endsWith(".pth")) {
    if (/^import[ \t]/.test(text)) {
      return { words: "import line: runs at every start-up", rank: -1, lineKind: "import" };
    }
    const folders = [...new Set(text.split("\n").filter(Boolean))].join(" and ");
    return { words: `path line: adds ${folders} to sys.path`, rank: -1, lineKind: "path" };
  }
  const words = text.startsWith('"""A placeholder')
    ? "a placeholder for you to edit"
    : PURPOSES[rank]?.[1];
  return words === undefined ? undefined : { words, rank: isInSite ? INSTALLED_COPY_RANK : rank };
}
