import {
  isError,
  misuse,
  oneLine,
  parseArguments,
  plural,
  present,
  showProgress,
  type Output,
} from "@jig/core/internal";
import { isBypassAsked } from "../gate/bypass.ts";
import { requireSlice } from "../specs/select.ts";
import { hasReached, parseState, STATES } from "../specs/states.ts";
import { nextStepOf } from "../status/next-step.ts";
import { transition, type TransitionReport } from "../transition/transition.ts";
import { findingLines, nextLine, sliceQuery } from "./shared.ts";

const FLAGS = {
  "dry-run": { type: "boolean" },
  base: { type: "string" },
  release: { type: "boolean" },
  reason: { type: "string" },
  // The Python jig's. Other refs are never looked at here, so there is no refusal for --reopen to lift.
  reopen: { type: "boolean" },
  push: { type: "boolean" },
  pr: { type: "boolean" },
} as const;

export async function run(args: string[]): Promise<Output> {
  const { flags, positionals, format } = parseArguments("workflow transition", args, FLAGS);
  if (flags.push || flags.pr) {
    const advice = "Leave it out, then commit and push the slice yourself.";
    throw misuse(`${flags.push ? "--push" : "--pr"} is not provided: jig never commits or pushes`, advice);
  }
  if (flags.release ? !flags.reason?.trim() : flags.reason !== undefined) {
    throw misuse("--release and --reason go together", 'For example: --release --reason "branch deleted".');
  }
  const state = positionals.at(-1);
  if (state === undefined) throw misuse("no state was given", `Use one of: ${STATES.join(", ")}.`);
  const to = parseState(state);
  const { project, slice } = await requireSlice(sliceQuery("transition", positionals.slice(0, -1)));
  showProgress(`checking ${slice.id} for ${to}…`);
  const report = await transition(project, slice, to, {
    dryRun: flags["dry-run"],
    base: flags.base,
    release: flags.reason,
    bypass: isBypassAsked(process.env),
  });
  const hasJustStarted = to === "IN_PROGRESS" && !hasReached(report.from, to);
  const next =
    report.moved && format === "text"
      ? await nextStepOf(project, slice.label, { base: flags.base, hasJustStarted })
      : undefined;
  const text = (): string => [describe(report), ...nextLine(next)].join("\n");
  return present(report, format, { root: project.root, text });
}

function describe({
  slice,
  from,
  to,
  status,
  moved,
  passes,
  tools,
  checked,
  nits,
  findings,
}: TransitionReport): string {
  const move = oneLine(`${slice.label}: ${from} → ${to}`);
  const reasons = findings.filter(isError).length;
  if (status === "ungraded") return findingLines(findings).join("\n");
  // Only what stands in the way needs a remedy.
  const lines = findingLines(findings.map((one) => (isError(one) ? one : { ...one, fix: undefined })));
  if (status === "findings") return [`refused ${move} (${plural(reasons, "reason")})`, ...lines].join("\n");
  const judged = [
    ...new Set([...tools, ...passes.map(({ pass }) => pass)]),
    ...(checked.checks ? ["the CHECK line"] : []),
  ];
  return [
    `${moved ? "transitioned" : "would transition"} ${move}`,
    ...(judged.length > 0 ? [`  checked: ${judged.join(", ")}`] : []),
    ...(nits > 0 ? [`  ${plural(nits, "nit")} ${moved ? "went" : "would go"} into the reconciliation log`] : []),
    ...lines,
  ].join("\n");
}
