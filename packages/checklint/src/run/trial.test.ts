import { isRunning, project } from "@jig/testing";
import { expect, test } from "vitest";
import { runEntry } from "../index.ts";
import { check } from "./run.fixture.ts";

const ARGS = '#!/bin/sh\nfor word in "$GREETING" "$@"; do echo "[$word]"; done\n';
const folder = project({
  args: ARGS,
  "plain.txt": "",
  "t/a.py": "",
  "t/b c.py": "",
  "t/.hidden.py": "",
  "t/deep/d1.py": "",
  "t/(x).py": "",
});

test.concurrent.each([
  `./args 'a b' "c'd" e\\ f '' 'x|y' "\\$HOME" end$ {} # comment`,
  "GREETING='good day' ./args A=1",
  "GREETING=~/x ./args ~ ~/plain.txt '~' a~ ~/t/a.*",
  "./args t/*.py t/*/*.py */ t/.h* ./t/?.py t/../t/a*",
  "./args t/[ab]*.py t/[!a]*.py t/deep/d[[:digit:]].py t/\\(* 't/b '*",
  "./args 't/*.py' t/\\*.py t/*.js t/a.py::test[1] none/* /dev/nul? t/[z-a]",
])("without a shell, %s gets the arguments that bash gives", async (command) => {
  const env = { HOME: folder.root, LC_ALL: "C" };
  const { runs } = await runEntry(`CHECK: ${command}`, { cwd: folder.root, env: { ...process.env, ...env } });
  expect(runs[0].output).toBe((await folder.shell(command, { env })).stdout.trimEnd());
});

test.concurrent("only --run executes, and only a clean line", async () => {
  const own = project({ mark: "#!/bin/sh\ntouch marked\n" });
  expect(await check(own, "./mark", [])).toMatchObject({ code: 0 });
  expect(await check(own, "./mark && ./mark", ["--run"])).toMatchObject({ code: 1, codes: ["METACHAR"], runs: [] });
  expect(await check(own, "./mark\nCHECK: ./mark", ["--run"])).toMatchObject({ code: 1, codes: ["MULTIPLE"] });
  expect(own.exists("marked")).toBe(false);
  expect(await check(own, "set -o pipefail; ./mark | cat", ["--run", "--shell"])).toMatchObject({
    code: 0,
    checked: { files: 1, commands: 1 },
  });
  expect(own.exists("marked")).toBe(true);
});

test.concurrent.each([
  ["no-such-program --all", false, "`no-such-program` could not start (not found)"],
  ["./plain.txt", false, "`./plain.txt` could not start (not executable)"],
  ["! no-such-program", false, "`no-such-program` could not start"],
  ["env CI=1 no-such-program", false, "no-such-program"],
  ["sh -c no-such-program", false, "no-such-program: not found"],
  ["./args && no-such-program", true, "no-such-program: command not found"],
  ["! no-such-program", true, "no-such-program: command not found"],
  ['test -z "$(no-such-program -l .)"', true, "no-such-program: command not found"],
  ["no-such-program | grep -q ok", true, "no-such-program: command not found"],
  ["! grep -q TODO gone.txt", false, "gone.txt: No such file"],
  ["./args && ! grep -r TODO t gone", true, "gone: No such file"],
  ["./plain.txt", true, "./plain.txt: Permission denied"],
])("%s (shell: %s) gets no verdict", async (command, shell, cause) => {
  expect(await runEntry(`CHECK: ${command}`, { cwd: folder.root, shell })).toMatchObject({
    status: "ungraded",
    ungraded: [{ code: "NOT_STARTED", cause: expect.stringContaining(cause) }],
  });
});

test.concurrent("a missing program is exit 2, by name", async () => {
  expect(await check(folder, "no-such-program", ["--run"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^checklint: could not grade — `no-such-program` could not start \(not found\)\. /),
  });
});

test.concurrent("a timeout ends the command's children too", async ({ expect }) => {
  const own = project({ slow: "#!/bin/sh\nsleep 600 &\necho $! > child\nwait\n" });
  expect(await check(own, "./slow", ["--run", "--timeout", "3"])).toMatchObject({ code: 2, codes: ["TIMEOUT"] });
  await expect.poll(() => isRunning(Number(own.read("child"))), { timeout: 20_000 }).toBe(false);
});

test.concurrent("a command cannot wait for input", async () => {
  expect(await check(folder, "! grep -q CHECK", ["--run"])).toMatchObject({ code: 0 });
});
