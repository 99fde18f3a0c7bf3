import { NO_FILE, type Advice } from "../advise.ts";
import type { Graded, Linted } from "../lint.ts";

/**
 * Turns the findings of probes that `fail_on` names into errors. With `separateOld`, each is compared with the base as a
 * linter is, so that an old finding in a changed file fails nothing.
 */
export async function block(
  advice: Advice[],
  separateOld?: (linted: Linted[]) => Promise<Linted[]>,
): Promise<Advice[]> {
  const measured = advice.flatMap((one) => (one.run ? [{ one, graded: asLinted(one, one.run) }] : []));
  const graded = measured.map((entry) => entry.graded);
  const compared = (await separateOld?.(graded)) ?? graded;
  return advice.map((one) => {
    const outcome = compared[measured.findIndex((entry) => entry.one === one)];
    if (outcome === undefined) return { ...one, failure: whyNotRun(one) };
    return "failure" in outcome
      ? {
          result: { ...one.result, status: "skipped", reason: outcome.failure.cause },
          findings: [],
          failure: outcome.failure,
        }
      : { ...one, findings: outcome.findings };
  });
}

function asLinted({ findings }: Advice, { errand, analyzer, launch }: NonNullable<Advice["run"]>): Graded {
  const { path, scope, ecosystem } = errand;
  return {
    project: { path, scope, ecosystem, linter: { ...analyzer, crashCodes: [] } },
    launch,
    checked: {},
    findings: findings.map((finding) => ({ ...finding, severity: "error", fromProbe: true })),
  };
}

function whyNotRun({ result: { name, status, reason, advice } }: Advice): Advice["failure"] {
  if (status !== "skipped" || reason === NO_FILE) return undefined;
  const cause = `fail_on names ${name}, which did not run: ${reason}`;
  return { code: "PROBE_NOT_RUN", cause, advice: advice ?? "Run its tool by itself to see why." };
}
