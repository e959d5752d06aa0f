import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { version } from "../../package.json";
import { run } from "../engine/run.ts";
import { diagnose } from "../findings/diagnose.ts";
import { quote } from "../scenario/error.ts";
import { printCheckers } from "./checkers.ts";
import { UsageError } from "./error.ts";
import { loadScenario } from "./input.ts";
import { formatReport } from "./report.ts";
import { DEFAULT_PORT, LOOPBACK, serve } from "./serve.ts";
import { inert, withColour, withoutColour } from "./terminal.ts";

const HELP = `pthfinder: watch Python start up, read .pth files and resolve imports.

Usage:
  pthfinder [--port N]                      Serve the playground on ${LOOPBACK}
  pthfinder run FILE|LINK [--all] [--json]  Print a scenario's trace and findings
  pthfinder run FILE|LINK --checkers        Compare Python with four type checkers

FILE is a JSON scenario or a Markdown example; "-" reads standard input.
Put a LINK in quotes, since a shell takes "#" for a comment.

Options:
  --port N       The port to serve on (default ${DEFAULT_PORT}; 0 picks a free one)
  --all          Also show the steps that are folded away as detail
  --json         Print the whole run as JSON
  --checkers     Print where Python and each type checker resolve each import
  -h, --help     Show this help
  -v, --version  Show the version

The exit code is 0 once a trace is printed, even if the simulated program failed,
and 2 for bad arguments or input, or an environment that stops a type checker.
`;

const HINT = 'See "pthfinder --help".';
const HIGHEST_PORT = 65535;

const COMMANDS = new Map([["run", runCommand]]);

export async function dispatch(args: string[], siteFolder: URL): Promise<void> {
  const [name = "", ...rest] = args;
  const has = (...flags: string[]) => flags.some((flag) => args.includes(flag));
  if (has("--help", "-h") || name === "help") return void process.stdout.write(HELP);
  if (has("--version", "-v")) return void process.stdout.write(`${version}\n`);
  const command = COMMANDS.get(name);
  return command ? command(rest) : serveCommand(args, siteFolder);
}

function parse<Options extends ParseArgsConfig["options"]>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${firstSentence}. ${HINT}`);
  }
}

async function serveCommand(args: string[], siteFolder: URL): Promise<void> {
  const [first] = args;
  if (first !== undefined && !first.startsWith("-")) {
    throw new UsageError(`Unknown command ${quote(first)}. ${HINT}`);
  }
  const { values, positionals } = parse(args, { port: { type: "string" } });
  if (positionals.length > 0) throw new UsageError(`A command goes before its options. ${HINT}`);
  const port = values.port === undefined ? undefined : parsePort(values.port);
  const server = await serve(fileURLToPath(siteFolder), port);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`The playground is at ${url}\nPress Ctrl+C to stop.\n`);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new UsageError(`--port takes a number from 0 to ${HIGHEST_PORT}, not ${quote(text)}.`);
}

async function runCommand(args: string[]): Promise<void> {
  const options = {
    all: { type: "boolean" },
    json: { type: "boolean" },
    checkers: { type: "boolean" },
  } as const;
  const { values, positionals } = parse(args, options);
  const [source] = positionals;
  if (source === undefined || positionals.length > 1) {
    throw new UsageError(`"run" takes one file, or one link in quotes. ${HINT}`);
  }
  if (values.checkers && (values.all || values.json)) {
    throw new UsageError(`--checkers goes with neither --all nor --json. ${HINT}`);
  }
  const scenario = await loadScenario(source);
  const paint = process.stdout.isTTY && process.stdout.hasColors() ? withColour : withoutColour;
  if (values.checkers) return printCheckers(scenario, paint);
  const result = await run(scenario);
  const findings = await diagnose(scenario);
  if (values.json) {
    const lines = JSON.stringify({ ...result, findings }, null, 2).split("\n");
    process.stdout.write(`${lines.map(inert).join("\n")}\n`);
    return;
  }
  process.stdout.write(
    formatReport(scenario, result, { findings, paint, all: values.all ?? false }),
  );
}
