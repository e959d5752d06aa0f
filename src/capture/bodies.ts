import type { Context } from "../findings/context/context.ts";
import type { Raised } from "../trace/events/imports.ts";
import type { Step } from "../trace/step.ts";
import { withoutHint } from "./hints.ts";

/** Stands for a file's path where the code was given with `-c`. */
export const COMMAND_CODE = "<command>";

/** One run of a module, of the main program or of a start-up hook. */
export interface Body {
  step: Step;
  /** Absent for a `.pth` line, and where a tool such as pytest does the importing. */
  file: string | undefined;
  module: string | undefined;
  /** What its code did to the import system, in the functions that it called too. */
  events: Step[];
  failure: Raised | undefined;
}

const CHANGES: Step["kind"][] = [
  "path-changed",
  "finders-changed",
  "modules-changed",
  "site-folder",
];

export const isChange = ({ kind }: Step) => CHANGES.includes(kind);

const isEvent = (step: Step) =>
  isChange(step) || ["import", "relative-import", "name-missing"].includes(step.kind);

export const isHookLine = ({ kind }: Step) => kind === "import-line" || kind === "entry-point";

function identityOf(context: Context, step: Step): Pick<Body, "file" | "module"> | undefined {
  switch (step.kind) {
    case "load": {
      if (step.how === "standard") return undefined;
      const file = step.origin?.endsWith(".py") ? context.real(step.origin) : undefined;
      return { file, module: step.module };
    }
    case "program": {
      const file = step.mode === "command" ? COMMAND_CODE : mainFileOf(context, step);
      return { file, module: "__main__" };
    }
    case "pytest-file": {
      const inner = context.trace.inside(step);
      const isDirect = inner.some((one) => one.kind === "pytest-name" && one.mode === "importlib");
      return { file: isDirect ? step.at?.file : undefined, module: undefined };
    }
    case "pytest-plugin":
    case "import-line":
    case "entry-point":
    case "customize":
      return { file: undefined, module: undefined };
    default:
      return undefined;
  }
}

function mainFileOf({ run, mainFile, disk }: Context, program: Step): string | undefined {
  const spelt = run.modules["__main__"]?.file;
  const file = mainFile ?? (spelt && !program.at ? disk.real(spelt) : undefined);
  const isStandard = file !== undefined && disk.system.metadata(file)?.readOnly;
  return isStandard || file?.endsWith(".pyc") ? undefined : file;
}

/** Every body of a run, by the step that opens it. */
export function bodiesOf(context: Context): Map<Step, Body> {
  const bodies = new Map<Step, Body>();
  // For each depth, the body whose own code takes the steps at that depth.
  const owners: (Body | undefined)[] = [];
  let program: Body | undefined;
  for (const step of context.run.steps) {
    const owner = owners[step.depth];
    if (isEvent(step)) owner?.events.push(step);
    if (step.kind === "load-failed" && owner?.module === step.module) owner.failure = step;
    if (step.kind === "uncaught" && program) program.failure = step;

    const identity = identityOf(context, step);
    const body = identity && { step, ...identity, events: [], failure: undefined };
    if (body) bodies.set(step, body);
    if (step.kind === "program") program = body;
    const isOwnWork = !isEvent(step) && step.kind !== "search";
    owners[step.depth + 1] = body ?? (isOwnWork ? owner : undefined);
  }
  return bodies;
}

/** Whether this event is an import that raised an error. */
export function isFailedImport(step: Step): boolean {
  if (step.kind === "relative-import") return step.resolved === null;
  if (step.kind !== "import") return step.kind === "name-missing";
  // `from package import name` tries a submodule, and goes on if there is none.
  return step.error !== undefined && (step.purpose !== "from-name" || step.result.found);
}

/** The failed import whose error ended a body. Without one, the body raised the error itself. */
export function causeOf({ step, events, failure }: Body): Step | undefined {
  const failed = events.filter(isFailedImport);
  if (step.kind === "pytest-file") return step.outcome === "failed" ? failed.at(-1) : undefined;
  return failed.findLast((event) => {
    if (event.kind === "import") return failure?.error.startsWith(withoutHint(event.error ?? ""));
    const start =
      event.kind === "name-missing" ? `cannot import name '${event.name}'` : "attempted relative";
    return failure?.error.startsWith(`ImportError: ${start}`);
  });
}
