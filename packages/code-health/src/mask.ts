import { memoize } from "@jig/core/internal";
import type { HealthFinding, HealthReport } from "./report.ts";

/** A linter may quote the code that it objects to, in a finding or as it crashes. */
export async function withoutSecrets(report: HealthReport): Promise<HealthReport> {
  const { findings, ungraded, probes, base } = report;
  const hasQuotes = findings.length + ungraded.length + (base?.old.length ?? 0) > 0 || probes.some((one) => one.reason);
  if (!hasQuotes) return report;
  const { maskSecrets } = await import("@jig/core/secrets");
  const mask = memoize((text: string) => maskSecrets(text));
  const masked = (finding: HealthFinding): HealthFinding => ({ ...finding, message: mask(finding.message) });
  return {
    ...report,
    findings: findings.map(masked),
    ungraded: ungraded.map((entry) => ({ ...entry, cause: mask(entry.cause) })),
    probes: probes.map((probe) => (probe.reason === undefined ? probe : { ...probe, reason: mask(probe.reason) })),
    ...(base && { base: { ...base, old: base.old.map(masked) } }),
  };
}
