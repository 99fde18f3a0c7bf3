import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { runEntry } from "../index.ts";

const folder = project({
  noisy: "#!/bin/sh\nseq 200000\nsleep 0.2\nprintf '\\033[31mit broke\\033[0m\\n' >&2\nexit 3\n",
  crash: "#!/bin/sh\nkill -SEGV $$\n",
  own127: "#!/bin/sh\nexit 127\n",
});
const run = (command) => runEntry(`CHECK: ${command}`, { cwd: folder.root });

test("the message has the code and the end of the output", async () => {
  const { status, findings, runs } = await run("./noisy");
  expect(status).toBe("findings");
  expect(findings).toMatchObject([{ code: "RUN_FAILURE", line: 1 }]);
  expect(findings[0].message).toMatch(/^`\.\/noisy` exited 3\. Its output ends:\n(\d+\n){18}200000\nit broke$/);
  expect(runs).toMatchObject([{ command: "./noisy", where: "here", exitCode: 3 }]);
});

test("a script's own failure is shown, and not pushed out by its stack", async () => {
  folder.write({
    "deep.js":
      'Error.stackTraceLimit = 50; (function f(n) { n ? f(n - 1) : require("assert").fail("41 is not 42"); })(50);',
  });
  expect((await run("node deep.js")).findings[0].message).toContain("AssertionError [ERR_ASSERTION]: 41 is not 42");
});

test.each([
  [
    "a coverage report",
    "____ coverage: platform linux ____\nTOTAL 80%\nFAIL Required test coverage of 90% not reached.",
  ],
  ["a list of places", "Invalid:\n  at src/a.ts:1 no name\n  at src/b.ts:2 no id"],
])("%s is no test's failure and no stack, and is shown whole", async (_, text) => {
  const { root } = project({ "out.txt": `${text}\n`, fails: "#!/bin/sh\ncat out.txt\nexit 1\n" });
  const { findings } = await runEntry("CHECK: ./fails", { cwd: root });
  expect(findings[0].message).toBe(`\`./fails\` exited 1. Its output ends:\n${text}`);
});

test.each([
  ["./crash", "`./crash` was ended by SIGSEGV and printed nothing."],
  ["./own127", "`./own127` exited 127 and printed nothing."],
  ["! test -f crash", "`! test -f crash` exited 1 and printed nothing."],
])("%s is a failure", async (command, message) => {
  expect((await run(command)).findings).toMatchObject([{ code: "RUN_FAILURE", message }]);
});
