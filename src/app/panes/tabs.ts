import type { Component } from "svelte";
import type { Playground } from "../playground.svelte.ts";
import GapsPane from "./GapsPane.svelte";
import MetaPathPane from "./MetaPathPane.svelte";
import ModulesPane from "./ModulesPane.svelte";
import OutputPane from "./OutputPane.svelte";
import StepsPane from "./StepsPane.svelte";
import SysPathPane from "./SysPathPane.svelte";

export interface Tab {
  id: string;
  label: string;
  /** The component, or `{ load: () => import("./Pane.svelte") }` to fetch it on first use. */
  pane: Component | { load(): Promise<{ default: Component }> };
  /** A figure to show beside the label. */
  count?(playground: Playground): number;
  /** The same in a colour, for a figure that may be absent. */
  badge?(playground: Playground): { count: number; tint: string } | undefined;
  /** Without this, the tab is always there. */
  shown?(playground: Playground): boolean;
}

const gapCount = ({ runner }: Playground) => runner.run?.gaps.length ?? 0;

/** The tabs of each tabbed pane. `playground.tabs` says which is selected. */
export const TABS: Record<keyof Playground["tabs"], Tab[]> = {
  trace: [
    { id: "steps", label: "Steps", pane: StepsPane },
    {
      id: "findings",
      label: "Findings",
      pane: { load: () => import("../findings/FindingsPane.svelte") },
      badge: ({ analysis }) => analysis?.badge,
    },
    {
      id: "checkers",
      label: "Checkers",
      pane: { load: () => import("../checkers/CheckersPane.svelte") },
    },
    {
      id: "surface",
      label: "Import surface",
      pane: { load: () => import("../terminal/SurfacePane.svelte") },
      shown: ({ terminal }) => terminal.hasEditableInstall,
    },
    {
      id: "gaps",
      label: "Gaps",
      pane: GapsPane,
      count: gapCount,
      shown: (playground) => gapCount(playground) > 0,
    },
  ],
  state: [
    { id: "sysPath", label: "sys.path", pane: SysPathPane },
    { id: "metaPath", label: "sys.meta_path", pane: MetaPathPane },
    { id: "modules", label: "sys.modules", pane: ModulesPane },
  ],
  console: [
    { id: "output", label: "Output", pane: OutputPane },
    {
      id: "terminal",
      label: "Terminal",
      pane: { load: () => import("../terminal/TerminalPane.svelte") },
    },
  ],
};
