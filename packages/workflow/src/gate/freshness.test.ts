import { project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import {
  ALL_PASSES,
  branch,
  codes,
  filesWith,
  LOGS,
  messages,
  SLICE,
  sliceText,
  SOURCE,
  SPEC,
  tools,
} from "../workflow.fixture.ts";

describe.concurrent("after a review", () => {
  test.each([
    ["an edit", (p) => p.append("src/csv.js", "// more\n"), "src/csv.js"],
    ["a change of indent", (p) => p.edit("src/csv.js", "  return", "    return"), "src/csv.js"],
    ["an edit to a file that was unchanged", (p) => p.append("src/old.js", "x"), "src/old.js"],
    ["a deletion", (p) => p.remove("src/csv.js"), "src/csv.js"],
    ["the deletion of an old file", (p) => p.remove("src/old.js"), "src/old.js"],
    ["a new file", (p) => p.write({ "src/café menu.ts": "1" }), "src/café menu.ts"],
    ["a new, committed file", (p) => p.write({ constructor: "1" }).commit(), "constructor"],
    ["a rename", (p) => p.git("mv", "src/old.js", "src/new.js"), "src/new.js, src/old.js"],
    ["a new link", (p) => p.link("src/link", "nowhere"), "src/link"],
    ["code among the specs", (p) => p.write({ [`${SPEC}/run.js`]: "1" }), "run.js"],
    ["committed code in node_modules", (p) => p.write({ "node_modules/a.js": "1" }).commit(), "node_modules/a.js"],
    ["a changed criterion", (p) => p.edit(SLICE, "are quoted", "may be quoted"), SLICE],
    ["a criterion below the logs", (p) => p.append(SLICE, `${LOGS}\n### More\n\n- Fast.\n`), SLICE],
    ["a section that only begins like a log", (p) => p.append(SLICE, "\n### Gate logic\n\n- Fast.\n"), SLICE],
    ["a CHECK line below the logs", (p) => p.append(SLICE, `${LOGS}\nCHECK: test -f src/csv.js\n`), SLICE],
    ["a dropped flag", (p) => p.edit(SLICE, "arch_review: true\n", ""), SLICE],
  ])("%s is refused, naming the file", async (_, change, name) => {
    const p = branch({ matter: "arch_review: true" });
    await p.review(["compliance", "craft", "arch"]);
    change(p);
    const report = await p.move("REVIEWED");
    expect(codes(report)).toEqual(["EVIDENCE_STALE"]);
    expect(messages(report)).toContain(name);
  });

  const advanceMain = (p) => {
    p.commit();
    p.git("switch", "--quiet", "main");
    p.write({ "src/other.js": "2", "src/old.js": "3" }).commit();
  };
  test.each([
    ["a commit", (p) => p.commit()],
    ["a squash", (p) => [p.commit(), p.commit(), p.git("reset", "--soft", "main"), p.commit("squashed")]],
    ["a rebase", (p) => [advanceMain(p), p.git("rebase", "main", "feature")]],
    ["a merge of main", (p) => [advanceMain(p), p.git("switch", "feature"), p.git("merge", "main", "-m", "merge")]],
    ["a tick", (p) => p.edit(SLICE, "[ ] Fields", "[x] Fields")],
    ["the logs", (p) => p.append(SLICE, LOGS)],
    ["a board and another spec", (p) => p.write({ "docs/specs/README.md": "x", "docs/specs/013-b/spec.md": "x" })],
    ["state files", (p) => p.write({ ".jig/spec-ref": "x", ".jig/state/a": "x", ".jig/reviews/craft.md": "x" })],
    ["caches", (p) => p.write({ "src/__pycache__/a.pyc": "x", "node_modules/a/b.js": "x" })],
    ["an excluded file", (p) => p.write({ "build/out.js": "x" })],
    [
      "a checkout with CRLF and BOMs",
      (p) => {
        for (const file of p.git("ls-files", "-co").split("\n")) {
          p.write({ [file]: `\ufeff${p.read(file).replaceAll("\n", "\r\n")}` });
        }
      },
    ],
  ])("%s clears", async (_, change) => {
    const p = branch({}, { ".jig/config.yaml": "exclude: [build]\ngate: { strict: true }\n" });
    await p.review();
    change(p);
    expect(await p.move("REVIEWED")).toMatchObject({ moved: true, findings: [] });
  });
});

describe.concurrent("two slices on one branch", () => {
  const second = { [`${SPEC}/slice-03-b.md`]: sliceText({ id: "012-03" }) };
  async function inTurn(input = {}, more = {}) {
    const p = branch({}, { ...second, ...more });
    await p.review(undefined, { at: "2026-01-02T00:00:00Z" });
    expect((await p.move("REVIEWED")).moved).toBe(true);
    p.append("src/csv.js", "// second\n").write({ "src/b.js": "1" });
    await p.review(undefined, { id: "012-03", ...input });
    return p;
  }

  test("both clear, in verify too", async () => {
    const p = await inTurn();
    expect((await p.move("REVIEWED", { id: "012-03" })).moved).toBe(true);
    expect(await p.verify()).toMatchObject({ status: "clean", checked: { slices: 2, reviews: 4 } });
  });

  test.each([
    ["failed", { verdict: "fail" }],
    ["no model's, where one is required", { reviewer: "rules" }],
  ])("evidence that is %s vouches for nothing", async (_, input) => {
    const p = await inTurn(input, { ".jig/config.yaml": "gate: { require_model: true }\n" });
    expect(messages(await p.verify())).toContain("012-02 craft: src/b.js, src/csv.js changed");
  });

  test("evidence that is earlier vouches for no file that a later review saw", async () => {
    const p = await inTurn({ at: "2026-01-01T00:00:00Z" });
    expect(messages(await p.verify())).toContain("012-02 craft: src/csv.js changed");
  });
});

describe.concurrent("places", () => {
  function below() {
    const files = Object.entries(filesWith()).map(([file, text]) => [`app/${file}`, text]);
    const made = repository(Object.fromEntries(files));
    made.git("switch", "--quiet", "--create", "feature");
    return [tools(made, made.path("app/src")), "app/"];
  }
  function withNoCommit() {
    const made = project(filesWith());
    made.git("init", "--quiet");
    return [tools(made), ""];
  }

  test.each([
    ["a project below the git root", below],
    ["a repository with no commit", withNoCommit],
    ["no git at all", () => [tools(project(filesWith())), ""]],
    ["the default branch", () => [tools(repository(filesWith())), ""]],
  ])("%s: a new file is noticed, and the way to DONE is open", async (_, make) => {
    const [p, prefix] = make();
    p.write({ [`${prefix}src/csv.js`]: SOURCE });
    await p.review(ALL_PASSES);
    p.write({ [`${prefix}src/late.js`]: "1" });
    expect(messages(await p.move("REVIEWED"))).toContain("craft: src/late.js changed");
    p.remove(`${prefix}src/late.js`);
    p.append(prefix + SLICE, LOGS);
    for (const state of ["REVIEWED", "RECONCILED", "DONE"]) expect((await p.move(state)).findings).toEqual([]);
    expect(await p.verify({})).toMatchObject({ status: "clean", checked: { slices: 1 } });
  });

  test("on the default branch, committing everything at once hides no new file", async () => {
    const p = tools(repository(filesWith({ status: "DRAFT" })));
    await p.move("IN_PROGRESS");
    p.write({ "src/csv.js": SOURCE });
    await p.review();
    p.write({ "src/late.js": "1" }).commit();
    expect(messages(await p.move("REVIEWED"))).toContain("src/late.js changed");
  });

  test("a slice that was squashed onto main can be finished there after other work", async () => {
    const p = branch({ status: "DRAFT", body: LOGS });
    await p.review(ALL_PASSES);
    await p.move("RECONCILED");
    p.commit();
    p.git("switch", "--quiet", "main");
    p.git("merge", "--squash", "feature");
    p.commit();
    p.write({ "src/other.js": "1" }).commit();
    expect((await p.move("DONE")).moved).toBe(true);
  });
});

test.concurrent("files outside the deliverables are a notice, and refused under gate.strict", async () => {
  const p = branch();
  p.write({ "README.md": "x" });
  await p.review(undefined, { deliverables: ["src"] });
  expect(codes(await p.move("REVIEWED", { dryRun: true }), "warning")).toEqual(["OUTSIDE_DELIVERABLES"]);
  p.write({ ".jig/config.yaml": "gate: { strict: true }\n" });
  expect(codes(await p.move("REVIEWED"))).toEqual(["OUTSIDE_DELIVERABLES"]);
  p.write({ "src/inside.js": "x" });
  expect(messages(await p.move("REVIEWED"))).toContain("src/inside.js changed after");
});

test.concurrent("a review from a nearer base does not cover the branch", async () => {
  const p = branch();
  p.commit();
  p.write({ "src/b.js": "1" });
  await p.review(undefined, { base: "HEAD" });
  expect(messages(await p.move("REVIEWED"))).toContain("src/csv.js changed");
  expect((await p.move("REVIEWED", { base: "HEAD" })).moved).toBe(true);
});

test.concurrent("reopening a slice ends its evidence, however soon the next review follows", async () => {
  const p = branch();
  await p.review();
  await p.move("REVIEWED");
  await p.move("IN_PROGRESS");
  expect(messages(await p.move("REVIEWED"))).toContain("reopened");
  await p.review();
  expect((await p.move("REVIEWED")).moved).toBe(true);
});
