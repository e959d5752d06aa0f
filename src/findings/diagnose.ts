import { prepareMachine } from "../engine/setup.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { parseScenario } from "../scenario/validate.ts";
import { plainText } from "../trace/text.ts";
import type { PlainFinding } from "./published.ts";
import type { Finding } from "./findings.ts";

/** Names what is wrong with a scenario's imports, the worst first. */
export async function diagnose(scenario: Scenario): Promise<PlainFinding[]> {
  const { machine, gaps } = await prepareMachine(parseScenario(scenario));
  const { findingsOf } = await import("./findings.ts");
  const findings = await findingsOf(machine);
  return findings.map((finding) => {
    const plain = toPlain(finding, machine.settings);
    return { ...plain, approximate: plain.approximate || gaps.length > 0 };
  });
}

export function toPlain(
  finding: Finding,
  settings: Pick<Scenario, "command" | "cwd">,
): PlainFinding {
  const { kind, severity, title, detail, evidence, page, approximate, cures } = finding;
  const plain: PlainFinding = {
    kind,
    severity,
    title: plainText(title),
    detail: plainText(detail),
    evidence: evidence.map((item) => ({ ...item, text: plainText(item.text) })),
    page: structuredClone(page),
    approximate,
  };
  for (const { lines, command, cwd } of cures) {
    if (command === undefined && cwd === undefined) plain.fix = lines;
    else {
      const changed = { command: command ?? settings.command, cwd: cwd ?? settings.cwd };
      plain.instead = { ...changed, ...(lines && { setup: lines }) };
    }
  }
  return plain;
}
