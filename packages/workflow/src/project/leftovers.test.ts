import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { exec, isRunning, project, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { filesWith } from "../workflow.fixture.ts";

/** Loaded before the command, it sends the process a signal just after a call that makes something. */
const SIGNAL_AFTER = `
const [builtIn, name, pattern] = process.env.SIGNAL_AFTER.split(" ");
const owner = require(builtIn);
const original = owner[name];
owner[name] = (...args) => {
  const result = original(...args);
  if (!String(args[0]).includes(pattern)) return result;
  if (result?.pid) require("node:fs").writeFileSync(process.env.PID_FILE, String(result.pid));
  process.kill(process.pid, "SIGTERM");
  return result;
};
require("node:module").syncBuiltinESMExports();`;

async function interrupted(p, call, command, args) {
  const aside = project({ "signal.cjs": SIGNAL_AFTER, "tmp/.keep": "" });
  const env = { SIGNAL_AFTER: call, TMPDIR: aside.path("tmp"), PID_FILE: aside.path("pid") };
  const argv = ["--require", aside.path("signal.cjs"), join(ROOT, "bin", command), ...args];
  const { code } = await exec(process.execPath, argv, { cwd: p.root, env });
  expect(code, "the signal ends it").toBeUndefined();
  return aside;
}

const hidden = (p) => Object.keys(p.snapshot()).filter((path) => /\.(lock|break|tmp)$/.test(path));
const deadLock = () => ({ "docs/specs/.workflow.lock": `${spawnSync("true").pid} ${hostname()}` });

test.concurrent.each(["node:fs openSync .workflow.lock", "node:fs openSync .break", "node:fs writeFileSync .tmp"])(
  "a signal after %s leaves no file",
  async (call) => {
    const p = project(filesWith({}, deadLock()));
    await interrupted(p, call, "workflow", ["transition", "012-02", "DEFERRED"]);
    expect(hidden(p)).toEqual([]);
  },
);

test.concurrent("a signal as a child starts ends the child", async ({ expect }) => {
  const p = project({ "a.md": "CHECK: ./wait\n", wait: "#!/bin/sh\nexec sleep 20\n" });
  const aside = await interrupted(p, "node:child_process spawn wait", "checklint", ["--run", "a.md"]);
  await expect.poll(() => isRunning(Number(aside.read("pid"))), { timeout: 10_000 }).toBe(false);
});

test.concurrent("a signal as a temporary folder is made removes it", async () => {
  const p = project({ "a.md": "CHECK: test -f new\n" });
  p.git("init", "--quiet");
  p.commit();
  const args = ["--prove", "HEAD", "a.md"];
  const aside = await interrupted(p.write({ new: "" }), "node:fs mkdtempSync jig-", "checklint", args);
  expect(readdirSync(aside.path("tmp"))).toEqual([".keep"]);
});

test.concurrent.each([
  ["workflow transition 012-02 DEFERRED", {}],
  ["workflow status-board", deadLock()],
  ["wiki init", {}],
])("where no byte can be written, `%s` changes nothing", async (line, more) => {
  const p = project(filesWith({}, more));
  const before = p.snapshot();
  expect(await p.shell(`ulimit -f 0; ${line}`)).toMatchObject({ code: 2, stderr: expect.stringContaining("EFBIG") });
  expect(p.snapshot()).toEqual(before);
});
