import { listSome, type Omission } from "@jig/core/internal";
import { LONGEST_PARSED } from "@jig/syntax/internal";
import { isUnreadCode } from "../changed/roles.ts";
import type { Place } from "../place.ts";
import { isWithin } from "../projects/tree.ts";
import { dialectOf } from "../reading/dialects/index.ts";
import type { TestFinding } from "../report.ts";
import type { Survey } from "./rule.ts";
import { RULES } from "./rules/index.ts";

export const NOT_READ = "in a language that we do not read, or over 2 MiB";

export async function applyRules(
  survey: Survey,
  { target }: Place,
): Promise<{ findings: TestFinding[]; omissions: Omission[] }> {
  const findings: TestFinding[] = [];
  for (const rule of RULES) findings.push(...(await rule(survey)));
  const unread = (await unreadTests(survey)).filter((path) => isWithin(target, path));
  const message = `${listSome(unread)}: ${NOT_READ}`;
  return {
    // The settings at the top of the repository bear on every folder.
    findings: findings.filter(({ file = "." }) => isWithin(target, file) || !file.includes("/")),
    omissions: [...survey.omissions, ...(unread.length > 0 ? [{ code: "NOT_READ", message }] : [])],
  };
}

async function unreadTests({ change }: Survey): Promise<string[]> {
  const paths: string[] = [];
  for (const { before, after } of change.withRole("test")) {
    const path = after ?? before ?? "";
    const isTooLong = dialectOf(path) !== undefined && (await change.text("branch", after)).length > LONGEST_PARSED;
    if (isUnreadCode(path) || isTooLong) paths.push(path);
  }
  return paths;
}
