import type { Context } from "../findings/context/context.ts";
import { isInSiteFolder } from "../findings/context/names.ts";
import type { Diagnosis, Examination } from "../findings/examine.ts";
import type { Evidence } from "../findings/published.ts";
import { foldersAbove, isWithin } from "../system/tree-paths.ts";
import type { Step, StepOf } from "../trace/step.ts";
import { groupBy } from "../util/group-by.ts";
import { Anonymizer, type Identity } from "./anonymize.ts";
import { bodiesOf, COMMAND_CODE, type Body } from "./bodies.ts";
import { parse, type ParsedSource } from "./python-source.ts";
import { Trace } from "../trace/trace.ts";
import { Disk } from "../findings/context/disk.ts";

/** The run that a link is made of, and what has been read about it. */
export class Subject {
  readonly context: Context;
  readonly trace: Trace;
  readonly disk: Disk;
  readonly bodies: Map<Step, Body>;

  readonly hide: Anonymizer;
  /** The findings that the link should show. The others are about some other package. */
  readonly findings: Diagnosis[];
  readonly otherFindings: Diagnosis[];
  private readonly project: string;
  private readonly searches: Map<string, StepOf<"import">[]>;
  private readonly bodiesByFile: Map<string | undefined, Body[]>;
  private readonly sources = new Map<string, ParsedSource | undefined>();

  constructor({ context, diagnoses }: Examination, identity: Identity) {
    const { disk, trace } = context;
    this.context = context;
    this.trace = trace;
    this.disk = disk;
    this.bodies = bodiesOf(context);
    this.bodiesByFile = groupBy(this.bodies.values(), ({ file }) => file);

    this.hide = new Anonymizer(context, identity);
    const searches = trace.all("import").filter((step) => !step.cached && !this.isSecondLoad(step));
    this.searches = groupBy(searches, ({ module }) => module);
    const cwd = context.real(".");
    this.project = [cwd, ...foldersAbove(cwd)].find((folder) => disk.isProject(folder)) ?? cwd;
    this.findings = diagnoses.filter((finding) => this.isAboutUser(finding));
    this.otherFindings = diagnoses.filter((finding) => !this.findings.includes(finding));
  }

  isLibrary(file: string | undefined): boolean {
    return this.context.isLibraryFile(file);
  }

  /** Whether a path lies in the user's project, and not in a venv there. */
  isInProject(path: string): boolean {
    return isWithin(this.project, path) && !isInSiteFolder(`${path}/`);
  }

  bodiesIn(file: string): Body[] {
    return this.bodiesByFile.get(file) ?? [];
  }

  /** The body whose code took a step. */
  ownerOf(step: Step): Body | undefined {
    const opener = this.trace.around(step).find((outer) => this.bodies.has(outer));
    return opener && this.bodies.get(opener);
  }

  /** The import that last searched for a module, at or before a step. */
  searchFor(module: string, step?: Step): StepOf<"import"> | undefined {
    const { trace } = this.context;
    const limit = step ? trace.indexOf(step) : Infinity;
    const searches = this.searches.get(module);
    return searches?.findLast((search) => trace.indexOf(search) <= limit) ?? searches?.[0];
  }

  /** Whether a module that is still running has left `sys.modules`, to import its own name anew. */
  isSecondLoad(step: Step): boolean {
    if (step.kind !== "import" || step.cached) return false;
    const isOwnLoad = (outer: Step) => outer.kind === "load" && outer.module === step.module;
    return this.trace.around(step).some(isOwnLoad);
  }

  source(file: string): ParsedSource | undefined {
    const { disk, trace } = this.context;
    if (!this.sources.has(file)) {
      const text = file === COMMAND_CODE ? trace.last("program")?.target : disk.text(file);
      this.sources.set(file, parse(text ?? ""));
    }
    return this.sources.get(file);
  }

  private isAboutUser({ severity, failures = [], evidence }: Diagnosis): boolean {
    const { run, trace } = this.context;
    if (severity === "error" || failures.some(({ consequence }) => consequence)) return true;
    const isInLibrary = ({ at }: Evidence) => this.isLibrary(at?.file);
    if (severity === "note" && evidence.some(isInLibrary)) return false;
    return evidence.some(({ step: index, at }) => {
      const step = index === undefined ? undefined : run.steps[index];
      if (!step) return severity !== "note" && at !== undefined && this.isInProject(at.file);
      if (step.kind === "path-line") return this.isInProject(this.context.real(step.entry));
      // Python prints these errors at every start.
      if (step.kind === "import-line-failed" || step.kind === "entry-point-failed") return true;
      const isUsers = trace.isOfProgram(step) && !this.isLibrary(this.ownerOf(step)?.file);
      const found = step.kind === "import" && step.result.found ? step.result.location : undefined;
      return isUsers || (found !== undefined && this.isInProject(found));
    });
  }
}
