import type { Frame, Interpreter, PyDict } from "../../python/api.ts";

/** Evaluation steps for all the libraries of one run. */
const TOTAL = 20_000_000;
/** For one top-level statement or one call, in a module that is evaluated. */
const PART_EVALUATED = 1_000_000;
/** The same in one that is read. A long statement there is doing the library's real work. */
const PART_READ = 20_000;
/** Reading gets smaller parts after this many steps, so that the largest libraries stay quick. */
const LATE = { after: 20_000, part: 4_000 };

/**
 * Libraries spend steps from a budget of their own, so that they cannot use up the program's. It
 * is handed out in parts, and a statement that spends its part is skipped.
 */
export class LibraryBudget {
  /** The namespaces of the modules that were read. */
  readonly read = new WeakSet<PyDict>();
  private left = TOTAL;
  private granted = 0;
  /** What the program had left when a library took over; absent while the program runs. */
  private programSteps: number | undefined;
  /** How far each module has come, so that a loop in it does not get a new part in each round. */
  private readonly progress = new WeakMap<Frame, number>();

  constructor(private readonly interpreter: Interpreter) {}

  get spent(): number {
    return TOTAL - this.left;
  }

  get isHalfSpent(): boolean {
    return this.left < TOTAL / 2;
  }

  /** Charges what follows to whoever owns this frame. */
  chargeTo(frame: Frame | null): void {
    if (!frame?.globals.library) this.close();
    else if (this.programSteps === undefined) this.open(this.partFor(frame));
  }

  onStatement(frame: Frame): void {
    this.chargeTo(frame);
    if (!frame.globals.library || !frame.isModule) return;
    if (frame.position <= (this.progress.get(frame) ?? 0)) return;
    this.progress.set(frame, frame.position);
    this.renew();
  }

  /** Gives a new part, if there is one left. */
  renew(): boolean {
    this.close();
    return this.open(this.partFor(this.interpreter.userFrame()));
  }

  /** For work that the running statement need not pay for: loading a module, or running a model. */
  withOwnPart<T>(work: () => T): T {
    if (this.programSteps === undefined) return work();
    this.close();
    this.open(PART_EVALUATED);
    try {
      return work();
    } finally {
      this.renew();
    }
  }

  close(): void {
    if (this.programSteps === undefined) return;
    this.left -= this.granted - Math.max(this.interpreter.stepsLeft, 0);
    this.interpreter.stepsLeft = this.programSteps;
    this.programSteps = undefined;
  }

  private partFor(frame: Frame | null): number {
    if (!frame || !this.read.has(frame.globals)) return PART_EVALUATED;
    return this.spent < LATE.after ? PART_READ : LATE.part;
  }

  private open(part: number): boolean {
    if (this.left <= 0 || this.interpreter.stepsLeft < 0) return false;
    this.programSteps = this.interpreter.stepsLeft;
    this.granted = part;
    this.interpreter.stepsLeft = this.granted;
    return true;
  }
}
