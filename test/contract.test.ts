import { cpSync } from "node:fs";
import { join } from "node:path";
import { example, exec, isRunning, project, ROOT, run } from "@jig/testing";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

describe.concurrent.each(Object.keys(manifest.bin))("%s", (command) => {
  test("has a version, and help with examples", async () => {
    expect(await run(command, ["--version"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(manifest.version),
    });
    expect(await run(command, ["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Example") });
  });

  test("answers misuse with exit 2, JSON on stdout and one line on stderr", async () => {
    const result = await run(command, ["--json", "--no-such-flag"]);
    expect(result.code).toBe(2);
    expect(result.json).toMatchObject({ schema: 1, status: "ungraded", findings: [], ungraded: [{ code: "USAGE" }] });
    expect(result.stderr).toMatch(/^[\w-]+: could not grade — [^\n]+\n$/);
  });
});

test("a closed output pipe changes no verdict", async () => {
  const folder = project({ "entry.md": "CHECK: true\n".repeat(5000) });
  const { stdout, stderr } = await folder.shell('checklint --json entry.md | true; echo "${PIPESTATUS[0]}"');
  expect([stdout, stderr]).toEqual(["1\n", ""]);
});

test("Ctrl-C ends the linter and its children", async () => {
  const repo = example().write({ ".jig/lint-command": "sleep 300 & echo $! > pid.tmp; mv pid.tmp pid; wait\n" });
  const child = execa(`${ROOT}/bin/jig`, ["check"], { cwd: repo.root, reject: false });
  await expect.poll(() => repo.exists("pid"), { timeout: 60_000 }).toBe(true);
  child.kill("SIGINT");
  expect((await child).signal).toBe("SIGINT");
  await expect.poll(() => isRunning(Number(repo.read("pid"))), { timeout: 10_000 }).toBe(false);
});

test("a package that was installed without its build says what to do", async () => {
  const installed = project({ "package.json": '{ "type": "module" }' });
  for (const path of manifest.files.filter((entry) => /^(bin|scripts)/.test(entry))) {
    cpSync(join(ROOT, path), installed.path(path), { recursive: true });
  }
  const result = await exec(installed.path("bin/checklint"), ["--json", "entry.md"]);
  expect(result.stderr).toBe(
    "checklint: could not grade — jig was installed without being built. Install it again, without --ignore-scripts.\n",
  );
  expect([result.code, result.json.status]).toEqual([2, "ungraded"]);
});
