import { Checkout, oneLine, toUngraded, withDeadline, type Ungraded } from "@jig/core/internal";
import { isCi } from "@jig/workflow/kept";
import { baseSince } from "./session-base.ts";
import type { Session } from "./session.ts";

export type Verdict =
  { kind: "passed" } | { kind: "failed"; findings: string } | { kind: "not-checked"; reason: string };

/** Runs the gate with no model and no mutants. At the time limit its processes end, and it removes its copies. */
export async function gateVerdict(root: string, session: Session, seconds: number): Promise<Verdict> {
  const endsAt = performance.now() + seconds * 1000;
  const verdict = await withDeadline(seconds * 1000, () => runGate(root, session)).catch((error: unknown) =>
    notChecked([toUngraded(error)]),
  );
  // A run that was cut short may look like a fault of the change.
  if (verdict.kind === "passed" || performance.now() < endsAt) return verdict;
  return { kind: "not-checked", reason: `the gate ran out of time after ${seconds} s. Run \`jig gate\` yourself.` };
}

async function runGate(root: string, session: Session): Promise<Verdict> {
  const [gate, base] = await Promise.all([import("../gate/gate.ts"), baseSince(root, session)]);
  if (isCi()) await (await import("../ci/change.ts")).fetchBase(root, base);
  // Cloud agents run with CI set. CI's rule for the base would blame them for the last commit of someone else.
  const change = gate.requireChange(await new Checkout(root).change(base));
  const report = await gate.gateChange(change, { review: false, isQuick: true });
  if (report.status === "clean") return { kind: "passed" };
  if (report.status === "ungraded") return notChecked(report.ungraded);
  const { findingsForAgent } = await import("../gate/view.ts");
  return { kind: "failed", findings: findingsForAgent(report) };
}

function notChecked(entries: readonly Ungraded[]): Verdict {
  const reason = entries.map(({ cause, advice = "" }) => oneLine(`${cause}. ${advice}`)).join("\n");
  return { kind: "not-checked", reason };
}
