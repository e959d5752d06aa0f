import type { Severity } from "../../findings/published.ts";
import type { IconName } from "../ui/icons.ts";

export const SEVERITIES: Record<Severity, { label: string; icon: IconName; tint: string }> = {
  error: { label: "Error", icon: "error", tint: "tint-error" },
  warning: { label: "Warning", icon: "warning", tint: "tint-warning" },
  note: { label: "Note", icon: "info", tint: "tint-neutral" },
};
