import { posix } from "node:path";
import { createReport, relativePath, withDeadline, type GateRequest, type ToolOutcome } from "@jig/core/internal";
import { ungradedReport } from "../assemble.ts";
import { check } from "../check.ts";
import { readRequest } from "../options.ts";
import { OVERRIDE_FILE } from "../override/read.ts";
import { below } from "../projects/scope.ts";
import { readTree, type Tree } from "../projects/tree.ts";
import type { HealthFinding, HealthReport } from "../report.ts";
import { resultOf } from "../result.ts";
import { planGate } from "./plan.ts";

/** code-health under `jig gate`. Where it linted nothing and the probes found nothing, it is skipped. */
export async function gate(given: GateRequest): Promise<ToolOutcome> {
  const report = await checkChange(given).catch(ungradedReport);
  const { projects, findings, ungraded, notLinted = [] } = report;
  const isIdle = projects.length + findings.length + ungraded.length === 0;
  const result = resultOf(report, given.root);
  return isIdle ? { skipped: notLinted.join("; "), fateOf: result.fateOf } : result;
}

async function checkChange(given: GateRequest): Promise<HealthReport> {
  const { root, change, settings, isQuick } = given;
  const asked = await readRequest(root, { change, settings });
  // Advice changes no verdict, so it is worth its time only where a reviewer will read it.
  const advisory = asked.advisory && !isQuick && settings.settings.gate?.passes?.includes("code-health") === true;
  const request = { ...asked, advisory, isGate: true };
  return withDeadline(request.timeoutMs, async () => {
    const tree = withCommands(await readTree(request.root, settings), given);
    const { notLinted, ...plan } = await planGate(tree, request, change);
    const report = excuseIgnored(await check(request, tree, plan));
    const reasons = [...notLinted, ...(report.notLinted ?? [])];
    const checked = report.projects.length > 0 ? report.checked : { files: (await change.files()).length };
    return { ...report, checked, findings: report.findings.map(withoutLines), notLinted: reasons };
  });
}

function withCommands(tree: Tree, { change, commandFiles }: GateRequest): Tree {
  const target = relativePath(change.checkout.top().root, tree.root) || ".";
  const entries = [...commandFiles].flatMap(([path, text]): [string, string][] => {
    const own = below(target, path);
    if (own === undefined || !`/${own}`.endsWith(`/${OVERRIDE_FILE}`)) return [];
    return [[posix.dirname(posix.dirname(own)), text]];
  });
  return { ...tree, lintCommands: new Map(entries) };
}

/** A workspace's settings may well ignore the one package that the change touches, such as an example. */
function excuseIgnored(report: HealthReport): HealthReport {
  const ignored = report.ungraded.filter(({ code, file }) => code === "NO_FILES" && file !== undefined);
  const ungraded = report.ungraded.filter((entry) => !ignored.includes(entry));
  const projects = report.projects.filter(({ path }) => !ignored.some(({ file }) => file === path));
  const notLinted = ignored.map(({ cause }) => cause);
  return { ...report, ...createReport(report.tool, { ...report, ungraded }), projects, notLinted };
}

/** The gate hashes a message into an id, which must outlast an edit further up the file. */
function withoutLines(finding: HealthFinding): HealthFinding {
  const message = finding.message.replace(/\b(line|row) \d+\b/g, "another $1").replace(/(\.\w+)(:\d+){1,2}\b/g, "$1");
  return { ...finding, message };
}
