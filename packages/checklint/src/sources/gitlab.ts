import { lintSteps } from "../steps/lint-steps.ts";
import type { CiStep, Excuse } from "../steps/step.ts";
import { Pipeline } from "./gitlab-pipeline.ts";
import type { Source } from "./source.ts";
import { get, textsOf, type Value } from "./yaml.ts";

const FILE = /^(.*?)\/(?:\.gitlab\/ci\/.+|\.gitlab-ci\/.+|[^/]*\.gitlab-ci)\.ya?ml$/;

export const gitlab: Source = {
  kind: "ci",
  matches: (path) => FILE.test(path),
  lint(source) {
    const pipeline = new Pipeline(source.text, source.file);
    const cwd = FILE.exec(source.path)?.[1] || "/";
    return lintSteps(
      pipeline.jobs.flatMap(([name, job]) => stepsOf(name, job, pipeline, cwd)),
      source,
    );
  },
};

function stepsOf(name: string, job: Value, pipeline: Pipeline, cwd: string): CiStep[] {
  const isOnWindows = pipeline.list(job, "tags").some(({ text = "" }) => /windows|powershell|pwsh/i.test(text));
  const step = (lines: Value[], excuses: Excuse[]): CiStep => ({
    owner: `job "${name}"`,
    ...joined(lines.filter(({ text }) => text !== undefined)),
    shell: isOnWindows ? { kind: "other", name: "PowerShell" } : { kind: "posix", errexit: true, pipefail: true },
    cwd,
    excuses,
  });
  const after = pipeline.list(job, "after_script");
  return [
    // These two run in one shell.
    step([...pipeline.list(job, "before_script"), ...pipeline.list(job, "script")], excusesOf(job, pipeline)),
    step(after, [{ text: "after_script", line: after[0]?.line ?? job.line }]),
  ];
}

/** A job is excused if it is under every rule that starts it. A manual job is optional by its nature. */
function excusesOf(job: Value, pipeline: Pipeline): Excuse[] {
  const rules = pipeline.list(job, "rules");
  const allowances = (rules.length > 0 ? rules : [undefined]).flatMap((rule) => {
    const setting = (key: string): Value | undefined => get(rule, key) ?? pipeline.setting(job, key);
    return ["never", "manual"].includes(setting("when")?.text ?? "") ? [] : [setting("allow_failure")];
  });
  // Nearly every runner and linter reports a fault with 1.
  const allowsAll = (value: Value | undefined): boolean =>
    /^(true|yes|on)$/i.test(value?.text ?? "") || textsOf(get(value, "exit_codes")).includes("1");
  const [first] = allowances;
  return first && allowances.every(allowsAll) ? [{ text: "allow_failure", line: first.line }] : [];
}

function joined(lines: Value[]): Pick<CiStep, "text" | "lineOf"> {
  return {
    text: lines.map(({ text }) => text).join("\n"),
    lineOf(offset) {
      let left = offset;
      for (const { text = "", line, lineOf } of lines) {
        if (left <= text.length) return lineOf?.(left) ?? line;
        left -= text.length + 1;
      }
      return 1;
    },
  };
}
