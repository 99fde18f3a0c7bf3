import type { Fate, GateRequest, ToolOutcome } from "@jig/core/internal";
import { fateInProof } from "./account.ts";
import { roleOf } from "./changed/roles.ts";
import { proveChange } from "./prove/prove.ts";
import { testView } from "./view.ts";

const NO_RUNNER = "no test runner was found";

/** No test reads these. */
const BESIDE_THE_CODE =
  /(^|\/)(\.jig\/(?!test-command)|\.(claude|codex|cursor|gemini|agents|kiro|planning|vscode)\/|\.git(ignore|attributes)$|\.gitlab-ci\.yml$|\.pre-commit-config\.yaml$)|\.(svg|webp|ico|pdf)$/;

export async function gateTests({
  root,
  change,
  settings,
  commandFiles,
  isQuick,
  force,
  onProgress,
}: GateRequest): Promise<ToolOutcome> {
  const paths = (await change.files()).flatMap((file) =>
    file.kind === "renamed" ? [file.from, file.path] : file.path,
  );
  if (paths.every((path) => roleOf(path) === "prose" || BESIDE_THE_CODE.test(path)))
    return { skipped: "no code or test changed" };
  const budgetSeconds = isQuick ? 0 : undefined;
  const report = await proveChange(root, { change, settings, commandFiles, budgetSeconds, force, onProgress });
  const ungraded = report.ungraded.filter(({ code }) => code !== "NO_RUNNER");
  const hasNoTests = ungraded.length < report.ungraded.length;
  const fateOf = (path: string): Fate => {
    const fate = fateInProof(report, path);
    return hasNoTests && typeof fate === "object" ? { notChecked: NO_RUNNER } : fate;
  };
  if (hasNoTests && report.findings.length === 0) return { skipped: NO_RUNNER, fateOf };
  const { noticed = 0, unnoticed = 0 } = report.mutants ?? {};
  const status = report.status === "ungraded" && ungraded.length === 0 ? "clean" : report.status;
  const omissions = hasNoTests
    ? [{ code: "NO_RUNNER", message: `whether the tests pass: ${NO_RUNNER}` }]
    : report.omissions;
  const result = {
    ...report,
    status,
    ungraded,
    omissions,
    checked: { ...report.checked, mutants: noticed + unnoticed },
  };
  return { report: result, view: testView(result, root), fateOf };
}
