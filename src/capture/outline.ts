import { stemOf, bodyOf } from "../findings/context/names.ts";
import { nameOf } from "../system/tree-paths.ts";
import type { Raised } from "../trace/events/imports.ts";
import type { Step } from "../trace/step.ts";
import { tailOf, topOf } from "../util/module-name.ts";
import { causeOf, isFailedImport, type Body } from "./bodies.ts";
import type { ErrorWriter } from "./errors.ts";
import { suggestedName, withoutHint } from "./hints.ts";
import {
  indented,
  isDefinition,
  namesBoundBy,
  nodesIn,
  statementsAround,
  stringLiteral,
  wordsIn,
  type ImportStatement,
} from "./python-source.ts";
import type { Selection } from "./selection.ts";
import { actionsOf, dynamicImportText, importText, type Action } from "./statements.ts";
import type { Subject } from "./subject.ts";

// A module is written anew from the trace: the imports that the link repeats, its changes to the
// path, its error, and an empty value for each name that others take from it. None of its own text
// survives but those names.

const PYTHONS_ATTRIBUTE_ERROR =
  /^AttributeError: (partially initialized |cannot access |module '[\w.]+' has no attribute '\w+'($| \())/;

/** The import system sets these, and relies on their values. */
const OF_EVERY_MODULE = /^__(name|doc|file|path|package|spec|loader)__$/;

const isPythonsAttributeError = (error: string) => PYTHONS_ATTRIBUTE_ERROR.test(withoutHint(error));

/** A module's `__getattr__` that raises an error for one name. */
interface Refusal {
  name: string;
  failure: Raised;
}

/** Writes the outlines of all the modules that a selection keeps. */
export class Outlines {
  private readonly actions = new Map<Body, Action[]>();
  /** For each module, the names that kept statements take from it. */
  private readonly taken = new Map<string, Set<string>>();
  /** The same, for the names that it did not have at that moment. */
  private readonly missed = new Map<string, Set<string>>();
  private readonly refusals = new Map<string, Refusal>();
  private readonly refused = new Map<Body, string>();

  constructor(
    private readonly subject: Subject,
    private readonly selection: Selection,
    private readonly errors: ErrorWriter,
  ) {
    for (const body of selection.bodies) {
      const all = actionsOf(subject, body);
      const kept = all.filter(({ steps }) => steps.some((step) => selection.steps.has(step)));
      const actions = kept.map((action) => this.narrowed(body, action));
      this.actions.set(body, actions);
      actions.forEach((action) => this.noteNames(action));
      if (body.failure && !causeOf(body)) this.noteFailure(body, body.failure);
      this.noteSuggestion(body);
    }
  }

  /** The text of a Python file, whether or not it ran. */
  write(file: string): string {
    const bodies = this.subject.bodiesIn(file).filter((body) => this.selection.bodies.has(body));
    if (bodies.length === 0) return this.unusedCopy(file);
    const statements = this.mergedStatements(bodies);
    const { early, late } = this.definitions(file, bodies);
    const lines = [
      ...new Set(bodies.flatMap((body) => this.pathOf(body))),
      ...bodies.flatMap((body) => this.modulesMadeBy(body)),
      ...early,
      ...this.refusalIn(file),
      ...statements,
      ...late,
      ...this.testsIn(file),
    ];
    return lines.map((line) => `${line}\n`).join("");
  }

  /** Unless a body is kept whole, a statement keeps only the names that matter. */
  private narrowed(body: Body, action: Action): Action {
    const { statement, steps } = action;
    const { selection, subject } = this;
    const isWhole = selection.whole.has(body) && !subject.isLibrary(steps[0].at?.file);
    if (!statement || isWhole || selection.code.has(body.file ?? "")) return action;
    // `import a.b.c` may be kept only for what importing `a` does.
    const last = steps.findLast((step) => selection.steps.has(step));
    if (last?.kind === "import" && last.purpose === "parent" && !last.error) {
      return { statement: undefined, source: undefined, steps: [last] };
    }
    const mentions = steps.flatMap((step) => {
      if (step.kind === "name-missing") return step.name;
      const isKept = step.kind === "import" && selection.steps.has(step);
      return isKept ? [step.module, tailOf(step.module), topOf(step.module)] : [];
    });
    const matters = ({ name }: { name: string }) =>
      [name, topOf(name)].some((one) => mentions.includes(one)) ||
      wordsIn(body.failure?.error ?? "").includes(name);
    const names = statement.names.filter(matters);
    const kept = names.length > 0 ? names : statement.names.slice(0, 1);
    return { ...action, statement: { ...statement, names: kept } };
  }

  private noteNames(action: Action): void {
    const module = action.source;
    if (module === undefined) return;
    for (const { name } of action.statement?.names ?? []) {
      const isMissed = action.steps.some((step) => isMissOf(step, name));
      if (isMissed) addTo(this.missed, module, name);
      else if (name !== "*") this.noteTaken(module, name);
    }
  }

  /** A submodule that the link has gets no value, which would keep `from` from importing it. */
  private noteTaken(module: string, name: string): void {
    const search = this.subject.searchFor(`${module}.${name}`);
    const isSubmodule = search?.result.found && this.selection.searches.has(search);
    if (!isSubmodule && !OF_EVERY_MODULE.test(name)) addTo(this.taken, module, name);
  }

  /** A module keeps the name that Python offers in place of a missing one. */
  private noteSuggestion(body: Body): void {
    const cause = causeOf(body);
    const module = cause?.kind === "name-missing" ? cause.module : body.failure?.lacking?.module;
    const name = suggestedName(body.failure?.error ?? "");
    if (module !== undefined && name !== undefined) this.noteTaken(module, name);
  }

  private noteFailure(body: Body, failure: Raised): void {
    const { subject } = this;
    const { lacking, traceback, error } = failure;
    if (lacking) addTo(this.missed, lacking.module, lacking.name);
    const getter = traceback.find(({ file, line = 0 }) => {
      const around = statementsAround(subject.source(file)?.body ?? [], line);
      const definition = around.find(isDefinition);
      return definition?.kind === "Function" && definition.name === "__getattr__";
    });
    if (!getter || (lacking && isPythonsAttributeError(error))) return;
    const module = subject.bodiesIn(getter.file)[0]?.module ?? "";
    const asked = [...(this.taken.get(module) ?? [])].findLast((one) =>
      wordsIn(error).includes(one),
    );
    const name = lacking?.name ?? asked;
    if (name === undefined) return;
    this.taken.get(module)?.delete(name);
    this.refusals.set(getter.file, { name, failure });
    this.refused.set(body, name);
  }

  /** A file that ran twice, as a script and as a module, does what either run did. */
  private mergedStatements(bodies: Body[]): string[] {
    const main = bodies.find(({ module }) => module === "__main__");
    const others = bodies.filter((body) => body !== main);
    const shared = [...new Set(others.flatMap((body) => this.statementsOf(body)))];
    const own = main ? this.statementsOf(main).filter((line) => !shared.includes(line)) : [];
    if (others.length === 0 || own.length === 0) return [...shared, ...own];
    return [...shared, `if __name__ == "__main__":\n${indented(own.join("\n"))}`];
  }

  private statementsOf(body: Body): string[] {
    const cause = causeOf(body);
    const ending = cause ? undefined : this.endingOf(body);
    const actions = this.actions.get(body) ?? [];
    const last = actions.findLast(({ steps }) => steps.some(isFailedImport));
    const answersLast = last !== undefined && ending !== undefined && this.hasConsequence(last);
    const lines = actions.flatMap((action) => {
      const text = this.textOf(body, action);
      const isCaught = action.steps.some(isFailedImport) && !action.steps.some((s) => s === cause);
      if (text === undefined || !isCaught) return text ?? [];
      const attempt = `try:\n${indented(text)}\nexcept Exception`;
      if (action === last && answersLast) return `${attempt}:\n${indented(ending)}`;
      if (this.hasConsequence(action)) return `${attempt} as error:\n    print(error)`;
      return `${attempt}:\n    pass`;
    });
    return [...new Set(lines), ...(ending === undefined || answersLast ? [] : [ending])];
  }

  private hasConsequence({ steps }: Action): boolean {
    const all = steps.flatMap((step) => [step, ...this.subject.trace.inside(step)]);
    return all.some((step) => "consequence" in step && step.consequence !== undefined);
  }

  private textOf(body: Body, action: Action): string | undefined {
    const { statement } = action;
    const [step] = action.steps;
    const isInOwnFile = (step.at?.file ?? body.file) === body.file;
    const call = statement ? importText(action, statement, isInOwnFile) : this.callText(step);
    if (call === undefined) return undefined;
    const text = [...action.steps.flatMap((one) => this.unloading(one)), call].join("; ");
    if (isInOwnFile) return text;
    return `${text}  # in a function of ${this.subject.hide.name(nameOf(step.at?.file ?? ""))}`;
  }

  private unloading(step: Step): string[] {
    if (step.kind !== "import" || !this.subject.isSecondLoad(step)) return [];
    return ["import sys", `del sys.modules[${stringLiteral(step.module)}]`];
  }

  private callText(step: Step): string | undefined {
    const literal = (path: string) => stringLiteral(this.subject.hide.path(path));
    if (step.kind === "import") return dynamicImportText(step.module);
    if (step.kind === "site-folder") return `import site; site.addsitedir(${literal(step.folder)})`;
    if (step.kind !== "path-changed") return undefined;
    const entries = step.added.filter((entry) => this.selection.allowsEntry(entry)).map(literal);
    const isInFront = step.index <= 1;
    const calls = isInFront
      ? entries.reverse().map((entry) => `sys.path.insert(${step.index}, ${entry})`)
      : entries.map((entry) => `sys.path.append(${entry})`);
    return calls.length > 0 ? ["import sys", ...calls].join("; ") : undefined;
  }

  /** The statement that ends a body, where no import did. */
  private endingOf(body: Body): string | undefined {
    const { failure, step } = body;
    const { run, trace } = this.subject.context;
    if (!failure) {
      const exits = step.kind === "program" && run.exitCode !== 0 && !trace.last("program-missing");
      return exits ? `raise SystemExit(${run.exitCode})` : undefined;
    }
    const { lacking } = failure;
    if (lacking && (this.refused.has(body) || isPythonsAttributeError(failure.error))) {
      return this.attributeRead(body, lacking.module, lacking.name);
    }
    if (this.refused.has(body)) return undefined;
    const statement = this.errors.raiseStatement(failure);
    const file = failure.traceback.at(-1)?.file ?? body.file;
    if (file === body.file || file === undefined) return statement;
    return `${statement}  # in a function of ${this.subject.hide.name(nameOf(file))}`;
  }

  /** Reads the attribute by the name that the real code used, if a kept import binds that. */
  private attributeRead(body: Body, module: string, name: string): string {
    const at = body.failure?.traceback.at(0);
    const source = at && this.subject.source(at.file);
    const statement = source && statementsAround(source.body, at.line ?? 0).at(-1);
    const bound = this.importsOf(body).flatMap(namesBoundBy);
    for (const node of nodesIn(statement)) {
      if (node.kind !== "Attribute" || node.name !== name) continue;
      const owner = source?.text.slice(node.value.start, node.value.end) ?? "";
      const isPlain = /^\w+$/.test(owner) || owner === module;
      if (isPlain && bound.includes(topOf(owner))) return `${owner}.${name}`;
    }
    if (!module.includes(".")) return `import ${module}\n${module}.${name}`;
    return `import sys, ${module}\nsys.modules[${stringLiteral(module)}].${name}`;
  }

  private importsOf(body: Body): ImportStatement[] {
    const succeeded = this.actions.get(body)?.filter(({ steps }) => !steps.some(isFailedImport));
    return succeeded?.flatMap(({ statement }) => statement ?? []) ?? [];
  }

  /** A circular import finds the names that were there in time, and none of the others. */
  private definitions(file: string, bodies: Body[]): { early: string[]; late: string[] } {
    const { trace, disk } = this.subject;
    const modules = bodies.flatMap(({ module }) => module ?? []);
    const namesFor = (table: Map<string, Set<string>>) =>
      new Set(modules.flatMap((module) => [...(table.get(module) ?? [])]));
    const bound = bodies.flatMap((body) => this.importsOf(body)).flatMap(namesBoundBy);
    const missed = namesFor(this.missed);
    const taken = [...namesFor(this.taken)].filter(
      (one) => !bound.includes(one) && !missed.has(one),
    );
    const isCircular = trace
      .all("import")
      .some(({ cached, module }) => cached === "loading" && modules.includes(module));
    if (!isCircular) return { early: [], late: taken.map(definition) };

    // Only a module that was still running can have been asked too early.
    const words = new Set(wordsIn(disk.text(file)));
    const wasUnfinished = (name: string) =>
      [...this.selection.bodies].some(
        (other) => asksFor(other, name) && bodies.some((body) => this.isAround(body, other)),
      );
    const tooLate = [...missed].filter((name) => words.has(name) && wasUnfinished(name));
    return { early: taken.map(definition), late: tooLate.map(definition) };
  }

  private isAround(outer: Body, inner: Body): boolean {
    return this.subject.trace.around(inner.step).includes(outer.step);
  }

  private refusalIn(file: string): string[] {
    const refusal = this.refusals.get(file);
    if (!refusal) return [];
    const raise = indented(this.errors.raiseStatement(refusal.failure));
    const body = `if name == ${stringLiteral(refusal.name)}:\n${raise}\nraise AttributeError(name)`;
    return [`def __getattr__(name):\n${indented(body)}`];
  }

  private pathOf({ module = "", file = "", step }: Body): string[] {
    const { context, hide } = this.subject;
    if (/^[^#\n]*__path__ *=.*extend_path/m.test(context.disk.text(file))) {
      return ['__path__ = __import__("pkgutil").extend_path(__path__, __name__)'];
    }
    const result = this.subject.searchFor(module, step)?.result;
    const atStart = result?.found && result.path;
    const atExit = Object.hasOwn(context.run.modules, module) && context.run.modules[module]?.path;
    if (!atExit || JSON.stringify(atExit) === JSON.stringify(atStart)) return [];
    const kept = atExit.filter((folder) => this.selection.folders.has(context.real(folder)));
    return [`__path__ = [${kept.map((folder) => stringLiteral(hide.path(folder))).join(", ")}]`];
  }

  private modulesMadeBy(body: Body): string[] {
    const made = [...this.selection.madeModules].filter(([, { host }]) => host === body);
    const lines = made.flatMap(([module, { file }]) => {
      const name = stringLiteral(module);
      const values = [...(this.taken.get(module) ?? [])].map((one) => `${one}=None`);
      if (file !== null) values.push(`__file__=${stringLiteral(this.subject.hide.path(file))}`);
      const making = `sys.modules[${name}] = type(sys)(${name})`;
      const filling = `vars(sys.modules[${name}]).update(${values.join(", ")})`;
      return values.length > 0 ? [making, filling] : making;
    });
    return lines.length > 0 ? ["import sys", ...lines] : [];
  }

  /** pytest fails if it collects nothing. */
  private testsIn(file: string): string[] {
    const tests = this.subject.trace.all("pytest-file");
    const isTest = tests.some(({ role, at }) => role === "test" && at?.file === file);
    const collected = this.subject.trace.last("pytest-collected");
    const hasTests = !collected || collected.tests + collected.errors > 0;
    return isTest && hasTests ? ["def test_it():\n    pass"] : [];
  }

  /** A copy that did not run offers the names that were asked of the one that did. */
  private unusedCopy(file: string): string {
    const asked = [...this.taken, ...this.missed]
      .filter(([module]) => tailOf(module) === stemOf(bodyOf(file)))
      .flatMap(([, names]) => [...names]);
    const words = new Set(asked.length > 0 ? wordsIn(this.subject.disk.text(file)) : []);
    const offered = [...new Set(asked)].filter((name) => words.has(name));
    return offered.map((name) => `${definition(name)}\n`).join("");
  }
}

const definition = (name: string) => `${name} = None`;

const isMissOf = (step: Step, name: string) => step.kind === "name-missing" && step.name === name;

function asksFor({ events, failure }: Body, name: string): boolean {
  return events.some((step) => isMissOf(step, name)) || failure?.lacking?.name === name;
}

function addTo(table: Map<string, Set<string>>, module: string, name: string): void {
  table.set(module, (table.get(module) ?? new Set<string>()).add(name));
}
