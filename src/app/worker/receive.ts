import { Machine } from "../../engine/machine.ts";
import { messageOf } from "../errors.ts";
import { send, type Input, type RequestName, type ToWorker } from "./protocol.ts";
import { REQUESTS } from "./requests.ts";

const handlers: { [Name in RequestName]: (machine: Machine, input: Input<Name>) => unknown } =
  REQUESTS;

/** The machine, once every earlier message has been dealt with. */
let ready = new Promise<Machine>(() => {});

async function answer<Name extends RequestName>(
  machine: Promise<Machine>,
  name: Name,
  input: Input<Name>,
): Promise<Machine> {
  try {
    send({ type: "answer", output: await handlers[name](await machine, input) });
  } catch (error) {
    send({ type: "failure", message: messageOf(error) });
  }
  return machine;
}

async function handle(message: ToWorker): Promise<Machine> {
  if (message.type === "load") return new Machine({ ...message.settings, files: message.files });
  if (message.type === "ask") return answer(ready, message.name, message.input);
  const machine = await ready;
  machine.settings = message.settings;
  machine.apply(message.changes);
  return machine;
}

export function receive(message: ToWorker): void {
  ready = handle(message);
}
