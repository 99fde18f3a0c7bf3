import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findProject, requirementsHash, rubricSkill, selectDecision, selectSlice } from "../index.ts";
import { filesWith, SLICE, sliceText, SPEC } from "../workflow.fixture.ts";
import { parseSlices } from "./slice.ts";
import { rollUp } from "./states.ts";

const pick = async (p, query = {}) => (await selectSlice({ cwd: p.root, ...query })).slice;
const OTHER = `${SPEC}/slice-03-b.md`;

describe.concurrent("selecting a slice", () => {
  const spec =
    "## Slices\n\n## Slice 004-01 — follow-up to 004-02\n\n```\n## Slice 004-03 — quoted\n```\n\n## SLICE 004-04 – Last one\n";
  test.each([
    ["004-01", "004-01"],
    ["LAST", "004-04"],
    ["004-02", "no slice"],
    ["quoted", "no slice"],
    ["004", "several"],
  ])("by the fragment %s", async (slice, expected) => {
    const found = pick(project({ "docs/specs/004-a/spec.md": spec }), { spec: "docs/specs/004-a", slice });
    expect(await found.then(({ id }) => id, String)).toContain(expected);
  });

  test("a file comes before an embedded section, and any folder will do to start from", async () => {
    const p = project(filesWith({}, { [`${SPEC}/spec.md`]: "## Slice 012-02 — old\n" }));
    expect(await pick(p, { cwd: p.path("src"), spec: `${SPEC}/spec.md`, slice: "012-02" })).toMatchObject({
      file: SLICE,
    });
    await expect(pick(p, { spec: "src" })).rejects.toMatchObject({ code: "NO_SUCH_SPEC" });
  });

  test("left out: none, the only one, or the one that this branch changed or claimed", async () => {
    expect(await pick(project(filesWith({ status: "DONE" })))).toBeUndefined();
    expect(await pick(project(filesWith({ status: "RECONCILED" })))).toMatchObject({ id: "012-02" });
    const p = repository(filesWith({}, { [OTHER]: sliceText({ id: "012-03", matter: "claimed_by: mine" }) }));
    await expect(pick(p)).rejects.toMatchObject({ advice: expect.stringMatching(/012-02.*012-03/) });
    p.write({ [SLICE]: sliceText({ status: "REVIEWED" }) });
    expect(await pick(p)).toMatchObject({ id: "012-02" });
    p.git("switch", "--quiet", "--create", "mine");
    expect(await pick(p)).toMatchObject({ id: "012-03" });
  });

  test("a decision, by path or number", () => {
    const p = project({ "docs/decisions/adr-0004-a.md": "# Use CSV\n" });
    for (const name of ["4", "ADR-0004", "docs/decisions/adr-0004-a.md"]) {
      expect(selectDecision(name, p.root).decision).toMatchObject({ id: "adr-0004", label: "Use CSV" });
    }
    expect(() => selectDecision("5", p.root)).toThrow("no decision record");
  });
});

describe("flags", () => {
  const read = (matter) => parseSlices(SLICE, sliceText({ matter }))[0];
  test.each([
    ["arch_review: YES", ["arch_review"]],
    ["arch_review: '1' # on", ["arch_review"]],
    ["arch_review: true\narch_review: off", []],
    ["# arch_review: true\npr_review: true\narch_reviewer: me\nwiki_review:", []],
  ])("%j", (matter, flags) => expect(read(matter)).toMatchObject({ flags, problem: undefined }));

  test.each([
    ["arch_review: perhaps", "Write true or false."],
    ["Arch_Review: true", "Did you mean arch_review?"],
    ["code_helth_review: true", "Did you mean code_health_review?"],
    ["  wiki_review: true", "Did you mean wiki_review, with no indent?"],
  ])("%j is a mistake", (matter, advice) => expect(read(matter).problem).toMatchObject({ advice }));

  test("front matter that never closes is a mistake", () => {
    expect(parseSlices(SLICE, "---\narch_review: true\n\n## Slice 012-02\n")[0].problem.cause).toContain(
      "outside the front matter",
    );
  });
});

test("any lines parse, and neither status nor logs change the requirements", () => {
  const line = fc.oneof(
    fc.constantFrom("---", "```", "~~~", "<!--", "-->", "", "### Plan", "- [ ] a", "## Slice 1"),
    fc.string(),
  );
  const check = (lines) => {
    const hash = (status, log) =>
      requirementsHash(parseSlices(SLICE, sliceText({ status, body: `${lines.join("\n")}\n${log}` }))[0]);
    expect(hash("DONE", "\n### Reconciliation log\n\n- [nit] x\n")).toBe(hash("DRAFT", ""));
  };
  fc.assert(fc.property(fc.array(line), check));
});

test.each([
  [[], "DRAFT"],
  [["ABANDONED"], "ABANDONED"],
  [["DEFERRED", "ABANDONED"], "DRAFT"],
  [["DONE", "DEFERRED"], "DONE"],
  [["DONE", "DRAFT"], "IN_PROGRESS"],
])("%j rolls up to %s", (statuses, status) => expect(rollUp(statuses)).toBe(status));

describe("scaffold.json", () => {
  const open = (text) => findProject(project({ "scaffold.json": text, "a/b": "" }).path("a"));
  test.each([
    ["{}", "docs"],
    ['\ufeff{"layout":{"docs_root":"."},"other":1}', "."],
    ['{"layout":{"docs_root":"./my notes/"}}', "my notes"],
  ])("%s", (text, docsRoot) => expect(open(text).docsRoot).toBe(docsRoot));

  test.each([
    "{",
    "[]",
    '{"layout":1}',
    ...['"/x"', '"a/../.."', "3", '""'].map((value) => `{"layout":{"docs_root":${value}}}`),
  ])("%s is refused", (text) => expect(() => open(text)).toThrow("scaffold.json"));

  test("names a rubric for its own pass only", () => {
    const found = open('{"review":{"pr_review_skill":"mine","arch_review_skill":3}}');
    expect([rubricSkill(found, "craft"), rubricSkill(found, "code-health")]).toEqual(["mine", undefined]);
    expect(() => rubricSkill(found, "arch")).toThrow("arch_review_skill");
  });
});
