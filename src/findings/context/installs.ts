import { filesOf, installedIn, type Installed } from "../../packaging/installers/installed.ts";
import { hasFile, listIfAny } from "../../system/files.ts";
import { once } from "../../util/collect.ts";
import type { Disk, Spot } from "./disk.ts";
import { isIdentifier, topOf } from "../../util/module-name.ts";
import { childOf } from "../../system/tree-paths.ts";
import { headerValues } from "../../packaging/project/metadata.ts";
import { importNamesOf } from "../../packaging/project/well-known.ts";
import type { Context } from "./context.ts";
import type { LocalProject } from "./project.ts";

const SOURCE_ROOTS = ["src", "lib", "python"];

/** An installed project, and the source that it came from. */
export class Install {
  readonly name: string;
  readonly version: string;
  readonly info: string;
  readonly site: string;
  readonly editable: boolean;
  /** Where it was installed from, which may be gone. */
  readonly source: string | undefined;
  readonly project: LocalProject | undefined;
  private readonly disk: Disk;

  constructor(
    private readonly installed: Installed,
    context: Context,
  ) {
    const { disk } = context;
    this.disk = disk;
    this.version = installed.version;
    this.name = installed.name;
    this.editable = installed.editable;
    this.info = disk.real(installed.info);
    this.site = disk.real(installed.location);
    this.source = installed.source && disk.real(installed.source);
    this.project = this.source === undefined ? undefined : context.projectIn(this.source);
  }

  /** What its `RECORD` lists, relative to the site directory. */
  private readonly record = once(() => filesOf(this.disk.system, this.installed) ?? []);

  readonly files = once(() => {
    const absolute = (file: string) =>
      file.startsWith("..") ? this.disk.real(childOf(this.site, file)) : childOf(this.site, file);
    return new Set(this.record().map(absolute));
  });

  readonly pthFiles = once(() => [...this.files()].filter((file) => file.endsWith(".pth")));

  /** The top-level modules that its metadata names. */
  readonly declaredNames = once(() => {
    const code = this.editable ? [] : this.record().filter((file) => /\.(py|so|pyd)$/.test(file));
    const recorded = code.map((file) => topOf(file.replace(/\/.*/, "")));
    const listed = this.disk.lines(childOf(this.info, "top_level.txt"));
    return new Set([...listed, ...recorded].filter(isIdentifier));
  });

  /** Many backends name no module, and then the project's own name is the best guess. */
  provides(module: string): boolean {
    const names = this.declaredNames();
    const top = topOf(module);
    return names.size > 0 ? names.has(top) : importNamesOf(this.name).includes(top);
  }

  /** What it depends on, as its metadata spells that. */
  get requirements(): string[] {
    return headerValues(this.installed.metadata, "Requires-Dist");
  }

  /** The `module:function` that one of its console scripts calls. */
  scriptTarget(name: string): string | undefined {
    return this.disk.entryPoints(this.info, "console_scripts").get(name);
  }

  get installer(): string {
    return this.disk.text(childOf(this.info, "INSTALLER")).trim();
  }

  /** Whether it is setuptools' strict kind, whose path line names a tree of links. */
  get isLinkTree(): boolean {
    return this.pthFiles().some((file) => /build[\\/]__editable__\./.test(this.disk.text(file)));
  }

  /** Where the source has a module, going by the usual layouts. */
  inSource(module: string): Spot | undefined {
    const { source, disk } = this;
    if (source === undefined) return undefined;
    const roots = [...SOURCE_ROOTS.map((name) => childOf(source, name)), source];
    return roots.map((root) => disk.spot(root, module)).find(Boolean);
  }
}

/** An installer leaves one of these files for a project that does not come from an index. */
export function mayHoldLocalInstall({ system }: Disk, site: string): boolean {
  return listIfAny(system, site).some(
    (name) =>
      name.endsWith(".egg-link") ||
      (name.endsWith("-info") && hasFile(system, site, name, "direct_url.json")),
  );
}

export function installsIn(folders: string[], context: Context): Install[] {
  const installed = installedIn(context.disk.system, folders).values();
  return [...installed].map((one) => new Install(one, context));
}
