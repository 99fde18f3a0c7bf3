// Where `gate.tools` is set, a slice is not REVIEWED while one of those tools has an error.
import { isError, loadSettings, type Finding, type Ungraded } from "@jig/core/internal";
import type { Ledger } from "../gate/ledger.ts";
import type { Slice } from "../specs/slice.ts";

export interface ToolsVerdict {
  /** Those that checked something. */
  tools: string[];
  findings: Finding[];
  ungraded: Ungraded[];
}

export async function judgeTools({ project, tree }: Ledger, slice: Slice): Promise<ToolsVerdict> {
  const change = (await tree.workOf(slice))?.change;
  const sides = [await loadSettings(project.root), await change?.settingsAtBase().catch(() => undefined)];
  if (change === undefined || !sides.some((side) => side?.settings.gate?.tools))
    return { tools: [], findings: [], ungraded: [] };
  const branch = await (await import("../branch/branch.ts")).Branch.open(change);
  // Only errors are shown here, and mutants bring none unless the settings say so.
  const { tests } = branch.terms.settings.settings as { tests?: { fail_on?: string[] } };
  const runs = await branch.runTools({ isQuick: !tests?.fail_on?.length });
  const findings = (await branch.settle(runs)).findings
    .filter((finding) => isError(finding) || finding.waived)
    .map(({ waived, ...finding }) => ({
      ...finding,
      message: `${finding.tool}: ${finding.message} [${finding.id}${waived ? `, waived by ${waived.by}: ${waived.reason}` : ""}]`,
    }));
  return {
    tools: runs.filter(({ status }) => status !== "skipped").map(({ tool }) => tool),
    findings,
    ungraded: runs.flatMap(({ tool, ungraded }) =>
      ungraded.map((entry) => ({ ...entry, cause: `${tool}: ${entry.cause}` })),
    ),
  };
}
