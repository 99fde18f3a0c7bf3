import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editsBetween, replay } from "../subject/patch.ts";
import { branch, codes, evidenceFile, filesWith, LOGS, messages, sliceText, SPEC, tools } from "../workflow.fixture.ts";

const FILE = "src/lines.py";
const LINES = Array.from({ length: 30 }, (_, i) => `a${i} = 1\n`).join("");
const SECOND = { [`${SPEC}/slice-03-b.md`]: sliceText({ id: "012-03" }) };

const isFresh = async (p, options) => (await p.move("REVIEWED", { dryRun: true, ...options })).status === "clean";

function onMain(p, edit) {
  p.commit();
  p.git("switch", "--quiet", "main");
  edit();
  p.commit();
  p.git("switch", "--quiet", "-");
}

test("edits that are replayed on the text they were made in give the edited text", () => {
  const text = fc.array(fc.constantFrom("a\n", "b\n", "\n", "c")).map((lines) => lines.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(replay(editsBetween(Buffer.from(before), Buffer.from(after)), before, [])).toBe(after);
    }),
  );
});

test.concurrent("a reviewed line that moves between like neighbours is stale, after a rebase too", async () => {
  const p = branch({}, { [FILE]: `top = 1\n${"\n\nstep()\n".repeat(3)}` });
  p.edit(FILE, "top = 1\n\n", "top = 1\n\ncheck()\n");
  await p.review();
  onMain(p, () => p.append(FILE, "end = 1\n"));
  p.git("rebase", "--quiet", "main");
  expect(await isFresh(p)).toBe(true);
  p.edit(FILE, "check()\n", "");
  p.edit(FILE, "step()\n\n", "step()\n\ncheck()\n");
  expect(await isFresh(p)).toBe(false);
});

test.concurrent("a patch that has shrunk, since main took a part of it, is fresh", async () => {
  const p = branch({}, { [FILE]: LINES });
  p.append(FILE, "one = 1\ntwo = 2\n");
  await p.review();
  onMain(p, () => p.append(FILE, "one = 1\n"));
  p.git("merge", "--quiet", "--strategy=ours", "--no-edit", "main");
  expect(await isFresh(p)).toBe(true);
});

test.concurrent(
  "a review of the last commit alone does not clear the branch, and one of the branch clears its last commit",
  async () => {
    const p = branch({}, { [FILE]: LINES });
    p.edit(FILE, "a3 = 1", "a3 = 2");
    p.commit();
    p.edit(FILE, "a3 = 2", "a3 = 3");
    p.append("src/csv.js", "// more\n");
    await p.review(undefined, { base: "HEAD" });
    expect([await isFresh(p, { base: "HEAD" }), await isFresh(p)]).toEqual([true, false]);
    await p.review();
    expect([await isFresh(p, { base: "HEAD" }), await isFresh(p)]).toEqual([true, true]);
  },
);

test.concurrent("evidence with hashes alone is judged by content", async () => {
  const p = branch({}, { [FILE]: LINES, ".jig/config.yaml": "gate: { passes: [craft] }\n" });
  p.edit(FILE, "a3 = 1", "a3 = 2");
  await p.review(["craft"]);
  p.edit(evidenceFile("craft"), /^patches:\n( {2}.*\n)+/m, "");
  onMain(p, () => p.edit(FILE, "a20 = 1", "a20 = 2"));
  expect(await isFresh(p)).toBe(true);
  p.git("rebase", "--quiet", "main");
  expect(await isFresh(p)).toBe(false);
});

test.concurrent("a stacked branch keeps its evidence in a clone that lacks the commit it was reviewed on", async () => {
  const p = branch({}, { [FILE]: LINES });
  p.edit(FILE, "a3 = 1", "a3 = 2");
  p.commit();
  p.git("switch", "--quiet", "--create", "stacked");
  p.edit(FILE, "a10 = 1", "a10 = 2");
  await p.review(undefined, { base: "feature" });
  onMain(p, () => [p.git("merge", "--quiet", "--squash", "feature"), p.edit(FILE, "a20 = 1", "a20 = 2")]);
  p.git("rebase", "--quiet", "--onto", "main", "feature");
  p.git("branch", "--quiet", "-D", "feature");
  const clone = project();
  clone.git("clone", "--quiet", `file://${p.root}`, ".");
  expect(await isFresh(tools(clone), { base: "origin/main" })).toBe(true);
  tools(clone).edit(FILE, "a15 = 1", "a15 = 2");
  expect(await isFresh(tools(clone), { base: "origin/main" })).toBe(false);
});

test.concurrent(
  "two slices that edited one file side by side clear when merged, and a third edit does not",
  async () => {
    const p = tools(
      repository(
        filesWith(
          { status: "DRAFT" },
          { [FILE]: LINES, [`${SPEC}/slice-03-b.md`]: sliceText({ id: "012-03", status: "DRAFT" }) },
        ),
      ),
    );
    for (const [id, line, at] of [
      ["012-02", "a3", "2026-01-01T00:00:00Z"],
      ["012-03", "a20", "2026-01-02T00:00:00Z"],
    ]) {
      p.git("switch", "--quiet", "--create", id, "main");
      await p.move("IN_PROGRESS", { id });
      p.write({ [`src/${id}.js`]: id });
      p.edit(FILE, `${line} = 1`, `${line} = 2`);
      await p.review(undefined, { id, at });
      await p.move("REVIEWED", { id });
      p.commit();
    }
    p.git("merge", "--quiet", "--no-edit", "012-02");
    expect(await p.verify()).toMatchObject({ status: "clean", checked: { slices: 2 } });
    p.edit(FILE, "a10 = 1", "a10 = 2");
    expect(codes(await p.verify())).toEqual(["EVIDENCE_STALE"]);
  },
);

test.concurrent("a later slice may rename, or take back, what an earlier one added", async () => {
  const p = branch({}, SECOND);
  p.write({ "src/trial.js": "1" });
  await p.review(undefined, { at: "2026-01-01T00:00:00Z" });
  await p.move("REVIEWED");
  p.commit();
  p.git("mv", "src/csv.js", "src/rows.js");
  p.remove("src/trial.js");
  expect(messages(await p.verify())).toContain("src/csv.js, src/rows.js, src/trial.js changed");
  await p.review(undefined, { id: "012-03" });
  expect((await p.verify()).status).toBe("clean");
});

test.concurrent(
  "slices that followed each other on the default branch clear in one push, unless an edit came between",
  async () => {
    const draft = (id) => sliceText({ id, status: "DRAFT", body: LOGS });
    const push = async (between) => {
      const p = tools(
        repository(filesWith({ status: "DRAFT" }, { [FILE]: LINES, [`${SPEC}/slice-03-b.md`]: draft("012-03") })),
      );
      const before = p.git("rev-parse", "HEAD");
      for (const [id, from, to] of [
        ["012-02", "a3 = 1", "a3 = 2"],
        ["012-03", "a3 = 2", "a3 = 3"],
      ]) {
        await p.move("IN_PROGRESS", { id });
        p.edit(FILE, from, to);
        await p.review(undefined, { id });
        await p.move("REVIEWED", { id });
        p.commit();
        if (between && id === "012-02") p.append(FILE, between).commit();
      }
      return (await p.verify({ base: before })).status;
    };
    expect([await push(), await push("unseen = 1\n")]).toEqual(["clean", "findings"]);
  },
);

test.concurrent("work that is committed before its slice's start is, stays in the change", async () => {
  const p = tools(repository(filesWith({ status: "DRAFT" })));
  await p.move("IN_PROGRESS");
  p.write({ "src/early.js": "1" }).git("add", "src");
  p.git("commit", "--quiet", "--message", "early");
  p.write({ "src/late.js": "1" });
  expect(Object.keys((await p.review()).hashes.files)).toEqual(["src/early.js", "src/late.js"]);
});

test.concurrent("a branch that continues work begun on main keeps its evidence when main moves on", async () => {
  const p = tools(repository(filesWith({ status: "DRAFT" }, { [FILE]: LINES })));
  await p.move("IN_PROGRESS");
  p.edit(FILE, "a3 = 1", "a3 = 2");
  p.commit();
  p.git("switch", "--quiet", "--create", "feature");
  p.write({ "src/late.js": "1" }).commit();
  expect(Object.keys((await p.review()).hashes.files)).toEqual(["src/late.js", FILE]);
  onMain(p, () => [p.edit(FILE, "a20 = 1", "a20 = 2"), p.write({ "src/theirs.js": "1" })]);
  p.git("rebase", "--quiet", "main");
  expect((await p.move("REVIEWED")).moved).toBe(true);
  expect((await p.verify()).status).toBe("clean");
});

test.concurrent.each([
  ["code-health", "CHANGELOG.md", {}, true],
  ["code-health", "src/new.py", {}, false],
  ["code-health", "ruff.toml", {}, false],
  ["code-health", "CHANGELOG.md", { ".jig/lint-command": "markdownlint ." }, false],
  ["code-health", "CHANGELOG.md", { "package.json": '{"devDependencies":{"@eslint/markdown":"1"}}' }, false],
  ["craft", "CHANGELOG.md", {}, false],
])("after the %s pass, an edit to %s beside %j leaves it fresh: %s", async (pass, file, more, expected) => {
  const p = branch({}, { ...more, ".jig/config.yaml": `gate: { passes: [${pass}] }\n` });
  await p.review([pass]);
  p.write({ [file]: "x = 1\n" });
  expect(await isFresh(p)).toBe(expected);
});

test.concurrent("the wiki pass goes stale on its pages and on what they cite, and on nothing else", async () => {
  const p = branch({}, { ".jig/config.yaml": "gate: { passes: [wiki] }\n" });
  await p.run("wiki", ["init"]);
  p.append("docs/wiki/pages/index.md", "\nRows are joined.[^a]\n\n[^a]: `src/csv.js`\n");
  await p.review(["wiki"]);
  p.write({ "src/other.js": "1" });
  expect(await isFresh(p)).toBe(true);
  p.append("src/csv.js", "more();\n");
  p.append("docs/wiki/pages/index.md", "\n");
  expect(messages(await p.move("REVIEWED"))).toContain("wiki: docs/wiki/pages/index.md, src/csv.js changed");
});
