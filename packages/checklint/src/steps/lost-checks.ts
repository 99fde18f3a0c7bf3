import type { Analysis } from "../flow/analyse.ts";
import type { Loss, Step } from "../flow/state.ts";
import type { Checker } from "./checkers.ts";

const ONLY_FORCES = /^\|\| (true|:|exit 0|echo\b[^>]*)$/;
const RETRIES = /\b(for|while|until)\b[^]*\b(break|exit 0)\b[^]*\bdone\b/;

/**
 * The places where the failure of a test or a linter is lost. A CHECK line has one verdict, so any later check makes up
 * for `a || true`. In CI each test is a verdict of its own.
 */
export function lostChecks(analysis: Analysis, checkerOf: (step: Step) => Checker | undefined): Loss[] {
  const all = [...analysis.faults, ...analysis.handled.filter((loss) => !isJudgedLater(loss, analysis))];
  const losses = all.filter(({ step }) => step.role === "check" && checkerOf(step));
  const strict = analysis.subjects.filter((step) => !losses.some((loss) => loss.step === step));
  // GitHub's starter workflow runs flake8 twice: once to fail on errors, and once with --exit-zero to list the rest.
  const isSecondOpinion = ({ kind, step }: Loss): boolean =>
    kind === "flag" &&
    checkerOf(step)?.kind === "lint" &&
    strict.some((one) => checkerOf(one)?.name === checkerOf(step)?.name);
  return losses.filter((loss) => !isSecondOpinion(loss));
}

/** Whether what follows may be reading the step's output or its saved status, or trying it again. */
function isJudgedLater({ kind, by, step }: Loss, { failures }: Analysis): boolean {
  if ((kind !== "arm" && kind !== "condition") || keepsOutput(step) || RETRIES.test(step.source.text)) return true;
  if (ONLY_FORCES.test(by)) return false;
  return failures.some(({ ran, status: { origin } }) => ran.has(step) && (origin === step || origin?.role !== "check"));
}

function keepsOutput({ node, source: { text } }: Step): boolean {
  const command = text.slice(node.pos, node.end);
  const isPiped = /^\s*\|(?!\|)/.test(text.slice(node.end));
  const isCaptured = /(\$\(|`)\s*$/.test(text.slice(0, node.pos));
  return (
    isPiped || isCaptured || /(?<!2)>>? *(?!&|>| |\/dev\/null)| (-o|--output[\w-]*|--outputFile)[ =]/.test(command)
  );
}
