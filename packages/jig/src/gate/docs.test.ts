import { repository } from "@jig/testing";
import { expect, test } from "vitest";

const settings = (include: string) => `gate: { tools: [wiki] }\ndocs: { include: [${include}] }\n`;
const FILES = { "README.md": "Call `make_tea()`.\n\n[Old](gone.md)\n", "tea.py": "def make_tea():\n    return 1\n" };
const codes = ({ json }) => json.findings.map(({ code }) => code).sort();

function branchThatRenames(config: string) {
  const repo = repository({ ...FILES, ".jig/config.yaml": config });
  repo.git("checkout", "-b", "topic");
  return repo.write({ "tea.py": "def brew_tea():\n    return 1\n" });
}

test("`jig check` reads docs.include, and `jig gate` counts only what the branch made untrue", async () => {
  const repo = branchThatRenames(settings("README.md"));
  expect(codes(await repo.run("jig", ["check", "--json"]))).toEqual(["DEAD_LINK"]);
  expect(codes(await repo.run("jig", ["check", "--base", "main", "--json"]))).toEqual(["DEFINITION_GONE"]);
  const gate = await repo.run("jig", ["gate", "--json"]);
  expect([gate.code, codes(gate)]).toEqual([1, ["DEFINITION_GONE"]]);
  repo.write({ "README.md": FILES["README.md"].replace("make_tea", "brew_tea") });
  const mended = await repo.run("jig", ["gate", "--json"]);
  expect(mended.code).toBe(0);
  expect(mended.json.tools.find(({ tool }) => tool === "wiki").files.checked).toEqual(["README.md"]);
});

test("without docs.include, no doc is read", async () => {
  const { json } = await branchThatRenames("gate: { tools: [wiki] }\n").run("jig", ["check", "--json"]);
  expect(json.tools).toContainEqual(expect.objectContaining({ tool: "wiki", status: "skipped" }));
});

test.each([settings("other.md"), "gate: { tools: [wiki] }\n", `${settings("README.md")}exclude: [README.md]\n`])(
  "a branch cannot take a doc out: %j",
  async (config) => {
    const repo = branchThatRenames(settings("README.md")).write({ ".jig/config.yaml": config });
    expect(codes(await repo.run("jig", ["gate", "--json"]))).toEqual(["DEFINITION_GONE", "SETTINGS_LOOSENED"]);
  },
);

test("a wiki that cannot be read hides no fault of the docs", async () => {
  const repo = branchThatRenames(settings("README.md")).write({ "docs/wiki/wiki.toml": "[" });
  expect(codes(await repo.run("jig", ["gate", "--json"]))).toEqual(["DEFINITION_GONE", "STOPPAGE"]);
});

test("`jig init` includes the docs that the project has, and `jig doctor` names the check while it is off", async () => {
  const repo = repository({ ...FILES, "AGENTS.md": "", "mkdocs.yml": "docs_dir: manual\n", "manual/index.md": "" });
  const doctor = async () =>
    (await repo.run("jig", ["doctor"])).stdout.split("\n").find((line) => line.includes("docs.include"));
  expect(await doctor()).toContain("Set it to [README.md, AGENTS.md, manual/]");
  await repo.run("jig", ["init"]);
  expect(repo.read(".jig/config.yaml")).toContain("  include: [README.md, AGENTS.md, manual/]\n");
  repo.write({ ".jig/config.yaml": settings("manual/") });
  expect(await doctor()).toMatch(/docs\.include +\[manual\/\]$/);
});
