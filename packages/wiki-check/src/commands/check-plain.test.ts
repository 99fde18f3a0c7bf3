import { project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { wikiProject, page } from "../wiki.fixture.ts";

const FILES = { "README.md": "# Pot\n\nSimply see [the guide](docs/guide.md#use).\n", "docs/guide.md": "## Use\n" };
const plain = (repo, ...args: string[]) => repo.run("wiki", ["check", "--plain", ...args]);

test("sound docs pass with no wiki and no style rules, and nothing is written", async () => {
  const repo = repository(FILES);
  const before = repo.snapshot();
  expect(await plain(repo, "README.md", "docs")).toEqual({
    code: 0,
    stdout: "wiki: clean (checked 2 docs, 1 link)\n",
    stderr: "",
  });
  expect(repo.snapshot()).toEqual(before);
});

test("a fault is exit 1, and with --base only a new one is", async () => {
  const repo = repository({ ...FILES, "docs/guide.md": "## Use\n\n[old](gone.md)\n" });
  expect(await plain(repo, ".")).toEqual({
    code: 1,
    stdout: "wiki: 1 error (checked 2 docs, 2 links)\n",
    stderr: "wiki: docs/guide.md:3: error DEAD_LINK the link to gone.md leads to no file; correct it or remove it\n",
  });
  expect((await plain(repo, ".", "--base", "main")).code).toBe(0);
  repo.git("checkout", "-b", "topic");
  repo.write({ "docs/guide.md": "## Usage\n\n[old](gone.md)\n" }).commit();
  const { code, json } = await plain(repo, "README.md", "--base", "main", "--json");
  expect([code, json.findings]).toMatchObject([
    1,
    [{ code: "DEAD_ANCHOR", file: "README.md", line: 3, fix: "docs/guide.md#usage" }],
  ]);
});

test("in a folder of a repository, links may leave it and paths are shown from it", async () => {
  const repo = repository({ ...FILES, "web/README.md": "[a](../docs/guide.md)\n[b](../gone.md)\n" });
  const inside = await repo.run("wiki", ["check", "--plain", "README.md", "--json"], { cwd: repo.path("web") });
  expect(inside.json.findings).toMatchObject([{ file: "README.md", line: 2 }]);
  expect((await plain(repo, "--root", "web", "README.md", "--json")).json).toEqual(inside.json);
});

test("outside git, links are checked and the output says what is not", async () => {
  const { code, stdout } = await plain(project(FILES), ".");
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining("paths in the text were not checked, since that takes git's history"),
  ]);
});

test("a linked doc is read once, and fixtures, excluded files and a wiki's pages only where they should be", async () => {
  const dead = "[a](gone.md)\n";
  const others = {
    "AGENTS.md": dead,
    "test/fixtures/a.md": dead,
    "old/a.md": dead,
    ".jig/config.yaml": "exclude: [old/]\n",
  };
  const repo = (await wikiProject({ kettle: page(dead) }, others)).link("CLAUDE.md", "AGENTS.md");
  const filesOf = async (path: string) => (await plain(repo, path, "--json")).json.findings.map(({ file }) => file);
  expect(await filesOf(".")).toEqual(["AGENTS.md"]);
  expect(await filesOf("test/fixtures")).toEqual(["test/fixtures/a.md"]);
});

test("a doc that is not text gets no verdict, and hides no other", async () => {
  const repo = repository({ "a.md": new Uint8Array([0, 1]), "b.md": "fine\n" });
  expect(await plain(repo, ".")).toMatchObject({ code: 2, stderr: expect.stringContaining("cannot read a.md") });
  expect((await plain(repo.write({ "b.md": "[a](gone.md)" }), ".")).code).toBe(1);
});

test.each([
  [["--plain"], "--plain needs files or folders"],
  [["--plain", "READM.md"], "there is no file or folder READM.md"],
  [["--plain", "src"], "src holds no Markdown"],
  [["--plain", ".."], ".. is outside the project"],
  [["--plain", "docs"], "no Markdown file is left to check"],
  [["--plain", ".", "--base", "nothing"], "nothing"],
  [["--base", "main"], "--base needs --plain"],
])("%j is exit 2", async (args, cause) => {
  const repo = repository({ ...FILES, "src/a.js": "", ".jig/config.yaml": "exclude: [docs/]\n" });
  expect(await repo.run("wiki", ["check", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
