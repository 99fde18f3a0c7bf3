import { hashContent } from "@jig/core/internal";
import { project, repository } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { computeSubject, findProject, selectSlice } from "../index.ts";
import { branch, filesWith, SLICE, sliceText } from "../workflow.fixture.ts";

async function subjectOf({ root }, query = {}) {
  const { slice } = await selectSlice({ cwd: root });
  return computeSubject(findProject(root), { target: slice, cwd: root, ...query });
}
const paths = ({ files }) => files.map(({ path }) => path);

describe.concurrent("the subject", () => {
  test("is every kind of change, and none of our own files", async () => {
    const p = branch({}, { "gone.js": "gone", ".gitignore": "*.log" });
    p.git("mv", "src/old.js", "src/café menu.js");
    p.commit();
    p.remove("gone.js");
    p.write({ "logo.png": Buffer.from([0, 1]), "a.log": "x", "out.md": "x", [SLICE]: sliceText({ body: "x" }) });
    expect(await subjectOf(p, { leaveOut: ["out.md"] })).toMatchObject({
      scope: "change",
      base: { commit: p.git("rev-parse", "main"), kind: "merge-base" },
      files: [
        { path: "gone.js", kind: "deleted", hash: "deleted" },
        { path: "logo.png", kind: "added", hash: expect.stringMatching(/^[\da-f]{64}$/) },
        { path: "src/café menu.js", kind: "renamed", from: "src/old.js" },
        { path: "src/csv.js", kind: "added" },
        { path: "src/old.js", kind: "deleted" },
      ],
    });
  });

  test("on the default branch begins just before the slice last went IN_PROGRESS", async () => {
    const p = repository(filesWith());
    const start = p.write({ [SLICE]: sliceText({ status: "DONE" }), "first.js": "1" }).commit();
    p.write({ [SLICE]: sliceText() }).commit();
    p.write({ [SLICE]: sliceText({ body: "More." }), "second.js": "2" }).commit();
    expect(await subjectOf(p)).toMatchObject({ base: { commit: start }, files: [{ path: "second.js" }] });
  });

  test("holds the work that was committed with the slice's start", async () => {
    const p = repository(filesWith({ status: "DRAFT" }));
    p.write({ [SLICE]: sliceText(), "early.js": "1", "both.js": "1" }).commit();
    const subject = await subjectOf(p.write({ "both.js": "2" }));
    expect([paths(subject), subject.notice]).toEqual([["both.js", "early.js"], undefined]);
  });

  test("names what the default branch gained after a slice was typed IN_PROGRESS, and the base that takes it in", async () => {
    const p = repository(filesWith());
    p.write({ "early.js": "1" }).commit();
    p.git("switch", "--quiet", "--create", "feature");
    const { notice } = await subjectOf(p.write({ "late.js": "2" }));
    expect(notice).toContain("Not in the subject: early.js, changed on main");
    expect(paths(await subjectOf(p, { base: /--base (\S+)\.$/.exec(notice)[1] }))).toEqual(["early.js", "late.js"]);
  });

  test("names a file that was left untracked beside committed work", async () => {
    const p = branch();
    expect((await subjectOf(p)).notice).toBeUndefined();
    p.commit();
    expect((await subjectOf(p.write({ "TODO.txt": "x" }))).notice).toContain("Not in git yet: TODO.txt.");
  });

  test("goes by origin's default branch, whatever its name", async () => {
    const origin = repository(filesWith());
    origin.git("branch", "--move", "release");
    const p = project();
    p.git("clone", "--quiet", origin.root, ".");
    p.git("switch", "--quiet", "--create", "main");
    p.write({ "a.js": "1" }).commit();
    expect((await subjectOf(p)).base).toEqual({ commit: origin.git("rev-parse", "HEAD"), kind: "merge-base" });
  });

  test.each([
    [repository, "No file differs"],
    [project, "no git commit"],
  ])("is the whole project where there is no change, and says so", async (make, why) => {
    const subject = await subjectOf(make(filesWith()));
    expect([subject.scope, paths(subject), subject.notice]).toEqual([
      "project",
      ["src/old.js"],
      expect.stringContaining(why),
    ]);
  });

  test("is the deliverables, which must be in the project", async () => {
    const p = branch({}, { "README.md": "x" });
    expect(paths(await subjectOf(p, { deliverables: ["./src/", SLICE] }))).toEqual(["src/csv.js", "src/old.js"]);
    for (const name of ["absent.js", ".."]) {
      await expect(subjectOf(p, { deliverables: [name] })).rejects.toMatchObject({ code: "BAD_DELIVERABLE" });
    }
  });

  test("holds a submodule by its commit", async () => {
    const p = branch();
    p.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", repository({ a: "1" }).root, "lib");
    const hash = async () => (await subjectOf(p)).files.find(({ path }) => path === "lib").hash;
    const before = await hash();
    p.git("-C", "lib", "commit", "--allow-empty", "--message", "next");
    expect(await hash()).not.toBe(before);
  });
});

test("a hash passes over line ends in text only, and tells invalid bytes apart", () => {
  const hash = (text) => hashContent(Buffer.from(text, "latin1"));
  expect(hash("\xef\xbb\xbfa\r\nb")).toBe(hash("a\nb"));
  expect(hash("\0a\r\n")).not.toBe(hash("\0a\n"));
  expect(hash("\xe9\r\n")).not.toBe(hash("\xe8\r\n"));
});
