import type { Location, StepOf } from "../../trace/step.ts";
import { code, path, text, type Text } from "../../trace/text.ts";
import { distinct } from "../clues/collect.ts";
import type { Inquiry } from "../clues/inquiry.ts";
import { childOf, folderOf, nameOf } from "../clues/names.ts";
import { isMissing, type Trouble } from "../clues/troubles.ts";
import { fix, reinstall } from "../cures/common.ts";
import type { Detector, Suspicion } from "../finding.ts";

type Failure = StepOf<"import-line-failed" | "entry-point-failed"> & { at: Location };

/** The module that the line could not find, if that is what went wrong. */
function missingModule({ trace }: Inquiry, { at, error }: Failure): string | undefined {
  const isOfLine = (step: StepOf<"import">) =>
    trace.around(step).some((outer) => outer.at?.file === at.file && outer.at.line === at.line);
  const failed = trace.all("import").filter((step) => !step.result.found && step.error === error);
  return failed.find(isOfLine)?.module;
}

function* curesFor(inquiry: Inquiry, failure: Failure) {
  const { commands, disk, installs } = inquiry;
  const { at } = failure;
  const owner = installs().find((install) => install.files().has(at.file));
  if (owner) yield reinstall(inquiry, owner);

  const module = missingModule(inquiry, failure);
  const [spot] = module ? disk.spotsOf(module) : [];
  if (spot && at.file.endsWith(".pth")) {
    const last = childOf(folderOf(at.file), `zz_${nameOf(at.file)}`);
    if (inquiry.entryAt(spot.root)?.source === "path-line") {
      yield fix(text`Rename the file, so that it is read last`, commands.move(at.file, last));
    }
    const line = disk.lines(at.file)[(at.line ?? 1) - 1] ?? "";
    const lines = commands.replaceLine(at, commands.native(spot.root), line);
    yield fix(text`Put ${path(spot.root)} on the path first`, lines);
  }
  yield fix(text`Delete the line`, commands.replaceLine(at));
}

function lossWords(count: number): Text {
  if (count === 0) return text`site prints the error at every start, and goes on.`;
  const lines = count === 1 ? "the line after it is" : `the ${count} lines after it are`;
  return text`site prints the error and gives up on the file, so ${lines} never read.`;
}

function suspect(inquiry: Inquiry, failure: Failure, misses: Trouble[]): Suspicion {
  const { disk, trace, installs } = inquiry;
  const { at, error } = failure;
  const lines = disk.lines(at.file);
  const textAt = (place?: Location) => lines[(place?.line ?? 0) - 1] ?? "";
  const file = trace.around(failure).find((outer) => outer.kind === "site-file");
  const skipped = (file ? trace.inside(file) : []).filter(
    (step) => step.kind === "ignored-line" && step.reason === "after-error",
  );
  const lost = skipped.filter((step) => !/^\s*(#|$)/.test(textAt(step.at)));
  const lostLines = lost.map((step) => textAt(step.at));
  const folders = disk.foldersNamedBy(lostLines, folderOf(at.file));
  const owner = installs().find((install) => install.editable && install.files().has(at.file));
  const troubles = misses.filter(
    ({ module }) => owner?.provides(module) || folders.some((folder) => disk.spot(folder, module)),
  );
  const what = failure.kind === "import-line-failed" ? "An import line" : "An entry point";
  return {
    subject: `${at.file} ${textAt(at)}`,
    title: text`${what} of ${inquiry.mention(at.file)} fails with ${code(error)}`,
    detail: text`${code(textAt(at))} raises an error. ${lossWords(lost.length)}`,
    troubles,
    evidence: [
      ...inquiry.cite(failure),
      ...lost.map((step) => ({
        ...trace.cite(step),
        text: text`Skipped: ${code(textAt(step.at))}`,
      })),
      ...inquiry.cite(...troubles.map(({ step }) => step)),
      ...disk.citeSpots(folders, troubles),
    ],
    cures: () => curesFor(inquiry, failure),
  };
}

export const importLineFailed: Detector = {
  page: {
    name: "Failed import line",
    meaning:
      "A line of a `.pth` file that starts with `import` raised an exception. Before 3.15, `site` then skips the rest of that file.",
    causes: [
      "A package was removed, and left its `.pth` file behind.",
      "The line runs too early: its module lies in a folder that a later file adds, or in the script's folder.",
      "The hook itself has a bug, or was written for another Python.",
    ],
    cure: "Install the package that owns the file again, or delete the line if nothing needs it.",
  },
  detect(inquiry, open) {
    const { trace } = inquiry;
    const steps = [...trace.all("import-line-failed"), ...trace.all("entry-point-failed")];
    const failures = steps.filter((step): step is Failure => step.at !== undefined);
    return distinct(failures, ({ at }) => `${at.file}:${at.line}`).map((failure) =>
      suspect(inquiry, failure, open.filter(isMissing)),
    );
  },
};
