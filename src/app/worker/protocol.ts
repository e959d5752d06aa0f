import type { Tree } from "../../engine/machine.ts";
import type { FileChange, Settings } from "../../scenario/scenario.ts";
import type { REQUESTS } from "./requests.ts";

type Requests = typeof REQUESTS;

export type RequestName = keyof Requests;
export type Input<Name extends RequestName> = Parameters<Requests[Name]>[1];
export type Output<Name extends RequestName> = Awaited<ReturnType<Requests[Name]>>;

export type ToWorker =
  | { type: "load"; settings: Settings; files: Tree }
  | { type: "edit"; changes: Pick<FileChange, "path" | "after">[]; settings: Settings }
  | { type: "ask"; name: RequestName; input: Input<RequestName> };

export type FromWorker =
  { type: "alive" } | { type: "answer"; output: unknown } | { type: "failure"; message: string };

/** The worker says that it is alive this often, unless it is stuck in a computation. */
export const HEARTBEAT_MS = 1000;

/** Call it in the worker. */
export function send(message: FromWorker): void {
  postMessage(message);
}
