import { createReport, present } from "@jig/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { healthView, parseSummary } from "../index.ts";

test.each([
  ["ruff: 15 finding(s); top rules: A, B", "errors"],
  ["[api] pipx run ruff: 1 new finding(s), 9 old; top rules: A", "errors"],
  ["make: findings reported (non-zero exit)", "errors"],
  ["eslint: 3 warning(s), no errors; top rules: a", "warnings"],
  ["ruff: clean — no findings", "clean"],
  ["ruff: no new findings, 2 old", "clean"],
  ["complexity: 2 function(s) over threshold; top: C901", "advisory"],
  ["prettier: 3 file(s) need formatting", "advisory"],
  ["tsc: 1 type diagnostic(s); top: TS2322", "advisory"],
  ["suppressions: 1 new suppression comment(s); top: a.py:1", "advisory"],
  ["settings: 1 linter settings file(s) changed: ruff.toml", "advisory"],
  ["duplication: 0.0% (1 clones); top: a.ts:7", "advisory"],
  ["duplication: 0.0% (0 clones)", "note"],
  ["measured, nothing found: complexity", "note"],
  ["pyright: skipped (no type-checker) — Install it.", "skipped"],
  ["code-health: could not grade — ruff exited 2: 3 finding(s)", "ungraded"],
  ["All checks passed!", "unknown"],
])("%s is %s", (line, kind) => {
  expect(parseSummary(`\ufeff${line}\r\n`)).toMatchObject([{ kind, text: line }]);
});

test("gives each entry its project, details and places", () => {
  const entries = parseSummary(`[a b] ruff: 1 finding(s); top rules: F401
  checked 1 file
  a b/c.py:3 F401 unused at d.py:9 too
complexity: 2 function(s) over threshold; top: f (a, b.py:2, C901 12 > 10), g (c.py:7, C901 11 > 10)
duplication: 3.1% (5 clones); top: a.ts:7, b.ts:9
  2 copies of 9 lines: a.ts:7, c.ts:1`);
  expect(entries[0]).toMatchObject({ project: "a b", source: "ruff", details: ["checked 1 file", expect.any(String)] });
  expect(entries.map(({ places }) => places.map(({ file, line }) => `${file}:${line}`))).toEqual([
    ["a b/c.py:3"],
    ["a, b.py:2", "c.py:7"],
    ["a.ts:7", "b.ts:9"],
  ]);
});

test("any report fits the limit, and reads back with its verdict and every skipped probe", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constant("é".repeat(400)),
    fc.constant("a\nb: 1 finding(s)"),
  );
  const path = fc.constantFrom("p", "a b", "app/[id]", "x] y: z", "é".repeat(300));
  const finding = fc.record({
    code: text,
    message: text,
    file: text,
    severity: fc.constantFrom("warning", "warning", "error"),
  });
  const projects = fc.array(fc.tuple(path, fc.array(finding, { maxLength: 3 })), {
    minLength: 1,
    maxLength: 60,
    size: "max",
  });
  const names = ["complexity", "pyright", "prettier", "tsc", "duplication"];
  fc.assert(
    fc.property(projects, fc.array(text, { maxLength: 3 }), text, (given, causes, reason) => {
      const parts = given.map(([name, found], i) => {
        const errors = found.filter(({ severity }) => severity === "error").length;
        const project = {
          path: `${name}${i}`,
          linter: "ruff",
          status: errors ? "findings" : "clean",
          checked: { files: 1 },
        };
        return {
          result: { ...project, errors, warnings: found.length - errors },
          findings: found.map((one) => ({ ...one, source: "ruff", project: project.path })),
        };
      });
      const ungraded = causes.map((cause) => ({ code: "X", cause }));
      const report = {
        ...createReport("code-health", { findings: parts.flatMap(({ findings }) => findings), ungraded }),
        projects: parts.map(({ result }) => result),
        probes: names.map((name) => ({ name, project: ".", status: "skipped", reason })),
        unchecked: [],
      };
      const { stdout } = present(report, "summary", healthView(report));
      const kinds = parseSummary(stdout).map(({ kind }) => kind);
      expect(Buffer.byteLength(stdout)).toBeLessThan(2000);
      expect(kinds).not.toContain("unknown");
      expect(kinds.includes("errors")).toBe(report.status === "findings");
      expect(kinds.includes("ungraded")).toBe(causes.length > 0);
      expect(kinds.filter((kind) => kind === "skipped")).toHaveLength(names.length);
    }),
  );
});

test("gives each project its own reason for a skipped probe, however many reasons there are", () => {
  const summaryOf = (reasons) => {
    const clean = { linter: "ruff", status: "clean", checked: { files: 1 }, errors: 0, warnings: 0 };
    const report = {
      ...createReport("code-health", { findings: [] }),
      projects: reasons.map((_, i) => ({ ...clean, path: `p${i}` })),
      probes: reasons.map((reason, i) => ({ name: "pyright", project: `p${i}`, status: "skipped", reason })),
      unchecked: [],
    };
    report.probes.push({ name: "tsc", project: "p0", status: "skipped", reason: "absent" });
    return present(report, "summary", healthView(report)).stdout;
  };
  expect(summaryOf(["absent", "timed out", "absent"])).toContain(
    "pyright: skipped (absent) in p0, p2; skipped (timed out) in p1",
  );
  const long = summaryOf(Array.from({ length: 60 }, (_, i) => `${i} ${"x".repeat(100)}`));
  expect([Buffer.byteLength(long) < 2000, long]).toEqual([true, expect.stringContaining("tsc: skipped")]);
});
