import { cpSync } from "node:fs";
import { join } from "node:path";
import { example, exec, needs, project, ROOT } from "@jig/testing";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { claudeWithPlugin, runCodeHealthSkill } from "./claude.fixture.ts";
import { freshClone, INSTALL_TIMEOUT_MS } from "./clone.fixture.ts";

const BAD_STOP = JSON.stringify({ hook_event_name: "Stop", last_assistant_message: "CHECK: pytest || true" });

describe("a plain clone", { timeout: INSTALL_TIMEOUT_MS }, () => {
  test("is never built by a hook, and is built once by the two ends of a pipe", async () => {
    const clone = await freshClone();
    const before = clone.snapshot();
    expect(await exec(clone.path("bin/jig"), ["hook"], { input: BAD_STOP })).toEqual({
      code: 0,
      stdout: "",
      stderr: "",
    });
    expect(clone.snapshot()).toEqual(before);

    const repo = example();
    const env = { PATH: `${clone.path("bin")}:${process.env.PATH}` };
    const first = await repo.shell("code-health check | review code-health --summary-file -", { env });
    expect(first.stderr.match(/first use, building once/g)).toHaveLength(1);
    expect(first.stdout).toContain("eqeqeq");
    expect(first.code).toBe(1);
    expect(await repo.shell("code-health detect", { env })).toEqual({ code: 0, stdout: "eslint\n", stderr: "" });
  });

  needs("claude")("is a valid plugin, whose /jig:code-health builds it and whose hooks then speak", async () => {
    const clone = await freshClone();
    const claude = await claudeWithPlugin(clone.root);
    await claude(["plugin", "validate", "--strict", clone.root]);
    await claude(["plugin", "validate", "--strict", clone.path(".claude-plugin/plugin.json")]);
    expect(await runCodeHealthSkill(claude)).toMatch(/first use, building once[^]*eslint: 1 finding\(s\)/);

    // This agent never learns, so only the hook can end the exchange.
    const stopped = await claude(["-p", "Finish."], [{ text: "Done.\n\nCHECK: pytest || true" }]);
    expect(stopped.requests).toHaveLength(2);
    expect(stopped.requests[1].text).toContain("Use instead: CHECK: pytest");

    const repo = example();
    const file_path = repo.path(repo.slice);
    const steps = [
      { calls: [["Read", { file_path }]] },
      { calls: [["Edit", { file_path, old_string: "status: IN_PROGRESS", new_string: "status: DONE" }]] },
      { text: "Done." },
    ];
    const edited = await claude(
      ["-p", "Close it.", "--allowedTools", "Read,Edit"],
      ({ turn }) => steps[turn],
      repo.root,
    );
    expect(edited.requests.at(-1).text).toContain("typed past the gate");
  });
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
