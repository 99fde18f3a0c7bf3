import { posix, resolve } from "node:path";
import { isInside } from "@jig/core/internal";
import { lintSteps } from "../steps/lint-steps.ts";
import type { CiStep, Excuse } from "../steps/step.ts";
import { shellOf } from "./github-shell.ts";
import type { Source } from "./source.ts";
import { entriesOf, get, listOf, readYaml, textsOf, type Value } from "./yaml.ts";

const FILE = /^(.*)\/\.github\/(?:workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;

/** What makes a later step a judge of an earlier one's result. */
const FAILS = /\bexit +(?!0\b)\S|\bsetFailed\b|\bthrow\b|^\s*(?:false\b|test |\[\[? )/m;

/** Workflows, and the composite actions beside them. */
export const github: Source = {
  kind: "ci",
  matches(path, root) {
    // GitHub runs only those at the top. One further down is a template or an example.
    const top = FILE.exec(path)?.[1];
    return top !== undefined && isInside(top || "/", root);
  },
  lint(source) {
    const workflow = readYaml(source.text, source.file);
    const top = FILE.exec(source.path)?.[1] || "/";
    const action = get(workflow, "runs");
    const jobs = entriesOf(get(workflow, "jobs")).map(([name, job]) => [`job "${name}"`, job] as const);
    const owners = action ? [[`action "${posix.basename(posix.dirname(source.path))}"`, action] as const] : jobs;
    return lintSteps(
      owners.flatMap(([owner, job]) => stepsOf(owner, job, workflow, top)),
      source,
    );
  },
};

function stepsOf(owner: string, job: Value, workflow: Value | undefined, top: string): CiStep[] {
  const steps = listOf(get(job, "steps"));
  return steps.flatMap((step, index): CiStep[] => {
    const setting = (key: string): string | undefined =>
      (get(step, key) ?? get(job, "defaults", "run", key) ?? get(workflow, "defaults", "run", key))?.text;
    const run = get(step, "run");
    const { text, lineOf } = run ?? get(step, "uses") ?? {};
    if (text === undefined || lineOf === undefined) return [];
    const later = steps.slice(index + 1);
    const handsOn = /GITHUB_(OUTPUT|ENV)/.test(text) && isJudgedLater(step, later, "outputs");
    const excuses = [...(isJudgedLater(step, later, "outcome") ? [] : excuseOf(step)), ...excuseOf(job)];
    return [
      {
        owner,
        name: get(step, "name")?.text,
        text,
        lineOf,
        shell: run ? shellOf(setting("shell"), step, job) : { kind: "action" },
        cwd: resolve(top, setting("working-directory") ?? "."),
        excuses,
        handsOn,
        pipeAdvice: "Give the step `shell: bash`, which sets pipefail.",
      },
    ];
  });
}

/** An expression, such as `${{ matrix.experimental }}`, leaves runs in which a failure counts. */
function excuseOf(holder: Value): Excuse[] {
  const value = get(holder, "continue-on-error");
  const isOn = /^(true|\$\{\{\s*(true|always\(\))\s*\}\})$/i.test(value?.text?.trim() ?? "");
  return value && isOn ? [{ text: "continue-on-error: true", line: value.line }] : [];
}

/** Whether a later step reads this one's result, and then fails or tries it again. */
function isJudgedLater(step: Value, later: Value[], result: "outcome" | "outputs"): boolean {
  const id = get(step, "id")?.text;
  const own = (get(step, "run") ?? get(step, "uses"))?.text ?? "";
  const exported = result === "outputs" ? [...own.matchAll(/(\w+)=.*GITHUB_ENV/g)].map(([, name = ""]) => name) : [];
  const names = [...(id === undefined ? [] : [`steps.${id}.${result}`]), ...exported];
  return later.some((other) => {
    const code = (get(other, "run") ?? get(other, "with", "script") ?? get(other, "uses"))?.text ?? "";
    const inputs = entriesOf(get(other, "env")).flatMap(([, value]) => textsOf(value));
    const reads = [code, ...textsOf(get(other, "if")), ...inputs].join("\n");
    const isRetry = code.trim().split(/\s+/, 2).join() === own.trim().split(/\s+/, 2).join() && result === "outcome";
    return names.some((name) => reads.includes(name)) && excuseOf(other).length === 0 && (FAILS.test(code) || isRetry);
  });
}
