import { example, project, run } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { answerHook } from "./answer.ts";

const SILENT = { code: 0, stdout: "", stderr: "" };

const hook = (event) => run("jig", ["hook"], { input: JSON.stringify(event) });
const stop = (message, more = {}) => hook({ hook_event_name: "Stop", last_assistant_message: message, ...more });
const edit = (repo, input) =>
  hook({
    hook_event_name: "PostToolUse",
    tool_name: "Edit",
    cwd: repo.root,
    tool_input: { file_path: repo.path(repo.slice), ...input },
  });

test("a CHECK line that cannot fail is sent back with its fix, once", async () => {
  const message = "All done.\n\nCHECK: pytest -q | tail -3";
  expect(await stop(message)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/MASKED_FAILURE.*\nUse instead: CHECK: pytest -q\n/),
  });
  expect(await stop(message, { stop_hook_active: true })).toEqual(SILENT);
});

test("it sees through the scripts of the agent's project, and executes nothing", async () => {
  const folder = project({ "package.json": '{"scripts":{"test":"touch ran || true"}}' });
  expect((await stop("CHECK: npm test", { cwd: folder.root })).code).toBe(2);
  expect(await stop(`CHECK: touch '${folder.path("ran")}'`, { cwd: folder.root })).toEqual(SILENT);
  expect(folder.exists("ran")).toBe(false);
});

test.each(["- [x] CHECK: `pytest || true`", "**CHECK**: pytest || true"])("%s is sent back too", async (line) => {
  expect(await stop(`Done.\n\n${line}`)).toMatchObject({ code: 2, stderr: expect.stringContaining("FALLBACK_ARM") });
});

test.each(["No check here.", "CHECK: pytest -q", "CHECK: cd api && pytest", "```\nCHECK: true\n```", undefined])(
  "%j gets no answer",
  async (message) => {
    expect(await stop(message)).toEqual(SILENT);
  },
);

test.each([{ new_string: "status: DONE" }, { edits: [{ new_string: "DONE" }] }, {}])(
  "a status typed past the gate is reported (%j)",
  async (input) => {
    const repo = example();
    repo.edit(repo.slice, "IN_PROGRESS", "DONE");
    const before = repo.snapshot();
    expect(await edit(repo, input)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/without passing the gate[^]*012-02/),
    });
    expect(repo.snapshot()).toEqual(before);
  },
);

test("other edits, and a status that the gate gave, get no answer", async () => {
  const repo = example();
  expect(await edit(repo, {})).toEqual(SILENT);
  expect(await edit(repo, { file_path: repo.path("src/csv.js"), new_string: "DONE" })).toEqual(SILENT);
  const moved = await repo
    .mend()
    .shell("code-health check | review code-health --summary-file - && workflow transition REVIEWED");
  expect(moved.code).toBe(0);
  expect(await edit(repo, { content: repo.read(repo.slice) })).toEqual(SILENT);
});

test("its own failure never blocks the agent", async () => {
  expect(await run("jig", ["hook"], { input: "not JSON" })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no JSON object"),
  });
  expect((await run("jig", ["hook", "Stop"], { input: "{}" })).code).toBe(1);
});

test("an event of any shape, or of an unknown kind, is passed over", async () => {
  const events = fc.record({
    hook_event_name: fc.constantFrom("Stop", "PostToolUse", "SessionStart", "constructor", 5),
    last_assistant_message: fc.jsonValue(),
    tool_input: fc.oneof(fc.jsonValue(), fc.record({ file_path: fc.jsonValue(), edits: fc.jsonValue() })),
    cwd: fc.jsonValue(),
  });
  await fc.assert(fc.asyncProperty(events, async (event) => (await answerHook(JSON.stringify(event))) === undefined));
});
