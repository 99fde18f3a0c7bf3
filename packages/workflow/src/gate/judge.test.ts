import { project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import {
  BLOCKER,
  branch,
  codes,
  evidenceFile,
  filesWith,
  legacy,
  messages,
  NIT,
  SLICE,
  sliceText,
  SPEC,
  tools,
} from "../workflow.fixture.ts";

const withCraft = (text, gate = "") =>
  tools(
    project(filesWith({}, { ".jig/config.yaml": `gate: { passes: [craft], ${gate} }`, [evidenceFile("craft")]: text })),
  );

describe.concurrent("evidence that says pass", () => {
  test.each([
    "- [blocker] a.js:1 — x",
    "* [BLOCKER] x",
    "+ **[Blocker]** x",
    "1. _[blocker]_ x",
    "2) [**blocker**][impl] x",
    "- **[blocker] x**",
    "- [impl][blocker] x",
    "- [ ] [blocker] x",
    "> - [blocker] x",
    "- [blocker] with a \u2028 in it",
    "- first\n\n    - [blocker] nested",
    "• \\[blocker\\] x",
    "```\n- [blocker] after a fence that never ends",
  ])("is refused beside %j", async (body) => {
    expect(codes(await withCraft(legacy("craft", { body })).move("REVIEWED"))).toEqual(["BLOCKER"]);
  });

  test.each([
    "The [blocker] of last time is gone.",
    "- The [blocker] is fixed.",
    "- `[blocker]` is a tag.",
    "```\n- [blocker] x\n```",
    "Example:\n\n    - [blocker] x",
    "- [nit] not a [blocker]",
    "- [blocker → fixed] x",
  ])("clears with %j", async (body) => {
    const report = await withCraft(legacy("craft", { body })).move("REVIEWED");
    expect([report.moved, codes(report, "warning")]).toEqual([true, ["NO_HASHES"]]);
  });
});

test.concurrent.each([
  ["from another slice", legacy("craft", { slice: "012-01 — follow-up to 012-02" }), "", "EVIDENCE_INVALID"],
  ["from another pass", legacy("compliance"), "", "EVIDENCE_INVALID"],
  ["without front matter", "VERDICT: pass\n", "", "EVIDENCE_INVALID"],
  ["that is empty", "", "", "EVIDENCE_INVALID"],
  ["without a reviewer", legacy("craft").replace("jig:reviewer", ""), "", "EVIDENCE_INVALID"],
  ["with an improvised verdict", legacy("craft", { verdict: "pass-with-nits" }), "", "NOT_PASSED"],
  ["without hashes, under gate.strict", legacy("craft"), "strict: true", "NO_HASHES"],
  [
    "from rules, under gate.require_model",
    legacy("craft").replace("jig:reviewer", "rules"),
    "require_model: true",
    "NO_MODEL",
  ],
])("evidence %s is refused", async (_, text, gate, code) => {
  expect(codes(await withCraft(text, gate).move("REVIEWED"))).toEqual([code]);
});

test.concurrent("evidence from rules clears with a notice, and a bare id names the slice", async () => {
  const report = await withCraft(legacy("craft", { slice: "012-02" }).replace("jig:reviewer", "rules")).move(
    "REVIEWED",
  );
  expect([report.moved, codes(report, "warning")]).toEqual([true, ["NO_HASHES", "NO_MODEL"]]);
  expect(report.findings.find(({ code }) => code === "NO_MODEL").fix).toMatch(/^review craft .* --reviewer anthropic$/);
});

test.concurrent("an owner's review needs the owner's words", async () => {
  const p = tools(project(filesWith({ matter: "owner_review: yes" }, { ".jig/config.yaml": "gate: { passes: [] }" })));
  const record = (body) => p.write({ [evidenceFile("owner-review")]: legacy("owner-review", { body }) });
  record("TRIED: export\nSURFACE: CLI\nOWNER SAID:\n");
  expect(codes(await p.move("REVIEWED"))).toEqual(["EVIDENCE_INVALID"]);
  record("TRIED: export\nSURFACE: CLI\nOWNER SAID:\n\n> Good.\n");
  expect((await p.move("REVIEWED")).moved).toBe(true);
});

test.concurrent.each([
  ["the verdicts", (text) => text, "BLOCKER"],
  ["the verdicts and the bullet", (text) => text.replace("[blocker]", "[nit]"), "BLOCKER"],
  ["the verdicts and the listed finding", (text) => text.replace('"blocker"', '"nit"'), "BLOCKER"],
  ["the verdicts and the hashes", (text) => text.replace(/^files:\n.*\n/m, ""), "EVIDENCE_INVALID"],
])("editing %s by hand clears nothing", async (_, edit, code) => {
  const p = branch();
  await p.review(undefined, { findings: [BLOCKER] });
  for (const file of ["compliance", "craft"].map((pass) => evidenceFile(pass))) {
    p.write({ [file]: edit(p.read(file).replaceAll("needs-changes", "pass")) });
  }
  expect(codes(await p.move("REVIEWED"))).toEqual([code]);
});

test.concurrent("a verdict that its own body contradicts, or that was copied and relabelled, is refused", async () => {
  const p = branch({}, { [`${SPEC}/slice-03-b.md`]: sliceText({ id: "012-03" }) });
  await p.review(["compliance"], { id: "012-03" });
  p.write({ [evidenceFile("compliance")]: p.read(evidenceFile("compliance", "03")).replace("012-03", "012-02") });
  await p.review(["craft"], { verdict: "fail" });
  p.edit(evidenceFile("craft"), "verdict: fail", "verdict: pass");
  expect(codes(await p.move("REVIEWED"))).toEqual(["EVIDENCE_STALE", "NOT_PASSED"]);
});

describe.concurrent("a waiver", () => {
  async function blocked(findings = [BLOCKER]) {
    const p = branch();
    await p.review(["compliance"]);
    return [p, (await p.review(["craft"], { findings })).findings.map(({ id }) => id)];
  }

  test("clears its blocker with a warning that says who and why", async () => {
    const [p, [id]] = await blocked();
    const waived = await p.run("workflow", ["waive", id, "--reason", "Wrong.\nverdict: fail\n---"]);
    expect(waived).toMatchObject({ code: 0, stdout: expect.stringContaining(evidenceFile("waivers")) });
    expect((await p.move("REVIEWED")).moved).toBe(true);
    const report = await p.verify();
    expect([report.status, codes(report, "warning")]).toEqual(["clean", ["WAIVED"]]);
    expect(messages(report)).toMatch(/test <test@example.com> waived .*no quoting.*Wrong\. verdict: fail ---/);
  });

  test("clears no other blocker", async () => {
    const [p, [first, second]] = await blocked([BLOCKER, { ...BLOCKER, text: "no header" }]);
    await p.waive(first);
    expect((await p.move("REVIEWED")).findings.filter(({ code }) => code === "BLOCKER")).toMatchObject([
      { message: expect.stringContaining(second) },
    ]);
  });

  test("outlives edits elsewhere and other words, but not a change to its line", async () => {
    const [p, [id]] = await blocked();
    await p.waive(id);
    const again = async (finding) => {
      await p.review(["compliance"]);
      await p.review(["craft"], { findings: [finding] });
      return p.move("REVIEWED", { dryRun: true });
    };
    p.edit("src/csv.js", "export", "// CSV\nexport");
    expect(codes(await again({ ...BLOCKER, line: 3, text: "commas break it" }))).toEqual([]);
    p.edit("src/csv.js", "(',');", "(',') + extra;");
    expect(messages(await again(BLOCKER))).toContain("its waiver lapsed");
  });

  test("of something absent lasts until any reviewed file changes", async () => {
    const absent = { tag: "blocker", file: null, line: null, quote: null, text: "no tests" };
    const [p, [id]] = await blocked([absent]);
    await p.waive(id);
    expect(codes(await p.move("REVIEWED", { dryRun: true }))).toEqual([]);
    p.append("src/csv.js", "// more\n");
    await p.review(["compliance"]);
    await p.review(["craft"], { findings: [absent] });
    expect(codes(await p.move("REVIEWED"))).toEqual(["BLOCKER"]);
  });

  test("needs a reason, a blocker, and the code that was reviewed", async () => {
    const [p, [id, nit]] = await blocked([BLOCKER, NIT]);
    await expect(p.waive(id, " ")).rejects.toThrow("needs a reason");
    await expect(p.waive(nit)).rejects.toThrow("is a nit");
    await expect(p.waive("ffffffff")).rejects.toMatchObject({ advice: expect.stringContaining(id) });
    p.append("src/csv.js", "x");
    await expect(p.waive(id)).rejects.toThrow("has changed since");
    expect(p.exists(evidenceFile("waivers"))).toBe(false);
  });

  test("of a blocker with no file is refused after any edit, which has ended it already", async () => {
    const p = branch();
    const { findings } = await p.review(["craft"], { findings: [{ ...BLOCKER, file: null, line: null, quote: null }] });
    p.append("src/csv.js", "// More.\n");
    await expect(p.waive(findings[0].id)).rejects.toThrow("src/csv.js has changed since");
  });

  test("in a newer or damaged file is not graded", async () => {
    const [p, [id]] = await blocked();
    await p.waive(id);
    p.edit(evidenceFile("waivers"), /"reason":"[^"]*"/, '"reason":""');
    await expect(p.move("REVIEWED")).rejects.toMatchObject({ code: "BAD_WAIVERS" });
    p.edit(evidenceFile("waivers"), "waivers_version: 1", "waivers_version: 2");
    await expect(p.move("REVIEWED")).rejects.toMatchObject({ code: "NEWER_FORMAT" });
    expect(p.read(SLICE)).toContain("IN_PROGRESS");
  });
});
