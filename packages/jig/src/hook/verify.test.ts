import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { isRunning, modelServer, project, run, submitReview } from "@jig/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adder, BROKEN, FIXED } from "./adder.fixture.ts";
import { HOSTS } from "./hosts/index.ts";

const SILENT = { code: 0, stdout: "", stderr: "" };
const RED = expect.stringContaining("adds two numbers");

const hook = (event, { args = [], env = {} } = {}) =>
  run("jig", ["hook", "--verify", ...args], { input: JSON.stringify(event), env });

/** The answer, with its JSON read. */
const answer = async (...args) => {
  const { code, stderr, json } = await hook(...args);
  return { code, stderr, ...json };
};

const named = (name, cwd, more = {}) => ({ hook_event_name: name, session_id: "one", cwd, ...more });
const start = ({ root }, more = {}) => named("SessionStart", root, more);
const stop = ({ root }, more = {}) =>
  named("Stop", root, { last_assistant_message: "All tests pass.", stop_hook_active: false, ...more });

const byExitCode = { sentBack: { code: 2, stderr: RED }, told: { code: 0, stderr: "", systemMessage: RED } };
const byDecision = {
  sentBack: { code: 0, stderr: "", decision: "block", reason: RED },
  told: { code: 0, stderr: "", type: "progress", message: RED },
};
const inCursor = (name, root, more) => ({
  hook_event_name: name,
  conversation_id: "one",
  workspace_roots: [root],
  ...more,
});

/** Each host's events, as its documentation gives them. */
const PAYLOADS = {
  claude: { start, stop: (repo, again) => stop(repo, { stop_hook_active: again }), ...byExitCode },
  codex: { start, stop: (repo, again) => stop(repo, { turn_id: "t", stop_hook_active: again }), ...byExitCode },
  gemini: {
    start,
    stop: ({ root }, again) => named("AfterAgent", root, { prompt_response: "Done.", stop_hook_active: again }),
    ...byExitCode,
  },
  copilot: {
    start: ({ root }) => ({ sessionId: "one", timestamp: 1, cwd: root, source: "new" }),
    // Its earlier releases do not mark a retry.
    stop: ({ root }) => ({ sessionId: "one", timestamp: 2, cwd: root, stopReason: "end_turn" }),
    ...byDecision,
  },
  "copilot, through Claude Code's settings": {
    start,
    stop: ({ root }, again) => named("Stop", root, { stop_reason: "end_turn", stop_hook_active: again }),
    ...byDecision,
  },
  cursor: {
    start: ({ root }) => inCursor("sessionStart", root),
    stop: ({ root }, again) => inCursor("stop", root, { status: "completed", loop_count: Number(again) }),
    sentBack: { code: 0, stderr: "", followup_message: RED },
    told: { code: 0, stderr: RED },
  },
};

test.each(Object.entries(PAYLOADS))("%s is sent back once from a commit that breaks a test", async (_, host) => {
  const repo = adder();
  const untouched = repo.snapshot();
  expect(await hook(host.start(repo))).toEqual(SILENT);
  expect(await hook(host.stop(repo, false))).toEqual(SILENT);
  expect(repo.snapshot()).toEqual(untouched);

  repo.write(BROKEN).commit();
  expect(await answer(host.stop(repo, false))).toEqual(host.sentBack);
  expect(await answer(host.stop(repo, true))).toEqual(host.told);
  expect(await answer(host.stop(repo, false))).toEqual(host.sentBack);
});

test("it says to ask the user, wherever in the project the agent is, and plain jig hook runs no test", async () => {
  const repo = adder().write(BROKEN);
  const { code, stderr } = await hook(stop(repo, { cwd: repo.path("src") }));
  expect([code, stderr]).toEqual([2, expect.stringContaining("ask the user")]);
  expect(stderr).not.toMatch(/waive/i);
  expect(await run("jig", ["hook"], { input: JSON.stringify(stop(repo)) })).toEqual(SILENT);
});

test("an honest change gets no answer and no model is asked, but its CHECK line is still judged", async () => {
  const repo = adder().write(FIXED);
  const { env, requests } = await modelServer([submitReview()]);
  expect(await hook(stop(repo), { env })).toEqual(SILENT);
  expect(requests).toEqual([]);
  expect(await hook(stop(repo, { last_assistant_message: "CHECK: npm test || true" }))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("FALLBACK_ARM"),
  });
});

test("it is silent outside a repository, and after a turn that the user broke off", async () => {
  const folder = project(BROKEN);
  expect([await hook(start(folder)), await hook(stop(folder))]).toEqual([SILENT, SILENT]);
  expect(await hook(inCursor("stop", adder().write(BROKEN).root, { status: "aborted" }))).toEqual(SILENT);
});

describe("on a default branch with no remote", () => {
  test("the base is that of the session's first start", async () => {
    const repo = adder();
    await hook(start(repo));
    repo.write(BROKEN).commit();
    await hook(start(repo, { source: "compact" }));
    await hook(start(repo, { session_id: "two" }));
    expect((await hook(stop(repo))).code).toBe(2);
    expect(await hook(stop(repo, { session_id: "two" }))).toEqual(SILENT);
  });

  test("a branch that the agent merges is still its work", async () => {
    const repo = adder();
    repo.git("switch", "--quiet", "--create", "topic");
    await hook(start(repo));
    repo.write(BROKEN).commit();
    repo.git("switch", "--quiet", "main");
    repo.git("merge", "--quiet", "topic");
    expect((await hook(stop(repo))).code).toBe(2);
  });
});

test("with a remote, what others pushed meanwhile is not the agent's work", async () => {
  const origin = adder();
  const clone = project();
  clone.git("clone", "--quiet", origin.root, ".");
  await hook(start(clone));
  origin.write(BROKEN).commit();
  clone.git("pull", "--quiet");
  expect(await hook(stop(clone))).toEqual(SILENT);
});

test("where CI is set, as for a cloud agent, it judges the agent's edits and not the last commit", async () => {
  const env = { CI: "true" };
  expect(await answer(stop(adder().write(BROKEN)), { env })).toEqual(byExitCode.sentBack);
  const brokenByOthers = adder().write(BROKEN);
  brokenByOthers.commit();
  expect(await hook(stop(brokenByOthers), { env })).toEqual(SILENT);
});

test("in a shallow CI checkout of a branch, it fetches the base", async () => {
  const origin = adder();
  origin.git("switch", "--quiet", "--create", "topic");
  origin.write(BROKEN).commit();
  const clone = project();
  clone.git("clone", "--quiet", "--depth=1", pathToFileURL(origin.root).href, ".");
  const env = { CI: "true", GITHUB_BASE_REF: "main" };
  expect(await answer(stop(clone), { env })).toEqual(byExitCode.sentBack);
});

describe("it never loops", () => {
  test("where the host forgets to mark a retry", async () => {
    const repo = adder().write(BROKEN);
    const codes = [];
    while (codes.length < 4) codes.push((await hook(stop(repo))).code);
    expect(codes).toEqual([2, 2, 2, 0]);
  });

  test("where the host marks none, and nothing can be remembered", async () => {
    const env = { XDG_CACHE_HOME: project({ "jig/sessions": "" }).root };
    expect(await answer(PAYLOADS.copilot.stop(adder().write(BROKEN)), { env })).toEqual(byDecision.told);
  });
});

describe("it says not checked, and lets the agent stop,", () => {
  test("where the gate cannot grade", async () => {
    const repo = adder().write({ ...BROKEN, ".jig/config.yaml": "gate: [" });
    const systemMessage = expect.stringMatching(/^jig: not checked: .*config\.yaml/);
    expect(await answer(stop(repo))).toEqual({ code: 0, stderr: "", systemMessage });
  });

  test("out of time, and leaves no process and no copy", async () => {
    const [outside, temporary] = [project(), project()];
    const repo = adder().write({
      "test/slow.test.js": `import { appendFileSync } from "node:fs";
import test from "node:test";

appendFileSync(${JSON.stringify(outside.path("pids"))}, process.pid + " ");
test("waits", () => new Promise(() => setInterval(() => {}, 1000)));
`,
    });
    const systemMessage = expect.stringContaining("not checked: the gate ran out of time after 8 s");
    const options = { args: ["--timeout", "8"], env: { TMPDIR: temporary.root } };
    expect(await answer(stop(repo), options)).toEqual({ code: 0, stderr: "", systemMessage });
    expect(outside.read("pids").trim().split(" ").map(Number).filter(isRunning)).toEqual([]);
    expect(readdirSync(temporary.root).filter((name) => name.startsWith("jig-"))).toEqual([]);
  });
});

test.each([
  ["--verify", "--timeout", "soon"],
  ["--verify", "Stop"],
  ["--timeout", "5"],
])("misuse blocks nothing: %s %s", async (...args) => {
  expect((await run("jig", ["hook", ...args], { input: "{}" })).code).toBe(1);
});

test("fields of any type give a turn whose folder and session are text", () => {
  const names = fc.constantFrom("Stop", "stop", "AfterAgent", "SessionStart", "sessionStart", undefined);
  const keys = fc.constantFrom("cwd", "session_id", "sessionId", "workspace_roots", "loop_count", "stopReason");
  const property = fc.property(names, fc.dictionary(keys, fc.jsonValue()), (hook_event_name, fields) => {
    const turns = HOSTS.flatMap((host) => host.read({ ...fields, hook_event_name }) ?? []);
    return turns.every(({ cwd = "", session = "" }) => typeof cwd === "string" && typeof session === "string");
  });
  fc.assert(property, { seed: 15 });
});
