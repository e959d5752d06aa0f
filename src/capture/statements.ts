import type { Step } from "../trace/step.ts";
import { isModuleName, isWithinPackage, packageOf } from "../util/module-name.ts";
import { COMMAND_CODE, isChange, type Body } from "./bodies.ts";
import { isImport, statementsIn, stringLiteral, type ImportStatement } from "./python-source.ts";
import type { Subject } from "./subject.ts";

/** The events of one import statement, or one event that a call made. */
export interface Action {
  statement: ImportStatement | undefined;
  /** The full name of the module that a `from` statement takes its names from. */
  source: string | undefined;
  steps: [Step, ...Step[]];
}

/** A body's events, by the statement that made them. */
export function actionsOf(subject: Subject, body: Body): Action[] {
  const actions: Action[] = [];
  const importsIn = new Map<string, ImportStatement[]>();
  for (const step of body.events) {
    const file = step.at?.file ?? (body.file === COMMAND_CODE ? COMMAND_CODE : undefined);
    const isIndirect = step.kind === "import" && step.purpose === "standard-library";
    if (file === undefined || (isIndirect && !step.at)) continue;
    if (!importsIn.has(file)) {
      importsIn.set(file, [...statementsIn(subject.source(file)?.body ?? [])].filter(isImport));
    }
    const onLine = importsIn.get(file)?.filter(({ line }) => !step.at || line === step.at.line);
    const last = actions.at(-1);
    // Of several statements on a line, the one in progress is the likeliest.
    const candidates = onLine?.toSorted(
      (left, right) => Number(right === last?.statement) - Number(left === last?.statement),
    );
    const statement =
      isIndirect || isChange(step) ? undefined : candidates?.find((one) => accountsFor(one, step));
    if (statement && last?.statement === statement) last.steps.push(step);
    else
      actions.push({ statement, source: sourceOf(subject, file, statement, step), steps: [step] });
  }
  return actions;
}

function accountsFor(statement: ImportStatement, step: Step): boolean {
  const names = statement.names.map(({ name }) => name);
  if (statement.kind === "Import") {
    return step.kind === "import" && names.some((name) => isWithinPackage(name, step.module));
  }
  if (step.kind === "relative-import") {
    return step.written === ".".repeat(statement.level) + statement.module;
  }
  if (step.kind === "name-missing") return names.includes(step.name);
  if (step.kind !== "import" || statement.level > 0) return step.kind === "import";
  const { module } = statement;
  return isWithinPackage(module, step.module) || packageOf(step.module) === module;
}

function sourceOf(subject: Subject, file: string, statement: Action["statement"], first: Step) {
  if (statement?.kind !== "ImportFrom") return undefined;
  if (statement.level === 0) return statement.module;
  if (first.kind === "relative-import") return first.resolved ?? undefined;
  // Inside a library, the dots are resolved without a step.
  const names = subject.bodiesIn(file)[0]?.module?.split(".") ?? [];
  if (file.endsWith("/__init__.py")) names.push("__init__");
  return [...names.slice(0, -statement.level), statement.module].filter(Boolean).join(".");
}

/** The statement with only some of its names. Dots count from its own file, and from no other. */
export function importText(
  action: Action,
  statement: ImportStatement,
  isInOwnFile: boolean,
): string {
  const names = statement.names.map(({ name, alias }) => (alias ? `${name} as ${alias}` : name));
  const keyword = statement.isLazy ? "lazy " : "";
  if (statement.kind === "Import") return `${keyword}import ${names.join(", ")}`;
  const written = ".".repeat(statement.level) + statement.module;
  const module = isInOwnFile ? written : (action.source ?? written);
  return `${keyword}from ${module} import ${names.join(", ")}`;
}

/** An import that no statement names. */
export function dynamicImportText(module: string): string {
  return isModuleName(module) ? `import ${module}` : `__import__(${stringLiteral(module)})`;
}
