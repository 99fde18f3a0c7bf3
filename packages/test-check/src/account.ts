// What became of each file of a change.
import { isSourceName, type Fate } from "@jig/core/internal";
import { isTooling, isUnreadCode, roleOf } from "./changed/roles.ts";
import { NOT_READ } from "./diff/apply-rules.ts";
import { isWithin } from "./projects/tree.ts";
import { dialectOf } from "./reading/dialects/index.ts";
import type { TestReport } from "./report.ts";
import { ECOSYSTEMS } from "./runners/index.ts";

/** Under `diff`, which reads tests and their settings. */
export function fateInDiff({ omissions }: TestReport, path: string): Fate {
  const role = roleOf(path);
  if (role === "source" || role === "prose") return "not-applicable";
  const isUnread = omissions.some(({ code, message }) => code === "NOT_READ" && message.includes(path));
  if (isUnread || isUnreadCode(path)) return { notChecked: NOT_READ };
  return role !== "test" || dialectOf(path) ? "checked" : "not-applicable";
}

/** Under `prove`. Source is checked where a suite in its language, or a command of the project's own, ran around it. */
export function fateInProof(report: TestReport, path: string): Fate {
  if (roleOf(path) !== "source") return fateInDiff(report, path);
  if (!isSourceName(path) || isTooling(path) || /\.(sh|sql|ipynb)$/.test(path)) return "not-applicable";
  const language = /\.(vue|svelte|astro)$/.test(path) ? "javascript" : dialectOf(path)?.name;
  const isRun = report.projects.some(({ path: folder, runner }) => {
    const ecosystem = ECOSYSTEMS.find(({ runners }) => runners.some(({ name }) => name === runner));
    return isWithin(folder, path) && (ecosystem === undefined || ecosystem.language === language);
  });
  if (isRun) return "checked";
  if (report.projects.length > 0) return { notChecked: "no test suite ran for its project and language" };
  return { notChecked: report.ungraded[0]?.cause ?? "its project has no tests" };
}
