// A guess is an answer that we made up for an opaque value, such as its truth or its length. These
// marks follow it through variables, calls and branches, to tell which errors it may have caused.
import { PyDict, PySet } from "../model/dict.ts";
import { PyFunction } from "../model/functions.ts";
import { Deferred } from "../model/library.ts";
import { PyModule } from "../model/module.ts";
import { Opaque, PyList, PyObject, PyType, type Value } from "../model/objects.ts";
import { callerOf, type Frame, type StatementSpan } from "../run/frame.ts";
import { current } from "../state.ts";

const NAME_MAKERS = new Set(["globals"]);
const MODULE_NAME_MAKERS = new Set(["globals", "*", "locals", "vars", "exec"]);
/** In instructions. A longer one holds other statements, and `guessBranch` sees to those. */
const SHORT_STATEMENT = 40;

/** Notes that the rest of the running statement rests on a guess. */
export function guess(): void {
  const interpreter = current();
  interpreter.guessCount++;
  const frame = interpreter.userFrame();
  if (!frame || frame.guessed) return;
  frame.guessed = true;
  const statement = runningStatement(frame);
  if (statement && statement.end - statement.start < SHORT_STATEMENT)
    markNameMakers(frame, statement);
}

/** After a doubtful `globals()[name] = value` or the like, a module may have any name. */
function markNameMakers(frame: Frame, statement: StatementSpan): void {
  const names = effectsOf(frame, statement).flatMap((effect) =>
    effect === "leaves" ? [] : (effect.stores ?? effect.reads ?? []),
  );
  const makers = frame.isModule ? MODULE_NAME_MAKERS : NAME_MAKERS;
  const setsOnModule = names.includes("setattr") && names.includes("__name__");
  if (setsOnModule || names.some((name) => makers.has(name))) {
    frame.globals.mayDefine = () => true;
  }
  if (names.includes("setattr")) for (const name of names) markModule(variableIn(frame, name));
}

function variableIn({ cells, code, globals }: Frame, name: string): Value | undefined {
  return cells[code.variables.indexOf(name)]?.value ?? globals.get(name);
}

/** Code that we did not run may have given this value any name, if it is a library's module. */
export function markModule(value: Value | undefined): void {
  if (value instanceof PyModule && value.dict.library) markContents(value.dict);
}

export function isInGuessedBranch({ guessedBranch, position }: Frame): boolean {
  return !!guessedBranch && guessedBranch.start < position && position <= guessedBranch.end;
}

/** Whether what the frame now stores or returns could be different in real Python. */
export function restsOnGuess(frame: Frame): boolean {
  return frame.guessed || isInGuessedBranch(frame);
}

/** The innermost statement that the frame is in. A lambda has none. */
export function runningStatement({ code, position }: Frame): StatementSpan | undefined {
  const { statements } = code;
  // They are in the order of their ends, so none before this one can hold the position.
  let [first, last] = [0, statements.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    if ((statements[middle]?.end ?? 0) < position) first = middle + 1;
    else last = middle;
  }
  while ((statements[first]?.start ?? -1) >= position) first++;
  return statements[first];
}

function effectsOf({ code }: Frame, { start, end }: StatementSpan) {
  current().stepsLeft -= end - start;
  return code.instructions.slice(start, end).flatMap(({ effect }) => effect ?? []);
}

export function markName(namespace: Value | undefined, name: string, isGuessed: boolean): void {
  if (!(namespace instanceof PyDict)) return;
  if (isGuessed) (namespace.guessedNames ??= new Set()).add(name);
  else namespace.guessedNames?.delete(name);
}

/** Code that we did not run may have changed this value, if it is one that can change. */
export function markContents(value: Value | undefined): void {
  const isContainer = value instanceof PyList || value instanceof PyDict || value instanceof PySet;
  if (!isContainer && !(value instanceof Deferred)) return;
  value.isGuessed = true;
  markNamespace(value);
  current().guessCount++;
}

/** If this is a module's `globals()`, code that we did not run may have put any name there. */
export function markNamespace(value: Value | undefined): void {
  if (value instanceof PyDict && value.has("__spec__")) value.mayDefine = () => true;
}

/** A call that is not modelled may change this argument, call it, or write the file that it names. */
export function markArgument(value: Value): void {
  const interpreter = current();
  if (typeof value === "string") interpreter.unseenFiles.add(value);
  else if (value instanceof PyFunction) markCallback(value);
  else if (value instanceof PyModule) markOwnModule(value);
  else if (isPlainInstance(value)) value.isGuessed = true;
  else markContents(value);
}

/** A module that lists another's names as it loads most often copies them, the unknown ones too. */
export function noteListing({ dict }: PyModule): void {
  let { frame } = current();
  while (frame && !frame.isModule) frame = frame.back;
  // No statement binds this name, so only a module that may have any name may have it.
  if (frame && dict.mayDefine?.("<any name>")) frame.globals.mayDefine = () => true;
}

/** A module hands itself to a function so that it gets more names. */
function markOwnModule(module: PyModule): void {
  if (module.dict === current().userFrame()?.globals) module.dict.mayDefine = () => true;
}

/** A program's statement that rests on a guess has changed this object, which now does too. */
export function markChanged(frame: Frame, target: Value): void {
  if (!frame.guessed || frame.code.isModel || frame.globals.library) return;
  // The import system notices an entry that is not known, and the others stay exact.
  const { host } = current();
  if (target === host.sysAttribute("path") || target === host.sysAttribute("modules")) return;
  if (target instanceof PyModule || target instanceof PyType || target instanceof Opaque) return;
  if (target instanceof PyObject) target.isGuessed = true;
}

function isPlainInstance(value: Value): value is PyObject {
  return value instanceof PyObject && !(value instanceof PyType) && !value.type.native;
}

/** Code that is not modelled now holds this value, and may call it if it is a program's function. */
export function markIfCalledBack(value: Value): void {
  if (!(value instanceof PyFunction) || value.code.isModel || value.globals.library) return;
  markCallback(value);
}

function markCallback({ code, globals, closure }: PyFunction): void {
  for (const { value } of closure) markContents(value);
  for (const { effect } of code.instructions) {
    if (typeof effect !== "object") continue;
    if (effect.reads) markContents(globals.get(effect.reads));
    const stored = effect.stores?.filter((name) => !code.variables.includes(name)) ?? [];
    for (const name of stored) markName(globals, name, true);
  }
  current().stepsLeft -= code.instructions.length;
}

/** Notes that the frame has read a value, from a variable that is marked or not. */
export function noteUse(frame: Frame, value: Value, isMarked: boolean | undefined): void {
  if (value instanceof Opaque) return;
  if (isMarked || (typeof value === "object" && value?.isGuessed)) frame.guessed = true;
}

/**
 * Real Python may take another way through the running statement. So all that it could assign or
 * change is marked, and so is the rest of the function if it could leave early.
 */
export function guessBranch(frame: Frame): StatementSpan | undefined {
  const statement = runningStatement(frame);
  if (!statement) return undefined;
  current().guessCount++;
  if (!isInGuessedBranch(frame)) frame.guessedBranch = statement;
  markNameMakers(frame, statement);
  for (const effect of effectsOf(frame, statement)) {
    if (effect === "leaves") {
      frame.mayHaveLeft ||= !frame.isModule;
      continue;
    }
    const { reads, stores = [] } = effect;
    if (reads) markContents(variableIn(frame, reads));
    for (const name of stores) {
      const cell = frame.cells[frame.code.variables.indexOf(name)];
      if (cell) cell.isGuessed = true;
      else markName(frame.locals ?? frame.globals, name, true);
    }
  }
  return statement;
}

/** The rest of this frame's code will never run. */
export function markAbandoned(frame: Frame): void {
  markNameMakers(frame, { start: 0, end: frame.code.instructions.length });
  for (const { value } of frame.cells) markNamespace(value);
}

/** Call it after a statement has chosen its way. */
export function noteDecision(frame: Frame): void {
  if (frame.guessed) guessBranch(frame);
}

/** Parameters are as doubtful as the statement that passed them. */
export function passArguments(caller: Frame | null, callee: Frame): void {
  if (!caller?.guessed || callee.position > 0) return;
  const captured = new Set(callee.code.free.map(({ index }) => index));
  callee.cells.forEach((cell, index) => {
    if (cell.value !== undefined && !captured.has(index)) cell.isGuessed = true;
  });
}

/** `declines` is for a hook that Python called, such as a finder, and that answered `None`. */
export function passResult(callee: Frame, declines: boolean): void {
  if (callee.isModule) return;
  const caller = callerOf(callee);
  const isInexact = callee.globals.library?.isExact === false;
  const leavesLibrary = isInexact && !declines && !caller?.globals.library;
  if (caller && (restsOnGuess(callee) || callee.mayHaveLeft || leavesLibrary))
    caller.guessed = true;
}

/** Whether a library is running that got here by a guess, so that what it prints may be made up. */
export function isLibraryGuessing(): boolean {
  for (let frame = current().userFrame(); frame?.globals.library; frame = callerOf(frame)) {
    if (restsOnGuess(frame) || frame.mayHaveLeft) return true;
  }
  return false;
}
