import type { CheckerEvent } from "./events/checker-search.ts";
import type { CommandEvent } from "./events/command.ts";
import type { DiscoveryEvent } from "./events/discovery.ts";
import type { ImportEvent } from "./events/imports.ts";
import type { InstallEvent } from "./events/install.ts";
import type { ProgramEvent } from "./events/program.ts";
import type { PytestEvent } from "./events/pytest.ts";
import type { SiteEvent } from "./events/site.ts";
import type { StartupEvent } from "./events/startup.ts";
import type { StateChange } from "./state.ts";
import type { Text } from "./text.ts";

export type StepEvent =
  | CommandEvent
  | InstallEvent
  | PytestEvent
  | StartupEvent
  | SiteEvent
  | ImportEvent
  | ProgramEvent
  | CheckerEvent
  | DiscoveryEvent;

export interface Location {
  /** A path as `treePath` gives it. */
  file: string;
  line?: number;
}

export interface StepPlace {
  at?: Location;
  /** The paths that this step looked at, whether or not they exist, as `treePath` gives them. */
  touched?: string[];
  /** The steps inside this one are detail, and start out hidden. */
  folded?: boolean;
}

/** One decision. Steps are a flat list in time order; those inside a step follow it, one deeper. */
export type Step = StepEvent &
  StepPlace & {
    depth: number;
    /** How the state differs from the step before: see `stateAt`. */
    changes?: StateChange[];
  };

export type EventOf<Kind extends Step["kind"]> = Extract<StepEvent, { kind: Kind }>;
export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

/** Something that is not modelled, and what was assumed in its place. */
export interface Gap {
  message: string;
  at?: Location;
  /** The library that it is about. Each has one gap, however much was assumed of it. */
  library?: string;
  /** Up to ten of its names that other code uses, and that none of the code that ran defines. */
  assumedNames?: string[];
}

/** How a step reads. */
export interface Description {
  /** A few words, for a row in a list. */
  title: Text;
  /** One or two sentences: what happened, and by which rule. */
  sentence: Text;
  /** Whether something was gained, passed over or went wrong. */
  tone: "neutral" | "success" | "skipped" | "warning" | "error";
  /** The kind of `.pth` line, where the step is about one. */
  lineKind?: "path" | "import";
  /** A few words to show beside the line at `at`. */
  verdict?: string;
}

/** A description for each kind of event in a family. */
export type Describers<Event extends { kind: string }> = {
  [Kind in Event["kind"]]: (event: Extract<Event, { kind: Kind }> & StepPlace) => Description;
};
