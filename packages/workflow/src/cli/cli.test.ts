import { project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { BLOCKER, branch, evidenceFile, filesWith, SLICE, sliceText, SPEC, tools } from "../workflow.fixture.ts";

test.concurrent.each([
  [
    "code-health",
    `\ufeff${sliceText({ matter: 'code_health_review: "True" # why' }).replaceAll("\n", "\r\n")}`,
    "true",
  ],
  ["wiki", sliceText({ matter: "arch_review: true" }), "false"],
  [
    "frame",
    sliceText({ matter: "frame_review: true", body: "## Assumptions\n\n- None.\n- _List them,\n  if any._\n" }),
    "false",
  ],
  ["frame", sliceText({ body: "## Assumptions\n\n- **Rows** fit in *memory*\n" }), "true"],
])("%s-review-needed", async (name, text, answer) => {
  const p = project(filesWith({}, { [SLICE]: text }));
  const result = await p.run("workflow", [`${name}-review-needed`, `${SPEC}/spec.md`, "012-02"]);
  expect(result).toEqual({ code: 0, stdout: `${answer}\n`, stderr: "" });
});

test.concurrent.each([
  ["code-health-review-needed", { [SLICE]: sliceText({ matter: "code_health_review: ture" }) }, "Did you mean true?"],
  [
    "transition REVIEWED",
    { [SLICE]: sliceText({ matter: "code-health-review: true" }) },
    "Did you mean code_health_review?",
  ],
  ["transition REVIEWED", { ".jig/config.yaml": "gate: { passes: [carft] }" }, "Did you mean craft?"],
  ["transition REVIEWED", { [SLICE]: sliceText({ status: "DRAFT" }) }, "no slice is IN_PROGRESS"],
  ["transition reviewed", {}, "Did you mean REVIEWED?"],
  ["transition DONE --push", {}, "never commits or pushes"],
  ["transition DRAFT --release", {}, "go together"],
  ["new a --pr", {}, "never commits or pushes"],
  ["new a--b", {}, "not a slug"],
  ["stale --days 90", {}, "not provided"],
  ["verfy", {}, "Did you mean verify?"],
])("workflow %s is not graded, and writes nothing", async (line, files, advice) => {
  const p = project(filesWith({}, files));
  const before = p.snapshot();
  const { code, stderr, json } = await p.run("workflow", ["--json", ...line.split(" ")]);
  expect([code, json.status, stderr]).toEqual([2, "ungraded", expect.stringContaining(advice)]);
  expect(p.snapshot()).toEqual(before);
});

test.concurrent("a refusal lists every reason with what mends it, and changes no file", async () => {
  const p = branch({ matter: "code_health_review: true\ndependencies: [adr-1]", body: "\nCHECK: test -f absent\n" });
  await p.review(["craft"], { findings: [BLOCKER] });
  const before = p.snapshot();
  const { code, stdout } = await p.run("workflow", ["transition", "DONE", "--reopen"]);
  expect([code, stdout.split("\n")[0]]).toEqual([1, "refused 012-02 — csv: IN_PROGRESS → DONE (8 reasons)"]);
  expect(stdout.match(/^ {2}fix: /gm)).toHaveLength(8);
  expect(stdout).toContain(
    `fix: code-health check --base ${p.git("rev-parse", "main").slice(0, 12)} | review code-health ${SPEC} 012-02 --summary-file -`,
  );
  expect(p.snapshot()).toEqual(before);
});

test.concurrent(
  "status shows each state of a pass and the next step, and exits 2 only for what it cannot read",
  async () => {
    const done = { [`${SPEC}/slice-01-a.md`]: sliceText({ id: "012-01", status: "DONE" }) };
    const p = tools(project(filesWith({ matter: "arch_review: true\nwiki_review: true" }, done)));
    await p.review(["compliance"]);
    p.write({ "src/csv.js": "1" });
    await p.review(["craft"]);
    await p.review(["arch"], { verdict: "fail" });
    const { code, stdout } = await p.run("workflow", ["status"]);
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining("compliance: stale, craft: fresh, arch: blocked, wiki: missing"),
    ]);
    expect(stdout).toContain("workflow: 2 slices: 1 DONE, 1 open");
    p.remove(evidenceFile("arch"));
    p.write({ [`${SPEC}/slice-03-b.md`]: Buffer.from([0]) });
    const partial = await p.run("workflow", ["status", "--json"]);
    expect([partial.code, partial.json.slices[1].next]).toEqual([2, `review all ${SPEC} 012-02`]);
  },
);

test.concurrent("new takes the next number, under the docs root, and its slice can be started", async () => {
  const p = project({ "app/scaffold.json": '{"layout":{"docs_root":"."}}', "app/specs/041-old/spec.md": "" });
  const made = await p.run("workflow", ["new", "csv-export", "--project-dir", "app", "--no-push"]);
  expect(made.stdout).toMatch(
    /^created specs\/042-csv-export\/spec.md\ncreated specs\/042-csv-export\/slice-01-tbd.md\nnext: .*`workflow transition 042-01 IN_PROGRESS`\n$/,
  );
  const app = tools(p, p.path("app"));
  expect(await app.move("IN_PROGRESS", { id: "042-01" })).toMatchObject({ moved: true });
  expect(await app.move("REVIEWED", { id: "042-01" })).toMatchObject({
    moved: false,
    checked: { reviews: 2, checks: 0 },
  });
  const decision = await p.run("workflow", ["new", "--decision", "use-sqlite"], { cwd: p.path("app") });
  expect(decision.stdout).toBe("created decisions/adr-0001-use-sqlite.md\n");
  expect((await p.run("workflow", ["frame-review-needed", "app/decisions/adr-0001-use-sqlite.md"])).stdout).toBe(
    "true\n",
  );
});

test.concurrent("--slice names the first slice, and each step ends with the next", async () => {
  const p = repository({ "a.txt": "" });
  const lastLine = async (...args) => (await p.run("workflow", args)).stdout.trim().split("\n").at(-1);
  expect((await p.run("workflow", ["new", "export", "--slice", "../x"])).code).toBe(2);
  await p.run("workflow", ["new", "export", "--slice", "header-row"]);
  expect(p.read("docs/specs/001-export/slice-01-header-row.md")).toContain("## Slice 001-01 — header-row");
  expect((await p.run("workflow", ["status"])).stdout).toMatch(/next: workflow transition .* IN_PROGRESS/);
  expect(await lastLine("transition", "001-01", "IN_PROGRESS")).toMatch(
    /^next: make the change, then run `review all /,
  );
  expect(await lastLine("transition", "001-01", "ABANDONED")).toMatch(/^transitioned /);
});

test.concurrent("evidence that a formatter rewrote still clears", async () => {
  const p = tools(project(filesWith()));
  await p.review();
  p.edit(evidenceFile("craft"), '"src/old.js"', "src/old.js");
  expect(await p.run("workflow", ["transition", "REVIEWED"])).toMatchObject({ code: 0, stderr: "" });
});

test.concurrent("a command has its own help", async () => {
  expect((await project().run("workflow", ["waive", "--help"])).stdout).toMatch(/^Usage: workflow waive[^]*Example/);
});
