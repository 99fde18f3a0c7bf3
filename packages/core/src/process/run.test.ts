import { isRunning, project } from "@jig/testing";
import { expect, test } from "vitest";
import { runProcess } from "./run.ts";

const sh = (script, options = {}) =>
  runProcess("sh", ["-c", script], { cwd: project().root, timeoutMs: 60_000, ...options });

test("gives the exit code and both streams", async () => {
  const result = await sh("cat; echo err >&2; exit 3", { input: "in" });
  expect({ ...result, stdout: `${result.stdout}`, stderr: `${result.stderr}` }).toEqual({
    kind: "exited",
    code: 3,
    stdout: "in",
    stderr: "err\n",
  });
});

test("a question on stdin gets no answer and no wait", async () => {
  expect(await sh("read answer")).toMatchObject({ kind: "exited", code: 1 });
});

test("tells a missing program from one that is not executable, and both from a signal", async () => {
  const options = { cwd: project({ plain: "text" }).root, timeoutMs: 60_000 };
  expect(await runProcess("no-such-program", [], options)).toMatchObject({ kind: "not-started", reason: "not found" });
  expect(await runProcess("./plain", [], options)).toMatchObject({ kind: "not-started", reason: "not executable" });
  expect(await sh("kill -TERM $$")).toMatchObject({ kind: "signalled", signal: "SIGTERM" });
});

test.each([
  ["a timeout", "sleep 300 & echo $!; wait", 1500, "timed-out"],
  ["an ordinary exit", "sleep 300 & echo $!", 60_000, "exited"],
])("%s ends the program's children", async (_, script, timeoutMs, kind) => {
  const result = await sh(script, { timeoutMs });
  expect(result.kind).toBe(kind);
  expect(Number(result.stdout)).toBeGreaterThan(0);
  await expect.poll(() => isRunning(Number(result.stdout))).toBe(false);
});

test("a daemon that keeps the pipes open does not hold up the result", async () => {
  const script = `const child = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "inherit" }); child.unref(); console.log(child.pid)`;
  const result = await runProcess(process.execPath, ["-e", script], { cwd: project().root, timeoutMs: 60_000 });
  process.kill(Number(result.stdout));
  expect(result).toMatchObject({ kind: "exited", code: 0 });
});

test("keeps only the end of 600 MB when asked to, and refuses to keep it all", async () => {
  const script = "head -c 600000000 /dev/zero; printf end";
  expect((await sh(script, { tailBytes: 5 })).stdout.toString()).toBe("\0\0end");
  expect((await sh(script)).kind).toBe("too-much-output");
});
