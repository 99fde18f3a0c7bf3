import fc from "fast-check";
import { expect, test } from "vitest";
import { present } from "../../cli/output.ts";
import { createReport } from "../report.ts";

const error = { code: "X", severity: "error", message: "m", file: "a.py", line: 2 };
const timeout = { code: "TIMEOUT", cause: "it hung", advice: "Wait." };
const hostile = fc.string({ unit: fc.constantFrom("\n", "\r", "::", ",", "%", "\u001b[2J", "é", "x".repeat(300)) });
const findings = fc.array(
  fc.record({ code: hostile, severity: fc.constant("error"), message: hostile, file: hostile }),
);

test.each([
  [{}, 0],
  [{ findings: [{ ...error, severity: "warning" }] }, 0],
  [{ findings: [error] }, 1],
  [{ ungraded: [timeout] }, 2],
  [{ findings: [error], ungraded: [timeout] }, 1],
])("%j exits %i", (parts, exitCode) => {
  expect(present(createReport("t", parts), "text").exitCode).toBe(exitCode);
});

test("what could not be graded is said on stderr and in the summary, and never called clean", () => {
  const report = createReport("t", { ungraded: [timeout] });
  const line = "t: could not grade — it hung. Wait.";
  expect(present(report, "text")).toEqual({ stdout: "", stderr: line, exitCode: 2 });
  expect(present(report, "summary").stdout).toBe(line);
});

test("a summary fits in 2,000 bytes and keeps the count", () => {
  fc.assert(
    fc.property(findings, (list) => {
      const { stdout } = present(createReport("t", { findings: [error, ...list] }), "summary");
      expect(Buffer.byteLength(stdout)).toBeLessThan(2000);
      expect(stdout).toMatch(new RegExp(`^t: ${list.length + 1} error`));
    }),
  );
});

test.each(["text", "github"])("no text in a finding can start a line of its own in %s", (format) => {
  fc.assert(
    fc.property(findings, (list) => {
      expect(present(createReport("t", { findings: list }), format).stdout.split(/[\r\n]/)).toHaveLength(
        list.length + 1,
      );
    }),
  );
});

test("annotations name files from the working directory", () => {
  const { stdout } = present(createReport("t", { findings: [error] }), "github", { root: `${process.cwd()}/api` });
  expect(stdout).toContain("::error file=api/a.py,line=2,title=t X::m");
});

test("a tool's own summary is cut to the limit too", () => {
  const { stdout } = present(createReport("t", {}), "summary", { summary: () => "é".repeat(5000) });
  expect(Buffer.byteLength(`${stdout}\n`)).toBeLessThanOrEqual(2000);
  expect(stdout).toMatch(/^é+…$/);
});
