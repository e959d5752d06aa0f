import type { Install } from "../findings/context/installs.ts";
import { dependencyFor } from "../findings/kinds/missing-dependency.ts";
import { canonicalName } from "../packaging/project/names.ts";
import { requirementName } from "../packaging/project/requirement.ts";
import type { Draft } from "./draft.ts";
import type { Subject } from "./subject.ts";

// A finding may rest on who asks for a package. A link keeps those requirements, and no others.

function missingDependencies({ context, findings }: Subject) {
  const missing = findings.filter(({ kind }) => kind === "missing-dependency");
  const failures = missing.flatMap(({ failures = [] }) => failures);
  return failures.flatMap((failure) => dependencyFor(context, failure) ?? []);
}

/** The missing packages that one of the user's files lists. */
export function missingListedIn(subject: Subject, file: string): string[] {
  const listed = missingDependencies(subject).filter(({ declared }) => declared?.file === file);
  return [...new Set(listed.map(({ name }) => name))];
}

/** What an install requires of a missing package, or of another library in the link. */
export function keptRequirements(draft: Draft, install: Install): string[] {
  const wanted = [...missingDependencies(draft.subject), ...draft.libraries()]
    .map(({ name }) => canonicalName(name))
    .filter((name) => name !== canonicalName(install.name));
  const kept = install.requirements.filter((line) =>
    wanted.includes(canonicalName(requirementName(line))),
  );
  // A URL may be private.
  return kept.map((line) => line.replace(/\s*@.*?(?=\s;|$)/, ""));
}
