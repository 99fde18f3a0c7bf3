import { example, exec, needs } from "@jig/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { claudeWithPlugin, runCodeHealthSkill } from "./claude.fixture.ts";
import { freshClone } from "../clone.fixture.ts";

const BAD_STOP = JSON.stringify({ hook_event_name: "Stop", last_assistant_message: "CHECK: pytest || true" });

describe("a plain clone", { tags: ["packaging"] }, () => {
  let clone;

  beforeAll(async () => {
    clone = await freshClone();
  });

  test("is never built by a hook, and is built once by the two ends of a pipe", async () => {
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
    // The dependencies that the test above installed stay.
    if (clone.exists("dist")) clone.remove("dist");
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
    expect(edited.requests.at(-1).text).toContain("without passing the gate");
  });
});
