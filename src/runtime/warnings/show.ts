import { fileLines, strip } from "../../environment/python-text.ts";
import {
  call,
  callMethod,
  current,
  decodeSource,
  getAttr,
  isCallable,
  str,
  suppress,
  typeError,
  type Value,
} from "../../python/api.ts";
import { relyOn } from "../imports/standard-modules.ts";
import { currentProcess } from "../process.ts";
import { warningState } from "./filters.ts";

export interface Notice {
  message: Value;
  category: Value;
  filename: string;
  line: number;
}

export function writeWarning(text: Value, file: Value = null): void {
  const stream = file ?? current().host.sysAttribute("stderr") ?? null;
  if (stream !== null) suppress("OSError", () => callMethod(stream, "write", [text]));
}

function sourceLine(filename: string, line: number): string | undefined {
  const { system } = currentProcess();
  if (system.metadata(filename)?.kind !== "file") return undefined;
  const source = suppress("Exception", () => decodeSource(system.read(filename), filename));
  return fileLines(source ?? "")[line - 1];
}

/** Once `warnings` is loaded it fetches the line through these, which a local file may shadow. */
function importLineReader(): void {
  const process = currentProcess();
  if (!process.modules.has("warnings")) return;
  suppress("Exception", () => {
    for (const name of ["linecache", "os", "tokenize"]) relyOn(process, name);
  });
}

export function formatWarning(
  { message, category, filename, line }: Notice,
  text?: string,
): string {
  const heading = `${filename}:${line}: ${str(getAttr(category, "__name__"))}: ${str(message)}\n`;
  if (text === undefined) importLineReader();
  const source = text ?? sourceLine(filename, line);
  return source === undefined || text === "" ? heading : `${heading}  ${strip(source)}\n`;
}

/** Goes through `warnings.showwarning` once that module is loaded, since programs replace it. */
export function showWarning(notice: Notice): void {
  const process = currentProcess();
  if (process.rules.warningLoadsModule) suppress("ImportError", () => relyOn(process, "warnings"));
  const show = warningState().module?.dict.get("showwarning");
  if (show === undefined) return writeWarning(formatWarning(notice));
  if (!isCallable(show)) {
    throw typeError("warnings.showwarning() must be set to a function or method");
  }
  call(show, [notice.message, notice.category, notice.filename, notice.line, null, null]);
}
