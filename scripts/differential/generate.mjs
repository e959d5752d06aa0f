import { posix } from "node:path";
import { VERSIONS } from "../oracle/versions.mjs";
import { Draft, lines } from "./draft.mjs";
import { addInterpreter, addVariables, chooseFlags } from "./environment.mjs";
import { addHook } from "./hooks.mjs";
import { addModules } from "./modules.mjs";
import { Random } from "./random.mjs";
import { addSiteFiles } from "./site-files.mjs";
import { guarded, mainProgram } from "./statements.mjs";
import { addWindowsInterpreter, addWindowsVariables } from "./windows.mjs";

/** The newest version has no Windows build to run yet. */
const PYTHONS = { linux: VERSIONS, windows: VERSIONS.slice(0, -1) };

/** Puts the program in place, and returns the arguments that start it. */
function addEntryPoint(draft) {
  const { random } = draft;
  const stdlibImports = draft.stdlibImports.map(guarded);
  const program = lines(stdlibImports, mainProgram(draft));
  const at = (path, args) => () => {
    draft.add(path, program);
    return args;
  };
  const relative = (path) => posix.relative(draft.cwd, path) || ".";
  const throughLink = () => {
    draft.add("/srv/run.py", { symlink: "../repo/lib/tool.py" });
    return at("/repo/lib/tool.py", "/srv/run.py")();
  };
  const sources = Object.keys(draft.files).filter((path) => /^[\w/.-]+\.py$/.test(path));
  const inline = () => `-c '${program.replaceAll("'", `'"'"'`)}'`;
  return random.usually(at("/repo/main.py", relative("/repo/main.py")), 0.65, [
    ...(draft.isWindows ? [] : [inline, inline]),
    at(`${draft.cwd}/main.py`, "-m main"),
    at(`${draft.cwd}/pkg/run.py`, "-m pkg.run"),
    at(`${draft.cwd}/pkg/__main__.py`, "-mpkg"),
    at("/repo/pkg/run.py", "/repo/pkg/../pkg/run.py"),
    at("/repo/main.py", `./${relative("/repo/main.py")}`),
    at("/repo/src/__main__.py", relative("/repo/src") + random.pick(["", "/"])),
    at("/repo/__main__.py", relative("/repo")),
    throughLink,
    () => `-m ${draft.moduleName()}`,
    () => random.pick([...sources, ...draft.roots.filter((root) => !root.includes("é"))]),
    () => random.pick(["gone.py", "-m main.py", "-m .alpha", "-m site", "-m sys", "-c pass"]),
  ])();
}

/** The same seed and index always give the same scenario. */
export function generate(seed, index, platform, onlyVersion) {
  const random = new Random(`${seed}/${index}`);
  const draft = new Draft(
    random,
    random.pick(onlyVersion ? [onlyVersion] : PYTHONS[platform]),
    platform,
  );
  draft.cwd = random.usually("/repo", 0.2, ["/repo/src", "/srv", "/repo/lib"]);
  draft.folder("/repo/src");
  const interpreter = draft.isWindows ? addWindowsInterpreter(draft) : addInterpreter(draft);
  addModules(draft);
  if (random.chance(0.35)) random.several(1, 2, () => addHook(draft));
  addSiteFiles(draft);
  if (draft.isWindows) addWindowsVariables(draft);
  else addVariables(draft);
  const extra = random.usually([], 0.1, ["one two", "-S"]);
  const command = [interpreter, chooseFlags(draft), addEntryPoint(draft), extra].flat().join(" ");
  const { python, env } = draft;
  const drive = draft.isWindows ? "C:" : "";
  const entries = Object.entries(draft.files).map(([path, entry]) => [drive + path, entry]);
  const [cwd, files] = [drive + draft.cwd, Object.fromEntries(entries)];
  return { version: 1, python, platform, cwd, env, files, command: draft.withDrives(command) };
}
