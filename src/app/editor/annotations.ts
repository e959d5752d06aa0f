import { describe } from "../../trace/describe.ts";
import type { Step } from "../../trace/step.ts";
import { iconOf, tintOf, verdictTintOf } from "../stepping/look.ts";
import type { IconName } from "../ui/icons.ts";

/** The words beside a line, and the step that they come from. */
export interface LineAnnotation {
  text: string;
  tint: string;
  icon: IconName;
  iconTint: string;
  isError: boolean;
  step: number;
  /** The file that a click on the words opens. */
  destination?: string;
}

const LONGEST_PATH = 36;
/** The editor cuts longer words into pieces, each with its own background. */
const LONGEST_WORDS = 50;
const PLATFORM_TAG = /\.[^./\\]+(?=\.(?:so|pyd)$)/;

/** The indexes of the steps at each line of one file. */
export type StepsByLine = ReadonlyMap<number, number[]>;

/** The "line" of a step that is about a file as a whole. */
export const WHOLE_FILE = 0;

/** The same for every file, in one pass: stepping goes from file to file. */
export function stepsByFile(steps: readonly Step[]): ReadonlyMap<string, StepsByLine> {
  const files = new Map<string, Map<number, number[]>>();
  steps.forEach(({ at }, index) => {
    if (!at) return;
    const lines = files.get(at.file) ?? new Map<number, number[]>();
    const here = lines.get(at.line ?? WHOLE_FILE) ?? [];
    here.push(index);
    lines.set(at.line ?? WHOLE_FILE, here);
    files.set(at.file, lines);
  });
  return files;
}

/** Where an import statement led. Standard modules get no words, since they would drown the rest. */
function landing(step: Step): Pick<LineAnnotation, "text" | "destination"> | undefined {
  if (step.kind !== "import" || step.purpose) return undefined;
  const { module, result } = step;
  if (!result.found) return { text: `${module} not found` };
  if (result.standard || !result.location) return undefined;
  const room = Math.min(LONGEST_PATH, LONGEST_WORDS - `${module} → …`.length);
  const place = result.file === null ? "a namespace package" : shorten(result.file, room);
  return { text: `${module} → ${place}`, destination: result.location };
}

/** Leaves out whole folders, from the top, and never the file's own name. */
function shorten(path: string, room: number): string {
  if (path.length <= room) return path;
  const brief = path.replace(PLATFORM_TAG, ".*");
  const end = /[\\/].*/.exec(brief.slice(-Math.max(room, 1))) ?? /[\\/][^\\/]*$/.exec(brief);
  return end ? `…${end[0]}` : brief;
}

/** Every verdict among one line's steps, in time order: a line may be read more than once. */
function verdictsAmong(steps: readonly Step[], indexes: number[]): LineAnnotation[] {
  const spoken: LineAnnotation[] = [];
  const landings: LineAnnotation[] = [];
  for (const index of indexes) {
    const step = steps[index];
    if (!step) continue;
    const look = describe(step);
    const colours = { tint: verdictTintOf(look), iconTint: tintOf(look) };
    const shared = { ...colours, icon: iconOf(look), isError: look.tone === "error", step: index };
    const words = landing(step);
    if (look.verdict) spoken.push({ ...shared, text: look.verdict });
    else if (words) landings.push({ ...shared, ...words });
  }
  return spoken.length > 0 ? spoken : landings;
}

/** A line shows its last error, or else the current step's verdict, or else its first. */
export function chooseVerdict(
  steps: readonly Step[],
  indexes: number[],
  current: number,
): LineAnnotation | undefined {
  const verdicts = verdictsAmong(steps, indexes);
  return (
    verdicts.findLast(({ isError }) => isError) ??
    verdicts.find(({ step }) => step === current) ??
    verdicts[0]
  );
}
