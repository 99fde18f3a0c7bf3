import { readFileSync } from "node:fs";
import { project, repository, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

test("a new repository gets strict settings, a sound board and a workflow, wherever in it init runs", async () => {
  const repo = repository({ "package-lock.json": "{}", "src/a.js": "" });
  const { code, json } = await repo.run("jig", ["init", "--json", "--source", "https://git.example/jig.git#v1"], {
    cwd: repo.path("src"),
  });
  expect([code, json.created]).toEqual([0, [".jig/config.yaml", "docs/specs/README.md", ".github/workflows/jig.yml"]]);
  expect(parse(repo.read(".jig/config.yaml")).gate.strict).toBe(true);
  const { steps } = parse(repo.read(".github/workflows/jig.yml")).jobs.tools;
  expect(steps).toContainEqual(expect.objectContaining({ run: "npm ci" }));
  expect(steps).toContainEqual(expect.objectContaining({ env: { JIG_SOURCE: "git+https://git.example/jig.git#v1" } }));
  expect((await repo.run("workflow", ["check-board"])).code).toBe(0);
});

test("nothing is overwritten, not even through a dead link", async () => {
  const repo = repository({ ".jig/config.yaml": "mine: [", ".agents/skills/checklint/SKILL.md": "mine" }).link(
    "docs/specs/README.md",
    "gone",
  );
  const { json } = await repo.run("jig", ["init", "--host", "codex", "--json"]);
  expect(json.kept).toEqual([".jig/config.yaml", "docs/specs/README.md", ".agents/skills/checklint/SKILL.md"]);
  expect([repo.read(".jig/config.yaml"), repo.read(".agents/skills/checklint/SKILL.md")]).toEqual(["mine: [", "mine"]);
  const before = repo.snapshot();
  expect((await repo.run("jig", ["init", "--host", "codex", "--json"])).json.created).toEqual([]);
  expect(repo.snapshot()).toEqual(before);
});

test.each([
  ["claude", ".claude/skills"],
  ["codex", ".agents/skills"],
  ["copilot", ".github/skills"],
  ["cursor", ".agents/skills"],
  ["gemini", ".agents/skills"],
])("--host %s copies the skills to %s", async (host, folder) => {
  const made = project();
  await made.run("jig", ["init", "--host", host]);
  expect(made.read(`${folder}/code-health/SKILL.md`)).toBe(readFileSync(`${ROOT}/skills/code-health/SKILL.md`, "utf8"));
});

test("an unknown host writes nothing", async () => {
  const made = project();
  expect(await made.run("jig", ["init", "--host", "cluade"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Did you mean claude?"),
  });
  expect(made.snapshot()).toEqual({});
});

test("it follows the docs root, and has several projects checked together", async () => {
  const repo = repository({
    "scaffold.json": '{"layout":{"docs_root":"design"}}',
    "package.json": "{}",
    "pyproject.toml": "",
  });
  await repo.run("jig", ["init"]);
  expect(repo.exists("design/specs/README.md")).toBe(true);
  expect(parse(repo.read(".jig/config.yaml")).code_health).toEqual({
    fail_on: ["suppressions", "settings", "secrets"],
    all: true,
  });
});

test("a project below the top of its repository gets a workflow that runs there", async () => {
  const repo = repository({ "my app/package.json": "{}" });
  await repo.run("jig", ["init", "my app"]);
  expect(repo.exists("my app/.jig/config.yaml")).toBe(true);
  expect(parse(repo.read(".github/workflows/jig.yml")).jobs.gate.defaults.run["working-directory"]).toBe("my app");
});

test("hosts that share a folder of skills get one copy, and no hook unless it is asked for", async () => {
  const { json } = await project().run("jig", ["init", "--host", "cursor", "--host", "gemini", "--json"]);
  expect(json.created).toEqual([...new Set(json.created)]);
  expect(json.created.filter((path) => path.endsWith(".json"))).toEqual([]);
});

test("settings that exist get the lines to add, after which none is missing", async () => {
  const old = "# ours\nexclude: [vendor]\n";
  const repo = repository({ ".jig/config.yaml": old });
  const { stdout } = await repo.run("jig", ["init"]);
  expect(repo.read(".jig/config.yaml")).toBe(old);
  expect(stdout).toMatch(/Next: `jig gate`.*\n$/);

  const lines = /add these lines.*\n\n([^]*?\n)\n/.exec(stdout)[1];
  const fresh = repository();
  await fresh.run("jig", ["init"]);
  const { gate, ...sections } = parse(fresh.read(".jig/config.yaml"));
  expect(parse(lines)).toEqual({ gate: { tools: gate.tools }, ...sections });
  repo.write({ ".jig/config.yaml": old + lines });
  const { notes } = (await repo.run("jig", ["init", "--json"])).json;
  expect(notes.filter((note) => !note.startsWith("Not ready:"))).toEqual([]);
});

test("a key that is set is not asked for again, whatever its value", async () => {
  const repo = repository({ ".jig/config.yaml": "gate: { tools: [wiki] }\n", "package.json": "{}", "go.mod": "" });
  const { stdout } = await repo.run("jig", ["init"]);
  expect(stdout).toContain("  all: true\n");
  expect(stdout).not.toContain("tools:");
});
