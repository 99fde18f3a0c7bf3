import { Checkout, parseSettings } from "@jig/core/internal";
import { repository } from "@jig/testing";
import { expect, test } from "vitest";
import { workflow, WORKFLOW } from "./sources/sources.fixture.ts";
import { tool } from "./tool.ts";

const OTHER = ".github/workflows/other.yml";
const MASKED = "run: pytest || true";
const EXCUSED = "    continue-on-error: true\n";

/** A file whose text is null is deleted. */
async function requestFor(before, after, settings?) {
  const repo = repository(before);
  for (const [file, text] of Object.entries<string>(after)) {
    if (text === null) repo.remove(file);
    else repo.write({ [file]: text });
  }
  const { root } = repo;
  const loaded = { root, settings: settings ?? (await parseSettings(await tool.initialSettings(root))) };
  return { root, settings: loaded, change: await new Checkout(root).change("HEAD"), commandFiles: new Map() };
}

const gate = async (...args: Parameters<typeof requestFor>) => tool.gate(await requestFor(...args));
const places = ({ report }) => report.findings.map(({ file, line }) => `${file}:${line}`);

test.each([
  ["moved down", { [WORKFLOW]: workflow("run: npm ci", MASKED) }],
  ["renamed with its job", { [WORKFLOW]: workflow(`name: Tests\n${MASKED}`).replace("test:", "unit:") }],
  ["renamed with its file", { [WORKFLOW]: null, [OTHER]: workflow(MASKED) }],
  ["moved to another file", { [WORKFLOW]: workflow("run: ruff check"), [OTHER]: workflow("run: make", MASKED) }],
  ["given another argument", { [WORKFLOW]: workflow("run: pytest -q || true") }],
])("an old finding that was %s is not new", async (_name, after) => {
  expect(places(await gate({ [WORKFLOW]: workflow(MASKED) }, after))).toEqual([]);
});

test.each([
  ["`|| true` on an old step", workflow("run: pytest"), workflow(MASKED), 4],
  ["continue-on-error on an old step", workflow("run: pytest"), workflow("run: pytest\ncontinue-on-error: true"), 5],
  ["a copy of an old finding", workflow(MASKED), workflow(MASKED, MASKED), 5],
  ["one finding traded for another", workflow("run: mypy || true"), workflow(MASKED), 4],
  ["a test in an excused job", workflow("run: mypy") + EXCUSED, workflow("run: mypy", "run: pytest") + EXCUSED, 6],
])("%s is new", async (_name, before, after, line) => {
  expect(places(await gate({ [WORKFLOW]: before }, { [WORKFLOW]: after }))).toEqual([`${WORKFLOW}:${line}`]);
});

test("CHECK lines and plans count only where they are new, and no message names a line", async () => {
  const block = "<automated>t | tail</automated>\n";
  const outcome = await gate(
    { "a.md": "CHECK: true\n", "same.md": "CHECK: true\n", "PLAN.md": block },
    {
      "a.md": "Text.\n\nCHECK: true\n",
      "b.md": "CHECK: t\nCHECK: u\n",
      "PLAN.md": block + block.replace("t |", "u |"),
    },
  );
  expect(places(outcome)).toEqual(["PLAN.md:2", "b.md:2"]);
  expect(outcome.report.findings[1].message).toBe("2 CHECK lines, so no single verdict. Keep one.");
});

test("the base is judged with its own package scripts", async () => {
  const files = (script, text) => ({
    "package.json": JSON.stringify({ scripts: { test: script } }),
    "a.md": `${text}\n\nCHECK: npm test\n`,
  });
  expect(places(await gate(files("jest", "a"), files("jest || true", "b"), {}))).toEqual(["a.md:3"]);
});

test("only the request's settings count", async () => {
  const after = { [WORKFLOW]: workflow(MASKED), ".jig/config.yaml": "exclude: [.github]\n" };
  expect(places(await gate({}, after))).toHaveLength(1);
  expect(await gate({}, after, { exclude: [".github"], checklint: { also: ["ci"] } })).toHaveProperty("skipped");
  expect(await gate({}, after, {})).toMatchObject({ skipped: "no CHECK line in 2 files changed since HEAD" });
});

test("it is skipped where no changed file holds a command", async () => {
  expect(await gate({ [WORKFLOW]: workflow(MASKED) }, { "a.txt": "" })).toMatchObject({
    skipped: "no command to check in 1 file changed since HEAD",
  });
});

test("a file that the change broke gets no verdict, and one that never parsed is only named", async () => {
  expect((await gate({ [WORKFLOW]: "a: 1" }, { [WORKFLOW]: "a: [" })).report.status).toBe("ungraded");
  expect((await gate({ [WORKFLOW]: "b: [" }, { [WORKFLOW]: "a: [" })).skipped).toContain("not valid YAML");
});

test("under `jig check --base`, every CHECK line counts, and only the new findings of CI", async () => {
  const request = await requestFor(
    { "a.md": "CHECK: true\n", [WORKFLOW]: workflow(MASKED) },
    { [OTHER]: workflow("run: mypy || true") },
  );
  expect(places(await tool.run(request))).toEqual([`${OTHER}:4`, "a.md:1"]);
  expect(places(await tool.run({ ...request, change: undefined }))).toHaveLength(3);
});
