// The probes that need no tool: suppressions, settings and secrets.
import type { Finding } from "@jig/core/internal";
import type { Advice } from "../advise.ts";
import type { Comparer } from "../base/base.ts";
import type { Request } from "../options.ts";
import type { Project } from "../projects/select.ts";
import type { Tree } from "../projects/tree.ts";
import type { HealthFinding } from "../report.ts";

/** A finding whose severity the settings decide. */
export interface Fact extends Omit<Finding, "severity"> {
  /** It is an error where `fail_on` names its probe. Any other is a warning at most. */
  isFault: boolean;
}

export async function findFacts(request: Request, tree: Tree, projects: Project[], base?: Comparer): Promise<Advice[]> {
  const { failOn, isGate } = request;
  const isOverridden = projects.length > 0 && projects.every(({ ecosystem }) => ecosystem === undefined);
  const wantsSecrets = failOn.includes("secrets") || isGate || (base && !isOverridden);
  const secrets = wantsSecrets ? await import("../probes/secrets.ts") : undefined;
  const found = {
    suppressions: await base?.suppressions(),
    settings: await base?.settings(request),
    secrets: await (base ? secrets && base.secrets() : secrets?.allSecrets(tree)),
  };
  return Object.entries(found).flatMap(([name, facts]): Advice[] => {
    if (facts) {
      const findings = facts.map((fact) => toFinding(fact, name, request));
      return [{ result: { name, project: ".", status: "measured" }, findings }];
    }
    const result = { name, project: ".", status: "skipped", reason: "no base", advice: "Give --base REF." } as const;
    return failOn.includes(name) ? [{ result, findings: [] }] : [];
  });
}

function toFinding({ isFault, ...fact }: Fact, source: string, { failOn, isGate }: Request): HealthFinding {
  const isNamed = failOn.includes(source);
  if (!isNamed && !isGate) return { ...fact, severity: "advisory", source, project: "." };
  return { ...fact, severity: isNamed && isFault ? "error" : "warning", source, project: ".", fromProbe: true };
}
