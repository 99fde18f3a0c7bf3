import { project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { checkEditedFile } from "../index.ts";
import {
  ALL_PASSES,
  BLOCKER,
  branch,
  codes,
  evidenceFile,
  filesWith,
  legacy,
  LOGS,
  messages,
  SLICE,
  sliceText,
  SPEC,
  tools,
} from "../workflow.fixture.ts";

const CONFIG = ".jig/config.yaml";

describe.concurrent("a branch cannot get past verify --base", () => {
  test("by typing DONE", async () => {
    const p = branch();
    p.type("DONE");
    p.commit();
    const before = p.snapshot();
    const { code, stdout } = await p.run("workflow", ["verify", "--base", "main"]);
    expect(code).toBe(1);
    expect(stdout).toContain(`fix: review craft ${SPEC} 012-02`);
    expect(p.snapshot()).toEqual(before);
  });

  const rewrite = (p, file, options) => [
    p.remove(SLICE),
    p.write({ [file]: sliceText({ status: "REVIEWED", ...options }).replace("csv", "other") }),
  ];
  test.each([
    ["emptying gate.passes", (p) => p.write({ [CONFIG]: "gate: { passes: [] }" }), "drops craft"],
    ["dropping a flag", (p) => p.edit(SLICE, "arch_review: true", "arch_review: false"), "no longer has arch_review"],
    ["renaming the slice's file", (p) => rewrite(p, `${SPEC}/slice-07-x.md`), "012-02 arch"],
    ["replacing the slice", (p) => rewrite(p, "docs/specs/013-x/slice-01-x.md", { id: "013-01" }), "013-01 arch"],
    [
      "moving the docs root",
      (p) => p.write({ "scaffold.json": '{"layout":{"docs_root":"x"}}' }),
      "moves the docs root",
    ],
  ])("by %s", async (_, dodge, said) => {
    const p = branch({ matter: "arch_review: true" });
    p.type("REVIEWED");
    dodge(p);
    const report = await p.verify();
    expect(report.findings.filter(({ code }) => code === "EVIDENCE_MISSING")).toHaveLength(3);
    expect(codes(report, "warning")).toContain("LOOSENED");
    expect(messages(report)).toContain(said);
  });

  test.each([
    ["exclude", "", "exclude: [src/csv.js]", {}, "EVIDENCE_STALE"],
    ["gate.strict", "gate: { strict: true }", "", { deliverables: ["src/old.js"] }, "OUTSIDE_DELIVERABLES"],
    ["gate.require_model", "gate: { require_model: true }", "", { reviewer: "rules" }, "NO_MODEL"],
  ])("by changing %s", async (_, before, after, input, code) => {
    const p = branch({}, { [CONFIG]: before });
    p.write({ [CONFIG]: after });
    await p.review(undefined, input);
    expect((await p.move("REVIEWED")).moved).toBe(true);
    const report = await p.verify();
    expect([codes(report), codes(report, "warning")]).toEqual([[code], ["LOOSENED"]]);
  });

  test("by starting from before the base grew stricter", async () => {
    const p = branch({}, { [CONFIG]: "gate: { passes: [] }" });
    await p.move("REVIEWED");
    p.commit();
    p.git("switch", "--quiet", "main");
    p.write({ [CONFIG]: "gate: { passes: [craft] }", [SLICE]: sliceText({ matter: "arch_review: true" }) }).commit();
    p.git("switch", "--quiet", "feature");
    expect(messages(await p.verify())).toMatch(/arch: there is no evidence\n.*craft: there is no evidence/);
  });

  test("by moving the project's root", async () => {
    const made = repository({ [`app/${SLICE}`]: sliceText() });
    made.git("switch", "--quiet", "--create", "feature");
    made.write({ [`app/${SLICE}`]: sliceText({ status: "REVIEWED" }), "scaffold.json": "{}" });
    expect(codes(await tools(made, made.path("app")).verify())).toEqual(["EVIDENCE_MISSING"]);
  });

  test("by dropping the CHECK line and a dependency", async () => {
    const p = branch({ matter: "dependencies: [adr-1]", body: "\nCHECK: test -f absent\n" });
    p.write({ [SLICE]: sliceText({ body: LOGS }) });
    await p.review(ALL_PASSES);
    expect((await p.move("DONE")).moved).toBe(true);
    expect(codes(await p.verify({ base: "main", runChecks: true }))).toEqual(["CHECK_FAILED", "DEPENDENCY_UNMET"]);
  });

  test.each([
    ["deleting the slice", (p) => p.remove(SPEC), "SLICE_REMOVED"],
    ["hiding its heading", (p) => [p.type("DONE"), p.edit(SLICE, "## Slice", "## Part")], "SLICE_REMOVED"],
    ["a status that only looks like DONE", (p) => p.type("Done"), "UNKNOWN_STATUS"],
    ["calling the spec DONE", (p) => p.type("DONE", `${SPEC}/spec.md`), "SPEC_STATUS"],
  ])("by %s", async (_, dodge, code) => {
    const p = branch();
    dodge(p);
    expect(codes(await p.verify())).toEqual([code]);
  });

  test("by copying a slice that is DONE", async () => {
    const p = branch({ status: "DONE", body: LOGS });
    p.write({ "docs/specs/001-copy/slice-02-csv.md": p.read(SLICE) });
    expect((await p.verify()).findings.map(({ file }) => file)).toContain(
      "docs/specs/001-copy/reviews/slice-02-craft.md",
    );
  });

  test("by putting new work in the place of a slice that is DONE", async () => {
    const p = branch({ status: "DONE" });
    p.write({ [SLICE]: sliceText({ id: "012-03", status: "DONE", body: `- [ ] New.\n${LOGS}` }) });
    expect(codes(await p.verify())).toEqual(["EVIDENCE_MISSING"]);
  });

  test("by putting new work that needs a frame critique there", async () => {
    const p = branch({ status: "DONE" });
    p.write({ [SLICE]: sliceText({ id: "012-03", status: "REVIEWED", matter: "frame_review: true" }) });
    expect(messages(await p.verify())).toContain("012-03 frame-critique");
  });

  test("by editing a verdict, or deleting or renaming evidence", async () => {
    const p = branch({ body: LOGS });
    await p.review(ALL_PASSES, { findings: [BLOCKER] });
    p.type("DONE");
    p.edit(evidenceFile("craft"), /needs-changes/g, "pass");
    p.write({ [evidenceFile("compliance")]: p.read(evidenceFile("craft")) }).remove(evidenceFile("reconciliation"));
    expect(codes(await p.verify())).toEqual(["BLOCKER", "EVIDENCE_INVALID", "EVIDENCE_MISSING"]);
  });

  test("by the bypass, which leaves its line", async () => {
    const p = branch();
    const env = { JIG_REVIEW_EVIDENCE_GATE: "Off" };
    expect((await p.run("workflow", ["transition", "REVIEWED"], { env })).code).toBe(0);
    expect(p.read(SLICE)).toMatch(/### Gate log\n\n- \S+ gate bypassed: IN_PROGRESS → REVIEWED by test/);
    expect(await checkEditedFile(p.path(SLICE))).toEqual([]);
    await p.review();
    expect([codes(await p.verify()), codes(await p.verify({}))]).toEqual([["BYPASSED"], ["BYPASSED"]]);
    p.edit(SLICE, /.*gate bypassed.*/, "");
    expect(codes(await p.verify())).toEqual([]);
  });
});

describe.concurrent("slices that were DONE on the base", () => {
  const old = () =>
    branch({ status: "DONE" }, { [evidenceFile("craft")]: legacy("craft"), [evidenceFile("compliance")]: "junk" });

  test("pass untouched, and fail an audit", async () => {
    const p = old();
    expect(await p.run("workflow", ["verify", "--base", "main"])).toMatchObject({ code: 0 });
    expect(codes(await p.verify({}))).toEqual(["EVIDENCE_INVALID", "EVIDENCE_MISSING", "HEADING_MISSING"]);
  });

  test.each([
    ["a renamed folder", (p) => p.git("mv", SPEC, "docs/specs/012-bills"), [], []],
    [
      "moved docs",
      (p) => [p.git("mv", "docs", "notes"), p.write({ "scaffold.json": '{"layout":{"docs_root":"notes"}}' })],
      [],
      ["LOOSENED"],
    ],
    ["edited requirements", (p) => p.edit(SLICE, "Fields", "Cells"), [], ["DONE_EDITED"]],
    ["deleted evidence", (p) => p.remove(evidenceFile("craft")), ["EVIDENCE_MISSING"], []],
    ["removal", (p) => p.remove(SPEC), [], ["SLICE_REMOVED"]],
  ])("with %s", async (_, change, errors, warnings) => {
    const p = old();
    change(p);
    const report = await p.verify();
    expect([codes(report), codes(report, "warning")]).toEqual([errors, warnings]);
  });

  test("are never stale, until they are reopened", async () => {
    const p = tools(repository(filesWith({ body: LOGS })));
    await p.review(ALL_PASSES);
    await p.move("DONE");
    p.commit();
    p.git("switch", "--quiet", "--create", "feature");
    p.append("src/old.js", "// later\n");
    expect([codes(await p.verify()), codes(await p.verify({})), codes(await p.move("DONE"))]).toEqual([[], [], []]);
    await p.move("IN_PROGRESS");
    p.type("DONE");
    expect(codes(await p.verify())).toEqual(["EVIDENCE_STALE"]);
  });
});

test.concurrent("CHECK lines are linted, and run only under --run-checks, with no model key", async () => {
  const script = 'require("fs").writeFileSync("ran", String(process.env.ANTHROPIC_API_KEY));';
  const p = branch({ body: "\nCHECK: node check.cjs\n" }, { [CONFIG]: "gate: { passes: [] }", "check.cjs": script });
  p.type("REVIEWED");
  expect([(await p.verify()).checked.checks, p.exists("ran")]).toEqual([1, false]);
  const env = { ANTHROPIC_API_KEY: "made-up" };
  expect((await p.run("workflow", ["verify", "--base", "main", "--run-checks"], { env })).code).toBe(0);
  expect(p.read("ran")).toBe("undefined");
  p.edit(SLICE, "check.cjs", "check.cjs || true");
  expect(codes(await p.verify())).toEqual(["CHECK_FAILED"]);
});

test.concurrent("what cannot be read is never clean", async () => {
  const p = branch();
  p.write({ [SLICE]: sliceText({ status: "DONE", matter: "arch_review: ture" }) });
  expect(await p.verify()).toMatchObject({ status: "ungraded", ungraded: [{ code: "BAD_SLICE" }] });
  await expect(p.verify({ base: "--nope" })).rejects.toMatchObject({ code: "UNKNOWN_REF" });
  await expect(tools(project()).verify({})).rejects.toMatchObject({ code: "NO_SPECS" });
  await expect(tools(project(filesWith())).verify()).rejects.toMatchObject({ code: "NOT_A_REPOSITORY" });
});

test.concurrent("a branch may correct a dependency that could never be met", async () => {
  const p = branch({ matter: "dependencies: [002]", body: LOGS });
  p.edit(SLICE, "[002]", "[]");
  await p.review(ALL_PASSES);
  await p.move("DONE");
  expect(await p.verify()).toMatchObject({ status: "clean", checked: { slices: 1 } });
});

test.concurrent("a branch may mend the base's broken settings", async () => {
  const p = branch({}, { [CONFIG]: "gaet: 1", "scaffold.json": "{" });
  p.write({ [CONFIG]: "", "scaffold.json": "{}" });
  expect(await p.verify()).toMatchObject({ status: "clean", findings: [{ code: "LOOSENED" }] });
});

test.concurrent.each([[["--base", "main"]], [[]]])(
  "verify %j starts as few git processes for 40 slices as for 2",
  async (args) => {
    const count = async (total) => {
      const ids = Array.from({ length: total }, (_, index) => index + 10);
      const slices = (status) =>
        Object.fromEntries(ids.map((n) => [`${SPEC}/slice-${n}-a.md`, sliceText({ id: `012-${n}`, status })]));
      const p = tools(repository({ ...slices("IN_PROGRESS"), "a.js": "1" }));
      await p.review(["craft"], { id: "012-10" });
      const evidence = p.read(evidenceFile("craft", "10"));
      p.write(slices("REVIEWED"));
      for (const n of ids) p.write({ [evidenceFile("craft", n)]: evidence.replace("012-10", `012-${n}`) });
      const trace = project().path("trace");
      const { json } = await p.run("workflow", ["verify", "--json", ...args], { env: { GIT_TRACE: trace } });
      expect(json.checked.slices).toBe(total);
      return (await p.shell(`grep -c 'built-in: git' "${trace}"`)).stdout;
    };
    const few = await count(2);
    expect(Number(few)).toBeGreaterThan(0);
    expect(await count(40)).toBe(few);
  },
);

describe.concurrent("checkEditedFile", () => {
  test("reports a status typed past the gate, and runs no CHECK line", async () => {
    const p = branch({ body: "\nCHECK: touch ran\n" });
    p.type("REVIEWED");
    expect((await checkEditedFile(p.path(SLICE))).map(({ code }) => code)).toEqual([
      "STATUS_TYPED",
      "EVIDENCE_MISSING",
      "EVIDENCE_MISSING",
    ]);
    await p.review();
    expect([await checkEditedFile(p.path(SLICE)), p.exists("ran")]).toEqual([[], false]);
    p.type("DONE", `${SPEC}/spec.md`);
    expect(await checkEditedFile(p.path(`${SPEC}/spec.md`))).toMatchObject([{ code: "SPEC_STATUS" }]);
  });

  test("is quiet about a status that HEAD has, and about other files", async () => {
    const p = branch({ status: "DONE" }, { "test/slice-01-a.md": sliceText({ status: "DONE" }) });
    p.append(SLICE, "More.\n");
    for (const file of [SLICE, "src/csv.js", "test/slice-01-a.md", `${SPEC}/slice-09-gone.md`]) {
      expect(await checkEditedFile(p.path(file))).toEqual([]);
    }
  });
});
