import { finding, type TestFinding } from "../../report.ts";
import type { Rule } from "../rule.ts";

export const testFocused: Rule = async ({ change }) => {
  const findings: TestFinding[] = [];
  for (const { before, after } of change.testFiles()) {
    const [old, now] = [(await change.tests("base", before)).focuses, (await change.tests("branch", after)).focuses];
    const unknown = now.filter(({ text }) => !old.some((focus) => focus.text === text));
    for (const { file, line, text } of unknown.slice(0, Math.max(0, now.length - old.length))) {
      findings.push(
        finding("TEST_FOCUSED", "This keeps the other tests from running.", {
          file,
          line,
          new: text,
          fix: "remove `.only`, or whatever else focuses the test",
        }),
      );
    }
  }
  return findings;
};
