import { SvelteMap } from "svelte/reactivity";
import type { Ending } from "../../findings/compare/outcome.ts";
import type { Finding } from "../../findings/findings.ts";
import { PYTHON_VERSIONS, type FileChange, type PythonVersion } from "../../scenario/scenario.ts";
import { messageOf } from "../errors.ts";
import type { Playground } from "../playground.svelte.ts";
import { Engine, MOST_MIRRORED } from "../worker/engine.ts";
import { SEVERITIES } from "./severities.ts";

/** The pause after a run. A large tree takes longer to look at, so it waits for a longer lull. */
const pauseFor = (paths: number) => 200 + paths / 50;

/** The findings and the other versions' outcomes. A worker of its own keeps them off the run's back. */
export class Analysis {
  readonly engine: Engine;
  findings = $state.raw<Finding[]>();
  failure = $state.raw<string>();
  readonly endings = new SvelteMap<PythonVersion, Ending>();

  /** The workspace's revisions that the findings and the endings are of. */
  private known = $state({ findings: -1, endings: -1 });
  /** The revision that the worker holds. */
  private mirrored: number | undefined;
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
    this.engine = new Engine(playground.workspace);
    playground.workspace.onChange((changes) => this.passOn(changes));
  }

  get hasLatestFindings(): boolean {
    return this.known.findings === this.playground.workspace.revision;
  }

  get hasLatestEndings(): boolean {
    return this.known.endings === this.playground.workspace.revision;
  }

  /** The count of the worst findings' kind: notes count only where there is nothing else. */
  get badge() {
    const [worst] = this.findings ?? [];
    const counted = this.findings?.filter(
      ({ severity }) => (severity === "note") === (worst?.severity === "note"),
    );
    return worst && counted && { count: counted.length, tint: SEVERITIES[worst.severity].tint };
  }

  /** Call it in an effect. It looks at each run once that is on show and the typing has paused. */
  follow(): (() => void) | undefined {
    const { runner, workspace } = this.playground;
    if (!runner.run) {
      this.findings = undefined;
      this.failure = runner.failure;
      this.endings.clear();
    }
    if (!runner.run || runner.busy) return undefined;
    const timer = setTimeout(() => this.refresh(), pauseFor(workspace.index.entries.size));
    return () => clearTimeout(timer);
  }

  /** Brings the worker's machine up to date. */
  mirror(): void {
    const { revision } = this.playground.workspace;
    if (this.mirrored !== revision) this.engine.load();
    this.mirrored = revision;
  }

  /** A worker that is up to date follows each edit, since a large tree is slow to copy again. */
  private passOn(changes: readonly FileChange[]): void {
    const { revision } = this.playground.workspace;
    if (this.mirrored !== revision - 1 || changes.length > MOST_MIRRORED) return;
    this.engine.mirror(changes);
    this.mirrored = revision;
  }

  async refresh(): Promise<void> {
    const { workspace } = this.playground;
    const { revision, settings } = workspace;
    this.mirror();
    const result = await this.engine.ask("findings").catch(messageOf);
    if (revision !== workspace.revision) return;
    this.findings = typeof result === "string" ? undefined : result;
    this.failure = typeof result === "string" ? result : undefined;
    this.known.findings = revision;

    const others = PYTHON_VERSIONS.filter((python) => python !== settings.python);
    for (const python of [settings.python, ...others]) {
      const ending = await this.engine.ask("ending", python).catch(() => undefined);
      if (revision !== workspace.revision) return;
      if (ending) this.endings.set(python, ending);
      else this.endings.delete(python);
    }
    this.known.endings = revision;
  }
}
