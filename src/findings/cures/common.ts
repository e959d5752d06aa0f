import { code, path, text, type Text } from "../../trace/text.ts";
import type { Inquiry } from "../clues/inquiry.ts";
import type { Install } from "../clues/installs.ts";
import { bodyOf, childOf, folderOf, isBelow, nameOf } from "../clues/names.ts";
import type { Cure } from "../finding.ts";
import type { InstallMode } from "./commands.ts";

/** A cure, if its lines could be written. */
export function fix(label: Text, lines: string | string[] | undefined): Cure | undefined {
  return lines === undefined ? undefined : { label, lines: [lines].flat() };
}

function modeOf({ editable, isLinkTree }: Install): InstallMode {
  if (!editable) return "wheel";
  return isLinkTree ? "strict" : "editable";
}

/** Installs a project again in the same way, from where it lies now. */
export function reinstall({ commands, disk }: Inquiry, install: Install, from = install.source) {
  if (from === undefined || !disk.isProject(from)) return undefined;
  const line = commands.install(from, modeOf(install), install.installer);
  return fix(text`Install ${code(install.name)} again, from ${path(from)}`, line);
}

/** Trades the import hook that leads to a file for a path line. */
export function* unhook(inquiry: Inquiry, module: string, file: string) {
  const { commands, installs } = inquiry;
  const owner = installs().find(
    ({ editable, source }) => editable && source && isBelow(file, source),
  );
  if (owner?.source) {
    const line = commands.install(owner.source, "compat", owner.installer);
    yield fix(text`Install ${code(owner.name)} with a path line in place of its hook`, line);
  }
  yield addPathLine(inquiry, module, folderOf(bodyOf(file)));
}

export function addPathLine({ commands, disk, ownSite }: Inquiry, name: string, folder: string) {
  const free = [name, `${name}-path`]
    .map((stem) => childOf(ownSite ?? "", `${stem}.pth`))
    .find((file) => !disk.exists(file));
  if (ownSite === undefined || free === undefined) return undefined;
  const lines = commands.write(free, [commands.native(folder)]);
  return fix(text`Name ${path(folder)} in a new ${code(nameOf(free))}`, lines);
}

/** Gives a module of the user's own a name that hides nothing. */
export function renameAway(inquiry: Inquiry, file: string): Cure | undefined {
  const { commands, mainFile } = inquiry;
  const body = bodyOf(file);
  const renamed = childOf(folderOf(body), `my_${nameOf(body)}`);
  const label = text`Rename ${code(nameOf(body))} to ${code(nameOf(renamed))}`;
  const cure = fix(label, commands.move(body, renamed));
  if (!cure || body !== mainFile) return cure;
  const program = { mode: "script", target: commands.short(renamed) } as const;
  return { ...cure, command: commands.python({ program }) };
}

/** Adds a package to the list in `pyproject.toml` that names its neighbours, and installs again. */
export function shipPackage(inquiry: Inquiry, install: Install, module: string): Cure | undefined {
  const spot = install.inSource(module);
  const isPackage = spot !== undefined && (spot.isBare || bodyOf(spot.path) !== spot.path);
  if (!isPackage || install.source === undefined) return undefined;
  const add = (line: string) => line.replace(/^\s*packages\s*=\s*\[(?!\s*\{)/, `$&"${module}", `);
  const edit = inquiry.commands.rewrite(childOf(install.source, "pyproject.toml"), (lines) =>
    lines.map(add),
  );
  const again = reinstall(inquiry, install)?.lines ?? [];
  return edit && fix(text`List ${code(module)} among the project's packages`, [...edit, ...again]);
}

/** Tells setuptools which packages to take, where it has given up on guessing. */
export function listPackages(inquiry: Inquiry, install: Install, module: string): Cure | undefined {
  const patterns = [...install.declaredNames(), module].map((name) => `"${name}*"`);
  const table = ["", "[tool.setuptools.packages.find]", `include = [${patterns.join(", ")}]`];
  const edit = inquiry.commands.write(childOf(install.source ?? "", "pyproject.toml"), table, ">>");
  const again = reinstall(inquiry, install)?.lines;
  return again && fix(text`List ${code(module)} among the project's packages`, [...edit, ...again]);
}
