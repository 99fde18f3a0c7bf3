import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { claude } from "../hook/hosts/claude.ts";
import { registerHooks } from "./register-hooks.ts";

const command = "jig hook --verify";
const group = (timeout) => [{ hooks: [{ type: "command", command, timeout }] }];
const script = (timeoutSec) => [{ type: "command", bash: command, powershell: command, timeoutSec }];
const init = (made, host) => made.run("jig", ["init", "--host", host, "--hooks", "--json"]);

/** Whether `longer` can be made from `text` by inserting alone. */
function keepsEveryCharacter(text, longer) {
  let at = 0;
  return text.split("").every((character) => (at = longer.indexOf(character, at) + 1) > 0);
}

test.each([
  ["claude", ".claude/settings.json", { hooks: { SessionStart: group(30), Stop: group(330) } }],
  ["codex", ".codex/hooks.json", { hooks: { SessionStart: group(30), Stop: group(330) } }],
  ["gemini", ".gemini/settings.json", { hooks: { SessionStart: group(30_000), AfterAgent: group(330_000) } }],
  ["copilot", ".github/hooks/jig.json", { version: 1, hooks: { sessionStart: script(30), agentStop: script(330) } }],
  [
    "cursor",
    ".cursor/hooks.json",
    { version: 1, hooks: { sessionStart: [{ command, timeout: 30 }], stop: [{ command, timeout: 330 }] } },
  ],
])("%s gets %s, once", async (host, path, expected) => {
  const made = project();
  expect((await init(made, host)).json.created).toContain(path);
  expect(made.read(path)).toBe(`${JSON.stringify(expected, undefined, 2)}\n`);
  const before = made.snapshot();
  expect((await init(made, host)).json).toMatchObject({ created: [], updated: [] });
  expect(made.snapshot()).toEqual(before);
});

test("a file keeps its BOM, line ends, tabs, comments and hooks", async () => {
  const lines = (...more) =>
    ["\ufeff{", '\t"n": 1.0, "é": "\\u00e9",', '\t"hooks": {', ...more, "\t}", "}"].join("\r\n");
  const ours = '{"hooks":[{"type":"command","command":"jig hook --verify","timeout":330000}]}';
  const made = project({ ".gemini/settings.json": lines('\t\t"AfterAgent": [{"hooks": []}] // mine') });
  expect((await init(made, "gemini")).json.updated).toEqual([".gemini/settings.json"]);
  const start = `"SessionStart": ${JSON.stringify(group(30_000), undefined, "\t")}`.split("\n");
  expect(made.read(".gemini/settings.json")).toBe(
    lines(`\t\t"AfterAgent": [{"hooks": []}, ${ours}], // mine`, ...start.map((line) => `\t\t${line}`)),
  );
});

test("a hook that the user has tuned counts as registered, and the plain one does not", () => {
  const file = (text) => JSON.stringify({ hooks: { SessionStart: group(5), Stop: [{ hooks: [{ command: text }] }] } });
  const tuned = file('"$HOME/bin/jig" hook --timeout 900 --verify');
  expect(registerHooks(tuned, claude.hooks)).toBe(tuned);
  expect(JSON.parse(registerHooks(file("jig hook"), claude.hooks)).hooks.Stop).toHaveLength(2);
});

test.each([
  ['{\n"hooks": {', "line 2 is not valid JSON"],
  ["[]", "the file is not a JSON object"],
  ['{"hooks": []}', '"hooks" is not a JSON object'],
  ['{"hooks": {"Stop": {}}}', '"hooks.Stop" is not a JSON array'],
  [Buffer.from('{"a": "é"}', "latin1"), "it is not UTF-8"],
])("%s is refused, and nothing is written", async (content, cause) => {
  const made = project({ ".claude/settings.json": content });
  const before = made.snapshot();
  expect(await init(made, "claude")).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(made.snapshot()).toEqual(before);
});

test("so is a file in the place of the host's folder, and --hooks with no host", async () => {
  const made = project({ ".codex": "" });
  const before = made.snapshot();
  expect((await init(made, "codex")).code).toBe(2);
  expect(await made.run("jig", ["init", "--hooks"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--host/),
  });
  expect(made.snapshot()).toEqual(before);
});

test("Copilot's file goes to the top of the repository", async () => {
  const repo = repository({ "app/package.json": "{}" });
  await repo.run("jig", ["init", "app", "--host", "copilot", "--hooks"]);
  expect(repo.exists(".github/hooks/jig.json")).toBe(true);
});

test("any settings, in any layout, are only added to", () => {
  const list = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 2 });
  const hooks = fc.record({ Stop: list, PreToolUse: list, SessionStart: list }, { requiredKeys: [] });
  const settings = fc.record({ env: fc.jsonValue({ maxDepth: 2 }), hooks, model: fc.string() }, { requiredKeys: [] });
  const layout = [fc.constantFrom("", "  ", "\t"), fc.constantFrom("\n", "\r\n")] as const;
  const property = fc.property(settings, ...layout, (value, indent, lineEnd) => {
    const text = JSON.stringify(value, undefined, indent).replaceAll("\n", lineEnd);
    const before = JSON.parse(text);
    const { Stop = [], SessionStart = [] } = before.hooks ?? {};
    const after = registerHooks(text, claude.hooks);
    expect(JSON.parse(after)).toEqual({
      ...before,
      hooks: { ...before.hooks, SessionStart: [...SessionStart, ...group(30)], Stop: [...Stop, ...group(330)] },
    });
    expect(keepsEveryCharacter(text, after)).toBe(true);
    expect(registerHooks(after, claude.hooks)).toBe(after);
  });
  fc.assert(property, { seed: 15 });
});
