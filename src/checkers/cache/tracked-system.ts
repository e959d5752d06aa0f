import { attempt } from "../../system/files.ts";
import type { Paths } from "../../system/paths.ts";
import { SystemError, type Metadata, type System } from "../../system/system.ts";

type Operation = "metadata" | "linkMetadata" | "read" | "list" | "readLink" | "realPath";

/** One question that was put to the file system, with its answer as text; `undefined` is a miss. */
export interface FileFact {
  operation: Operation;
  path: string;
  answer: string | undefined;
}

/** Every byte has a character of its own, so different files give different text. */
const bytesAsText = new TextDecoder("latin1");

function summarize(result: Metadata | Uint8Array | string[] | string | SystemError | undefined) {
  if (result === undefined || result instanceof SystemError) return undefined;
  if (typeof result === "string") return result;
  if (Array.isArray(result)) return result.join("/");
  return "kind" in result ? result.kind : bytesAsText.decode(result);
}

export function answerNow(system: System, { operation, path }: FileFact): string | undefined {
  return summarize(attempt(() => system[operation](path)));
}

/** A `System` that remembers what it was asked, failed probes included. */
export class TrackedSystem implements System {
  readonly paths: Paths;
  readonly cwd: string;
  readonly env: ReadonlyMap<string, string>;
  readonly facts = new Map<string, FileFact>();
  private readonly inner: System;

  constructor(inner: System) {
    this.inner = inner;
    this.paths = inner.paths;
    this.cwd = inner.cwd;
    this.env = inner.env;
  }

  metadata(path: string): Metadata | undefined {
    return this.track("metadata", path, () => this.inner.metadata(path));
  }

  linkMetadata(path: string): Metadata | undefined {
    return this.track("linkMetadata", path, () => this.inner.linkMetadata(path));
  }

  read(path: string): Uint8Array {
    return this.track("read", path, () => this.inner.read(path));
  }

  list(path: string): string[] {
    return this.track("list", path, () => this.inner.list(path));
  }

  readLink(path: string): string {
    return this.track("readLink", path, () => this.inner.readLink(path));
  }

  realPath(path: string): string {
    return this.track("realPath", path, () => this.inner.realPath(path));
  }

  private track<T extends ReturnType<System[Operation]>>(
    operation: Operation,
    path: string,
    ask: () => T,
  ): T {
    const result = attempt(ask);
    this.facts.set(`${operation} ${path}`, { operation, path, answer: summarize(result) });
    if (result instanceof SystemError) throw result;
    return result;
  }
}
