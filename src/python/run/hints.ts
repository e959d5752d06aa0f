import { field } from "../builtins/exceptions.ts";
import { PyDict } from "../model/dict.ts";
import { exceptions, suppress, type PyException } from "../model/errors.ts";
import { asStr, type Value } from "../model/objects.ts";
import { findAttr } from "../protocols/attributes.ts";
import { callSpecial } from "../protocols/call.ts";
import { toArray } from "../protocols/iterate.ts";
import { current, since } from "../state.ts";
import { compareStrings } from "../text/code-points.ts";
import type { Frame } from "./frame.ts";
import { closestName } from "./suggestions.ts";
import { localsOf } from "./variables.ts";

function namesIn(values: Value | undefined): string[] {
  return values === undefined ? [] : toArray(values).filter((name) => typeof name === "string");
}

function closestAttribute(
  owner: Value | undefined,
  wrong: string,
  frame?: Frame,
): string | undefined {
  if (owner === undefined) return undefined;
  const names = namesIn(callSpecial(owner, "__dir__")).sort(compareStrings);
  const showsPrivate = !since(13) || wrong.startsWith("_") || selfOf(frame) === owner;
  return closestName(wrong, showsPrivate ? names : names.filter((name) => !name.startsWith("_")));
}

function selfOf(frame: Frame | undefined): Value | undefined {
  return frame?.cells[frame.code.variables.indexOf("self")]?.value;
}

function closestVariable(frame: Frame, wrong: string): string | undefined {
  const self = since(12) ? selfOf(frame) : undefined;
  if (self !== undefined && findAttr(self, wrong) !== undefined) return `self.${wrong}`;
  const locals = since(13) ? namesIn(localsOf(frame)) : frame.code.variables;
  const groups = [locals, namesIn(frame.globals), namesIn(frame.builtins)];
  if (since(13)) return closestName(wrong, groups.flat());
  return groups.map((names) => closestName(wrong, names)).find(Boolean);
}

function findHint(exception: PyException): string {
  const { host } = current();
  const is = (name: keyof typeof exceptions) => exception.type.isSubtypeOf(exceptions[name]);
  const name = asStr(field(exception, "name"));
  if (name === undefined) return "";
  let innermost = exception.traceback;
  while (innermost?.next) innermost = innermost.next;
  const frame = innermost?.frame;

  let close: string | undefined;
  const imported = asStr(field(exception, "name_from"));
  if (is("AttributeError")) close = closestAttribute(exception.fields.get("obj"), name, frame);
  if (is("NameError") && frame) close = closestVariable(frame, name);
  if (is("ImportError") && imported !== undefined && since(12)) {
    const modules = host.sysAttribute("modules");
    close = closestAttribute(modules instanceof PyDict ? modules.get(name) : undefined, imported);
  }
  const hint = close === undefined ? "" : `. Did you mean: '${close}'?`;
  if (!(is("NameError") && since(12) && host.isStandardModule?.(name))) return hint;
  return `${hint}${hint ? " Or did" : ". Did"} you forget to import '${name}'?`;
}

/** The "Did you mean" that a traceback adds to an error from 3.10. */
export function hintFor(exception: PyException): string {
  return since(10) ? (suppress("Exception", () => findHint(exception)) ?? "") : "";
}
