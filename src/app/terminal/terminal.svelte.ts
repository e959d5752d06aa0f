import type { LineResult, Locals } from "../../engine/terminal.ts";
import type { Scenario, Settings } from "../../scenario/scenario.ts";
import { messageOf } from "../errors.ts";
import type { Playground } from "../playground.svelte.ts";
import type { Edit } from "../workspace/history.svelte.ts";
import { isOriginFile, marksEditableInstall } from "./editable.ts";
import { marksFor } from "./marks.ts";

/** One command in the terminal's history. */
export interface TerminalEntry extends LineResult {
  /** Absent if the command changed nothing. */
  edit: Edit | undefined;
}

const LONGEST_LABEL = 40;

/** The terminal's history. Each command is an edit of the workspace, and is undone like any other. */
export class Terminal {
  entries = $state.raw<TerminalEntry[]>([]);
  /** How many entries `clear` has hidden. */
  cleared = $state.raw(0);
  /** What is typed and not yet run. */
  draft = $state.raw("");
  /** The running command, then those typed since. */
  waiting = $state.raw<string[]>([]);
  private readonly playground: Playground;
  /** Counts the scenarios opened, so that a late answer for an earlier one is dropped. */
  private opened = 0;
  private setupCount = 0;
  /** Sought only when paths come or go, and not at each keystroke. */
  private readonly originFiles = $derived.by(() =>
    [...this.playground.workspace.index.entries.keys()].filter(isOriginFile),
  );

  constructor(playground: Playground) {
    this.playground = playground;
    playground.workspace.onChange(() => this.markTree());
  }

  get hasEditableInstall(): boolean {
    const { workspace } = this.playground;
    return this.originFiles.some((path) => marksEditableInstall(path, workspace.entry(path)));
  }

  isUndone({ edit }: TerminalEntry): boolean {
    return edit !== undefined && !this.playground.workspace.history.done.includes(edit);
  }

  /** Starts afresh for a scenario that was just opened, and calls back once its `setup` is done. */
  open(scenario: Scenario, onReady: () => void): void {
    const { setup = [] } = scenario;
    const opened = ++this.opened;
    this.setupCount = setup.length;
    [this.entries, this.cleared, this.draft, this.waiting] = [[], 0, "", []];
    if (setup.length === 0) return onReady();
    void this.ask(() => this.playground.engine.ask("setup", scenario)).then((results = []) => {
      if (opened !== this.opened) return;
      this.keepSetup(setup, results);
      onReady();
    });
  }

  private keepSetup(setup: string[], results: LineResult[]): void {
    const { engine, workspace, tree, tabs, notices } = this.playground;
    const keepAll = () => results.forEach((result) => this.keep(result));
    // An edit made in the meantime has been saved, so what the setup made must be saved too.
    if (workspace.history.done.length > 0) keepAll();
    else workspace.whileOpening(keepAll);
    engine.load();
    tree.reset();
    this.markTree();
    if (results.some(({ gaps }) => gaps.length > 0)) tabs.console = "terminal";
    if (results.at(-1)?.exitCode === 0) return;
    this.draft = setup.slice(results.length).join("\n");
    tabs.console = "terminal";
    this.playground.column = "code";
    notices.show("A setup line failed, so the rest were not run: see the terminal.", {
      tone: "error",
    });
  }

  run(commands: string[]): void {
    const isIdle = this.waiting.length === 0;
    this.waiting = [...this.waiting, ...commands];
    if (isIdle) void this.runWaiting();
  }

  private async runWaiting(): Promise<void> {
    const { engine, tree } = this.playground;
    const { opened } = this;
    for (let [line] = this.waiting; line !== undefined; [line] = this.waiting) {
      const input = { line, locals: this.locals };
      const result = await this.ask(() => engine.ask("tryLine", input));
      if (opened !== this.opened) return;
      this.waiting = result ? this.waiting.slice(1) : [];
      if (!result) return;
      this.keep(result, result.pythonCommand);
      this.markTree();
      const changed = result.changes.map(({ path }) => path);
      const first = changed.find((path) => /\.pth$|\/pyvenv\.cfg$/.test(path)) ?? changed[0];
      if (first) tree.reveal(first);
    }
  }

  private get locals(): Locals {
    return this.entries.findLast((entry) => entry.edit && !this.isUndone(entry))?.locals ?? [];
  }

  private async ask<T>(request: () => Promise<T>): Promise<T | undefined> {
    try {
      return await request();
    } catch (error) {
      this.playground.notices.show(`The command was not run. ${messageOf(error)}`, {
        tone: "error",
      });
      return undefined;
    }
  }

  private keep(result: LineResult, command?: string): void {
    const { workspace } = this.playground;
    const { line, changes, before, after } = result;
    const isNewCommand = command !== undefined && command !== workspace.settings.command;
    const stateOf = ({ cwd, env }: Settings, locals: Locals) =>
      JSON.stringify([cwd, env ?? {}, ...locals]);
    const hasEffect =
      changes.length > 0 ||
      isNewCommand ||
      stateOf(before, this.locals) !== stateOf(after, result.locals);
    if (hasEffect) {
      const label = line.length > LONGEST_LABEL ? `${line.slice(0, LONGEST_LABEL)}…` : line;
      workspace.edit(`“${label}”`, {
        files: changes.map((change) => [change.path, change.after] as const),
        settings: { cwd: after.cwd, env: after.env, ...(isNewCommand && { command }) },
      });
    }
    this.entries = [
      ...this.entries,
      { ...result, edit: hasEffect ? workspace.history.done.at(-1) : undefined },
    ];
  }

  /** The tree shows what the latest command that touched files did to them. */
  private markTree(): void {
    // Beside a guide the tree is narrow, and marks for the setup would crowd out the names.
    const entries = this.entries.slice(this.playground.guide ? this.setupCount : 0);
    const latest = entries.findLast(({ changes }) => changes.length > 0);
    this.playground.tree.marks =
      latest && !this.isUndone(latest) ? marksFor(latest.changes) : undefined;
  }
}
