import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { hostname } from "node:os";
import { project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import {
  ALL_PASSES,
  branch,
  codes,
  filesWith,
  LOGS,
  messages,
  NIT,
  SLICE,
  sliceText,
  SPEC,
  tools,
} from "../workflow.fixture.ts";

const NO_PASSES = { ".jig/config.yaml": "gate: { passes: [] }\n" };
const plain = (slice = {}, more = {}) => tools(project(filesWith(slice, { ...NO_PASSES, ...more })));

describe.concurrent("what a move needs", () => {
  const matter = ["frame", "arch", "code_health", "checklint", "wiki", "design", "owner"]
    .map((name) => `${name}_review: on`)
    .join("\n");
  const reviewed = ["compliance", "craft", "arch", "code-health", "checklint", "wiki", "design-review", "owner-review"];
  test.each([
    ["DRAFT", "DEFERRED", []],
    ["DRAFT", "READY_FOR_REVIEW", ["frame-critique"]],
    ["DRAFT", "IN_PROGRESS", ["frame-critique"]],
    ["IN_PROGRESS", "READY_FOR_IMPLEMENTATION", []],
    ["IN_PROGRESS", "REVIEWED", reviewed],
    ["REVIEWED", "RECONCILED", [...reviewed, "reconciliation"]],
    ["DRAFT", "RECONCILED", ["frame-critique", ...reviewed, "reconciliation"]],
    ["DRAFT", "DONE", ["frame-critique", ...reviewed, "reconciliation"]],
  ])("%s to %s", async (status, to, passes) => {
    const report = await tools(project(filesWith({ status, matter }))).move(to);
    expect(report.passes.map(({ pass }) => pass)).toEqual(passes);
    expect(report.moved).toBe(passes.length === 0);
  });

  test.each([
    ["DEFERRED", "IN_PROGRESS"],
    ["ABANDONED", "DEFERRED"],
    ["DONE", "ABANDONED"],
  ])("%s to %s is forbidden", async (status, to) => {
    expect(codes(await plain({ status }).move(to))).toEqual(["FORBIDDEN_MOVE"]);
  });

  test("headings in a fence or a comment are none", async () => {
    const p = plain({ body: "\n```\n### Deviation log\n```\n<!--\n### Reconciliation sweep\n-->\n" });
    await p.review(["reconciliation"]);
    expect((await p.move("RECONCILED")).findings.map(({ code }) => code)).toEqual([
      "HEADING_MISSING",
      "HEADING_MISSING",
    ]);
  });

  test("a heading that only begins like a log's is not that log", async () => {
    const p = branch({
      body: "\n### Reconciliation logic\n\n- Sums match.\n\n### Deviation logic\n\n### Reconciliation sweeps (two)\n",
    });
    await p.review(ALL_PASSES, { findings: [NIT] });
    await p.move("REVIEWED");
    expect(p.read(SLICE)).toContain("\n### Reconciliation log\n\n- [nit]");
    expect(messages(await p.move("RECONCILED"))).toBe("012-02 has no `### Deviation log` heading");
  });

  test("a frame critique outlives changes to the code", async () => {
    const p = plain({ status: "DRAFT", matter: "frame_review: true" });
    await p.review(["frame-critique"]);
    p.write({ "src/new.js": "1" });
    expect((await p.move("IN_PROGRESS")).moved).toBe(true);
  });

  test.each([
    ["[011-01, ADR-4, adr-0005]", undefined],
    ["\n  - 011-01\n  - 011-02", "011-02, which is DRAFT"],
    ["[011-09]", "does not exist"],
    ["[011]", "is neither"],
    ["[adr-6]", "is Superseded"],
    ["[adr-7]", "is Proposed"],
  ])("dependencies: %j hold even under a bypass", async (list, refusal) => {
    const p = plain(
      { matter: `dependencies: ${list}` },
      {
        "docs/specs/011-a/spec.md":
          "## Slice 011-01 — a\n\n**STATUS: DONE**\n\n## Slice 011-02 — b\n\n**STATUS: DRAFT**\n",
        "docs/decisions/adr-0004-a.md": "---\nstatus: Accepted\n---\n",
        "docs/decisions/adr-0005-b.md": "# B\n\n## Status\n\nAccepted (2026-01-01)\n",
        "docs/decisions/adr-0006-c.md": "# C\n\n## Status\n\nAccepted\nSuperseded by [ADR-0007](x)\n",
        "docs/decisions/adr-0007-d.md": "---\nstatus: Proposed\n---\n\n## Status\n\nAccepted\n",
      },
    );
    const report = await p.move("DONE", { bypass: true });
    expect(codes(report)).toEqual(refusal ? ["DEPENDENCY_UNMET"] : []);
    expect(messages(report)).toContain(refusal ?? "turned the gate off");
  });

  test.each([
    ["test -f src/old.js", []],
    ["test -f src/absent.js", ["CHECK_FAILED"]],
    ["test -f src/absent.js || true", ["CHECK_FAILED"]],
  ])("CHECK: %s", async (command, expected) => {
    const report = await plain({ body: `\nCHECK: ${command}\n` }).move("REVIEWED");
    expect([codes(report), report.checked.checks]).toEqual([expected, 1]);
  });

  test("a failed CHECK's output keeps its lines, none of which can pose as ours", async () => {
    const script = 'console.log("not ok 1\\n  \\x1b[31mgot 2\\n::error::x"); process.exitCode = 1;';
    const p = plain({ body: "\nCHECK: node fails.js\n" }).write({ "fails.js": script });
    const lines = "Its output ends:\n  | not ok 1\n  |   got 2\n  | ::error::x\n  fix: ";
    expect((await p.run("workflow", ["transition", "REVIEWED"])).stdout).toContain(lines);
    p.write({ [SLICE]: p.read(SLICE).replace("IN_PROGRESS", "REVIEWED") });
    expect((await p.run("workflow", ["verify", "--run-checks"])).stdout).toContain(lines);
  });

  test("a CHECK that never ends is not graded, and moves nothing", async () => {
    const p = plain(
      { body: "\nCHECK: node wait.js\n" },
      {
        "wait.js": "setInterval(() => {}, 1000);",
        ".jig/config.yaml": "gate: { passes: [] }\nchecklint: { timeout: 0.2 }",
      },
    );
    expect(await p.move("REVIEWED")).toMatchObject({ status: "ungraded", moved: false });
  });

  test("a CHECK that rewrites a reviewed file is refused", async () => {
    const p = branch(
      { body: "\nCHECK: node fix.cjs\n" },
      { "fix.cjs": 'require("fs").appendFileSync("src/csv.js", "1");' },
    );
    await p.review();
    expect(messages(await p.move("REVIEWED"))).toContain("src/csv.js changed while the CHECK line ran");
  });

  test("a gate that asks for nothing says so", async () => {
    expect(codes(await plain().move("REVIEWED"), "warning")).toEqual(["NOTHING_REQUIRED"]);
  });
});

describe.concurrent("what a move writes", () => {
  test("the way to DONE: claim, ticks, nits once, date and roll-up, and none of it makes evidence stale", async () => {
    const p = branch({ status: "DRAFT", body: "\n### Close-out\n\n- [ ] Implementation review passed, later.\n" });
    await p.move("IN_PROGRESS");
    expect(p.read(SLICE)).toContain("claimed_by: feature\n");
    expect(p.read(".jig/spec-ref")).toBe("spec=012\nslice=012-02\n");
    await p.review(["compliance"]);
    const { findings } = await p.review(["craft"], {
      findings: [{ ...NIT, text: "odd\n### Plan\nCHECK: x <!-- `<b>`" }],
    });
    expect(await p.move("REVIEWED")).toMatchObject({ moved: true, nits: 1 });
    p.append(SLICE, LOGS);
    await p.review(["reconciliation"]);
    for (const state of ["RECONCILED", "DONE"]) expect(await p.move(state)).toMatchObject({ moved: true, nits: 0 });
    expect(p.read(SLICE).replace(/\d{4}-\d\d-\d\d/, "DATE")).toBe(
      `---\nstatus: DONE\nlast_verified: DATE\n---\n\n## Slice 012-02 — csv\n\n- [ ] Fields are quoted.\n- [x] Implementation review passed.\n- [x] Reconciliation review passed.\n\n### Close-out\n\n- [ ] Implementation review passed, later.\n\n### Reconciliation log\n\n- [nit] src/csv.js:1 — odd ### Plan CHECK: x &lt;!-- \`<b>\` (craft ${findings[0].id})\n${LOGS}`,
    );
    expect(p.read(`${SPEC}/spec.md`)).toContain("status: DONE\n");
    expect(await p.verify()).toMatchObject({ status: "clean", findings: [] });
  });

  test("a BOM, CRLF, comments and a missing last newline stay, and both status forms change", async () => {
    const text = (state) =>
      `\ufeff\r\n---\r\nstatus: ${state} # why\r\nnote: a: b\r\n---\r\n## Slice 012-02 - x\n**STATUS: ${state}** (since May)`;
    const p = plain({}, { [SLICE]: text("DRAFT") });
    await p.move("DEFERRED");
    expect(p.read(SLICE)).toBe(text("DEFERRED"));
  });

  test("an embedded slice holds evidence, keeps to its section and gains no front matter", async () => {
    const spec = (status, log = "") =>
      `# Spec\n\n## Slice 003-01 — a\n\n**STATUS: ${status}**\n${log}\n---\n\n## Slice 003-02 — b\n\n---\nstatus: DRAFT\narch_review: true\n---\n`;
    const p = tools(project({ "docs/specs/003-r/spec.md": spec("IN_PROGRESS") }));
    await p.review(["compliance"], { id: "003-01" });
    const { findings } = await p.review(["craft"], { id: "003-01", findings: [NIT] });
    expect(p.exists("docs/specs/003-r/reviews/slice-01-craft.md")).toBe(true);
    await p.move("REVIEWED", { id: "003-01" });
    const log = `\n### Reconciliation log\n\n- [nit] src/csv.js:1 — unclear name (craft ${findings[0].id})\n`;
    expect(p.read("docs/specs/003-r/spec.md")).toBe(spec("REVIEWED", log));
    expect((await p.verify({})).findings).toEqual([]);
    expect(messages(await p.move("REVIEWED", { id: "003-02" }))).toContain("003-02 arch");
  });

  test("of several matching boxes none is ticked", async () => {
    const p = plain({ body: "- [ ] Second implementation review passed.\n" });
    expect(codes(await p.move("REVIEWED"), "warning")).toContain("SEVERAL_BOXES");
    expect(p.read(SLICE)).not.toContain("[x]");
  });

  test("another's claim refuses only a second start, and can be released", async () => {
    const p = plain({ matter: "claimed_by: other" });
    expect(codes(await p.move("IN_PROGRESS"))).toEqual(["CLAIMED"]);
    expect(codes(await p.move("READY_FOR_REVIEW", { dryRun: true }), "warning")).toEqual(["CLAIMED"]);
    await p.move("IN_PROGRESS", { release: "branch deleted" });
    expect(p.read(SLICE)).toMatch(/\n## Release log\n\n- [\d-]+ released the claim of other: branch deleted\n$/);
    expect(p.read(SLICE)).not.toContain("claimed_by");
  });

  test.each([
    ["no status", "## Slice 012-02 — x\n", "no status to change"],
    ["another encoding", Buffer.from("---\nstatus: DRAFT\n---\n## Slice 012-02 caf\xe9\n", "latin1"), "not UTF-8"],
  ])("a slice with %s is left alone", async (_, text, cause) => {
    const p = plain({}, { [SLICE]: text });
    const before = p.snapshot();
    await expect(p.move("IN_PROGRESS")).rejects.toThrow(cause);
    expect(p.snapshot()).toEqual(before);
  });

  test("a dry run writes nothing", async () => {
    const p = branch({ body: LOGS });
    await p.review(ALL_PASSES, { findings: [NIT] });
    const before = p.snapshot();
    const { code, stdout } = await p.run("workflow", ["transition", "DONE", "--dry-run"]);
    expect([code, stdout.split("\n")[0]]).toEqual([0, "would transition 012-02 — csv: IN_PROGRESS → DONE"]);
    expect(p.snapshot()).toEqual(before);
  });

  test("transitions at once lose no update, even after one was killed while it wrote", async () => {
    const ids = ["01", "02", "03", "04", "05", "06"].map((number) => `003-${number}`);
    const spec = (status) =>
      `---\nstatus: ${status}\n---\n${ids.map((id) => `\n## Slice ${id}\n\n**STATUS: ${status}**\n`).join("")}`;
    const { pid } = spawnSync("true");
    const p = project({
      "docs/specs/003-r/spec.md": spec("DRAFT"),
      "docs/specs/.workflow.lock": `${pid} ${hostname()}`,
      [`docs/specs/003-r/.spec.md.${pid}.tmp`]: "---\nsta",
    });
    const results = await Promise.all(ids.map((id) => p.run("workflow", ["transition", id, "ABANDONED"])));
    expect(results.map(({ code }) => code)).toEqual(ids.map(() => 0));
    expect(p.read("docs/specs/003-r/spec.md")).toBe(spec("ABANDONED"));
    expect(readdirSync(p.path("docs/specs"))).toEqual(["003-r"]);
  });

  test("a slice file given as the spec moves, and spec.md rolls up", async () => {
    const p = plain({}, { [`${SPEC}/slice-01-a.md`]: sliceText({ id: "012-01", status: "DONE" }) });
    const { stdout } = await p.run("workflow", ["transition", SLICE, "012-02", "DEFERRED"]);
    expect(stdout).toBe("transitioned 012-02 — csv: IN_PROGRESS → DEFERRED\n");
    expect(p.read(`${SPEC}/spec.md`)).toBe("---\nstatus: DONE\n---\n\n# Spec 012: Invoices\n");
  });
});
