import { needs, project, repository } from "@jig/testing";
import { describe, expect } from "vitest";
import { check, GO } from "../projects.fixture.ts";

const selfAssignment = (name, times = 1) => `package app\n\nfunc ${name}(a int) {\n${"\ta = a\n".repeat(times)}}\n`;
const GOLANGCI = {
  ".golangci.yml":
    'version: "2"\nlinters:\n  default: none\n  enable: [govet]\nissues:\n  fix: true\noutput:\n  formats:\n    checkstyle:\n      path: report.xml\n',
};

describe.concurrent.each([
  ["go vet", needs("go"), {}, "assign"],
  ["golangci-lint", needs("go", "golangci-lint"), GOLANGCI, "govet"],
])("%s", (name, withTool, settings, rule) => {
  withTool("reports every finding, then only the new one, and changes nothing", async () => {
    const made = repository({ ...GO, ...settings, "a.go": selfAssignment("F", 5) });
    made.write({ "b.go": selfAssignment("G") });
    const before = made.snapshot();
    expect((await check(made)).lines.slice(0, 2)).toEqual([
      `${name}: 6 finding(s); top rules: ${rule}`,
      "  checked 1 package",
    ]);
    expect((await check(made, { base: "main" })).found).toEqual([`b.go:4 ${rule}`]);
    expect(made.snapshot()).toEqual(before);
  });

  withTool.each([
    ["clean code", {}, { code: 0 }],
    ["a syntax error", { "a.go": "package app\n\nfunc (\n" }, { code: 1 }],
    ["a type error", { "a.go": "package app\n\nvar B = c\n" }, { code: 1, found: ["a.go:3 typecheck"] }],
    [
      "a type error in an excluded file",
      { "a.go": "package app\n\nvar B = c\n", ".jig/config.yaml": "exclude: [a.go]" },
      { ungraded: ["LINTER_STOPPED"] },
    ],
    ["a broken go.mod", { "go.mod": "modle x\n" }, { ungraded: ["LINTER_BROKE"] }],
    ["only ignored files", { "app.go": "//go:build ignore\n\npackage app\n" }, { ungraded: ["NO_FILES"] }],
  ])("grades %s", async (_, files, expected) => {
    expect(await check(project({ ...GO, ...settings, ...files }))).toMatchObject(expected);
  });
});

needs("go")("a nested module is named as not checked, and --all checks it", async () => {
  const made = project({
    ...GO,
    "tool/go.mod": "module example.com/tool\n\ngo 1.21\n",
    "tool/a.go": selfAssignment("F"),
  });
  expect((await check(made)).text).toContain("not checked: go in tool");
  expect((await check(made, { all: true })).found).toEqual(["tool/a.go:4 assign"]);
});

needs("go")("go vet finds a fault in a package that an earlier run saw only as a dependency", async () => {
  const main = 'package main\n\nimport "example.com/app"\n\nvar F = app.F\n';
  const made = repository({ ...GO, "a.go": selfAssignment("F"), "cmd/main.go": main });
  expect((await check(made, { target: "cmd" })).code).toBe(0);
  expect((await check(made)).found).toEqual(["a.go:4 assign"]);
});
