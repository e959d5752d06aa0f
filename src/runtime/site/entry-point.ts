import { call, getAttr, isError, PyDict, repr, valueError, type Value } from "../../python/api.ts";
import { relyOnDeferred } from "../imports/standard-modules.ts";
import type { Process } from "../process.ts";
import { summarize } from "../values.ts";
import { reportFailure, runHook } from "./hooks.ts";
import type { SiteLine } from "./site-files.ts";
import type { Site } from "./site.ts";

const DOTTED_NAME = /^(?!\p{Nd})[\p{L}\p{N}_]+(\.(?!\p{Nd})[\p{L}\p{N}_]+)*$/u;

function resolve(process: Process, reference: string): Value {
  for (const helper of ["pkgutil", "re"]) relyOnDeferred(process, helper);
  const parts = reference.split(":");
  const [module = "", attributes = ""] = parts;
  if (parts.length !== 2 || !parts.every((part) => DOTTED_NAME.test(part))) {
    throw valueError(`invalid format: ${repr(reference)}`);
  }
  return attributes
    .split(".")
    .reduce((value, name) => getAttr(value, name), process.importModule(module));
}

/** One line of a `.start` file. */
export function callEntryPoint(site: Site, line: SiteLine): void {
  const { text, file } = line;
  const event = { kind: "entry-point", line: text, outcome: "called" } as const;
  const locals = new PyDict(Object.entries({ filename: file.path, entrypoint: text }));
  const caller = { name: "_execute_start_entrypoints", locals };
  const progress = { resolved: false };
  const error = runHook(site, { event, line, caller }, () => {
    const target = resolve(site.process, text);
    progress.resolved = true;
    call(target);
  });
  if (!error) return;

  // site takes any ValueError on the way for bad syntax, even one that the module raised.
  const early = isError(error, "ValueError") ? "syntax" : "resolve";
  const stage = progress.resolved ? "call" : early;
  const headings = {
    syntax: `Invalid entry point syntax in ${file.path}: ${repr(text)}\n`,
    resolve: `Error resolving entry point ${text} from ${file.path}\n`,
    call: `Error in entry point ${text} from ${file.path}\n`,
  };
  const failure = { kind: "entry-point-failed", error: summarize(error), stage } as const;
  reportFailure(site, { event: failure, line, error }, headings[stage]);
}
