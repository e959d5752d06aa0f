import { factsOf } from "../../runtime/facts/facts.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import type { Arrival, Inquiry } from "../clues/inquiry.ts";
import { isCompiled, nameOf, packageOf, stemOf } from "../clues/names.ts";
import { isMissing, troublesIn, type Trouble } from "../clues/troubles.ts";
import { fix } from "../cures/common.ts";
import type { Detector, Suspicion } from "../finding.ts";

/** How each system's compiled files begin. */
const SIGNATURES = [
  { system: "Linux", platform: "linux", start: "\x7fELF" },
  { system: "Windows", platform: "windows", start: "MZ" },
  { system: "macOS", platform: undefined, start: "\xcf\xfa\xed\xfe" },
  { system: "macOS", platform: undefined, start: "\xca\xfe\xba\xbe" },
];

function builtFor({ bench }: Inquiry, file: string): Text {
  const [, minor] = /\.(?:cpython-|cp)3(\d+t?)/.exec(nameOf(file)) ?? [];
  const isOtherVersion = minor !== undefined && `3.${minor}` !== bench.installation.python;
  return isOtherVersion ? text`Python 3.${minor}` : text`another platform`;
}

function wrongName(inquiry: Inquiry, module: string, file: string, troubles: Trouble[]): Suspicion {
  const { extensionSuffixes } = factsOf(inquiry.bench.installation);
  const miss = inquiry.trace.all("near-miss").find((step) => step.touched?.includes(file));
  return {
    subject: module,
    title: text`${code(module)} is compiled for ${builtFor(inquiry, file)}, and this is Python ${inquiry.bench.installation.python}`,
    detail: text`${code(nameOf(file))} is there, but this interpreter takes only a name that ends in ${code(extensionSuffixes.join(" "))}. It does not mention other files.`,
    troubles,
    evidence: [
      ...inquiry.cite(...troubles.map(({ step }) => step), miss),
      { text: text`${path(file)}`, at: { file } },
    ],
  };
}

function missed(inquiry: Inquiry, miss: Trouble, open: Trouble[]): Suspicion | undefined {
  const near = inquiry.trace
    .all("near-miss")
    .find(({ module, reason }) => module === miss.module && reason === "other-abi");
  const lacks = open.filter(
    (one) => one.symptom === "lacks" && one.module === packageOf(miss.module),
  );
  const same = lacks.filter(
    (one) => one.symptom === "lacks" && miss.module.endsWith(`.${one.name}`),
  );
  return near && wrongName(inquiry, miss.module, inquiry.real(near.candidate), [miss, ...same]);
}

/** A package whose only `__init__` is compiled for another Python becomes a bare folder. */
function lostInit(inquiry: Inquiry, { module, folders }: Arrival, open: Trouble[]) {
  const file = folders
    .flatMap((folder) => inquiry.disk.children(folder))
    .find((child) => stemOf(child) === "__init__" && /\.(so|pyd)$/.test(child));
  return file && wrongName(inquiry, module, file, troublesIn(open, module));
}

function wrongContents(inquiry: Inquiry, { module, step }: Arrival, file: string) {
  const { bench, disk, commands } = inquiry;
  if (step.kind !== "import" || !step.error || !isCompiled(file) || !disk.isFile(file))
    return undefined;
  const start = String.fromCharCode(...disk.system.read(file).subarray(0, 4));
  const isBytecode = file.endsWith(".pyc");
  const foreign = SIGNATURES.find((signature) => start.startsWith(signature.start));
  const isOwn = isBytecode
    ? start === String.fromCharCode(...factsOf(bench.installation).magic)
    : !foreign || foreign.platform === bench.installation.platform;
  if (isOwn) return undefined;
  return {
    subject: module,
    title: text`${path(file)} was compiled for ${isBytecode ? "another Python" : (foreign?.system ?? "")}`,
    detail: text`Its name fits, so Python takes it for ${code(module)}, and then cannot load it.`,
    severity: inquiry.endedBy(step) ? "error" : "warning",
    evidence: [...inquiry.cite(step), { text: text`${path(file)}`, at: { file } }],
    cures: () => [fix(text`Delete the compiled file`, commands.remove(file))],
  } satisfies Suspicion;
}

export const wrongAbi: Detector = {
  page: {
    name: "Compiled for another Python",
    meaning:
      "A compiled module is there, but it was built for another Python version or platform. The error seldom says so.",
    causes: [
      "Python was upgraded under a venv, or under an extension that was built in place.",
      "Site-packages was copied from another machine, as into a container or a Lambda bundle.",
      "A `.pyc` file outlived its source.",
    ],
    cure: "Install or build the package again, with the interpreter that runs it.",
  },
  detect(inquiry, open) {
    const misses = open.filter(isMissing).map((miss) => missed(inquiry, miss, open));
    const loads = [...inquiry.arrivals.values()].map((arrival) =>
      arrival.file
        ? wrongContents(inquiry, arrival, arrival.file)
        : lostInit(inquiry, arrival, open),
    );
    return [...misses, ...loads].flatMap((suspicion) => suspicion || []);
  },
};
