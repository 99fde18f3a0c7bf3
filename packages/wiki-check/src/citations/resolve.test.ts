import { truncateSync } from "node:fs";
import { project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { citing } from "./citations.fixture.ts";

const BOOT = `import os
from net import Server

PORT_FLOOR = 1024

# old_start() was here, with OLD_FLOOR.
def start():
    """Unlike begin(), it binds."""
    Server.bind(min(8, os.environ["APP_PORT"]), "SELECT COUNT(*)")
    raise HalfDone()
`;
const FILES = {
  "src/boot.py": BOOT,
  "src/my file.ts": "export const café = () => 1;\n",
  "app/User.php": "<?php\nclass User { protected $fillable = []; function role() { return Role::Admin; } }\n",
  "app/[id]/page.tsx": "export default function Page() { return <p>Hello</p>; }\n",
  "install.sh": "find_python() {\n  true\n}\n",
  "docker/php/a.ini": "",
  Dockerfile: "HEALTHCHECK CMD curl /up\n",
  artisan: "handle\n",
  "README.md": "# Boot\n",
  "guide.rst": "Boot\n",
  ".gitignore": "vendor/\n",
};

describe("a footnote that holds", () => {
  test.each([
    "`src/boot.py` — `start()` reads `PORT_FLOOR` and calls `Server.bind()`; `Dockerfile` — its\n    `HEALTHCHECK` line asks `/up`.",
    "`install.sh` — `find_python()`; `docker/php/` — its `anything()`; `docker/php` — too; `artisan` — `handle()`.",
    "`src/boot.py:7-10` — it; `src/boot.py:1` — it; `./src/boot.py#L1-L10` — it; `src/boot.py:1-2,4` — it.",
    "`src/boot.py` — `min(8)`, `HalfDone`, `APP_PORT`, `COUNT(*)` and `min(f(')'), 2)`.",
    "`app/User.php` — `$fillable`, `Role::Admin`, `$this->role()`, `User::class` and `App\\User`.",
    "`src/boot.py` — `GET login`, `--purge`, `/up`, `owner/repo`, `~/Library`, `max_body 25M`, `O(n)`, `a; b() — c`.",
    "`src/boot.py` — `login`, `auth.failed`, `package.json`, `x = gone()`, `*.py`, `8080`.",
    "`src/my file.ts` — `café()`; `app/[id]/page.tsx` - `Page()`; `src/boot.py::start` – it.",
    "`src/boot.py` — `start()` binds; `min()` caps it; `HalfDone` — an error.",
    "`src/boot.py` and `install.sh` — `start()` and `find_python()`.",
    "`src/boot.py` — `start()`, and `src/my file.ts` — `café()`.",
    "`src/boot.py` — `start()` mirrors `find_python()` in `install.sh`.",
    "`src/boot.py` — `start()`; the `install.sh` script has `find_python()`; `data/made.json` is written.",
    "`src/boot.py` —\n    `start()`;\n    `install.sh`\n    — `find_python()`.",
    "Vendor — [Title](https://vendor.example/a): `connect()` reads `conf/vendor.ini`; `close()` ends it.",
    "`src/boot.py` — `start()`; [Title](https://vendor.example/a) has `connect()`.",
    "`owner/repo` — [Title](https://vendor.example/a): summary",
    "[`lib/theirs.py`](https://vendor.example/a) — `connect()`",
    "`README.md` — the steps; `install.sh` — runs them.",
    "`python src/gone.py` — prints it; `ruff` — `gone()`; `src/*.rs` — all; `pages/<id>.html` — each; `artisan` — it.",
    "[The code](../../../src/boot.py#L7-L10) — `start()`",
    "`src/boot.py` — `start()` writes `file(s)` in `log(n)`, with `rgb(1, 2, 3)`, `var(--x)` and `f(x)`.",
    "`src/boot.py` — `start()` allows `Bash(git:*)` from `fe80::abcd`, styles `a::before` and runs `test_a.py::test_b`.",
    "`src/boot.py` — `start()` answers `GET` with `None`, and reads the `Makefile`.",
    "`src/boot.py` — `start()` never calls `eval()`, `exec()` or `system()`, and is called by `main()`.",
    "`src/boot.py` — `start()` uses `min()` instead of `max()`, with no `RETRY_LIMIT`.",
    "`src/boot.py` — `await start()` calls `.bind()`, and raises `new HalfDone()`.",
    "`src/boot.py` — `COUNT()`, which is SQL in a string.",
    "`src/boot.py` — `start()` hands it to httpcore's `ConnectionPool`, and to the caller's `close()`.",
    "`src/boot.py` — `start()` relies on `quote()` from the standard library and `Retry` in urllib3.",
    "`src/boot.py` — `start()` relies on `net`'s `listen()`, and on `accept()` from `net`.",
    "`src/boot.py` — `start()` leads to `open()`, `read()` and `close()` in `src/net.py`.",
    "`src/boot.py` — `start()` hands over to `src/net.py`, where `listen()` blocks.",
    "`src/boot.py` — `start()` needs `listen()`, which is defined in the `net` module, and `POOL_SIZE` (set elsewhere).",
    "`src/boot.py` — `start()` needs `listen()`, which `net.py` defines.",
    "`src/boot.py` — `start()` overrides `run()` of the base class, and its error is caught by `main()`.",
  ])("%s", async (footnote) => {
    expect(await (await citing(footnote, FILES)).messages()).toEqual([]);
  });
});

describe("a footnote that does not hold", () => {
  test.each([
    ["`src/gone.py` — `start()`", "CITED_PATH_MISSING"],
    ["`gone.sh` — it", "CITED_PATH_MISSING"],
    ["`Makefile` — it", "CITED_PATH_MISSING"],
    ["`docker/gone/` — it", "CITED_PATH_MISSING"],
    ["`install.sh/` — it", "CITED_PATH_MISSING"],
    ["`src/gone file.ts` — it", "CITED_PATH_MISSING"],
    ["`src/gone.py`", "CITED_PATH_MISSING"],
    ["See the top of `src/gone.py`.", "CITED_PATH_MISSING"],
    ["`install.sh` — it; `src/gone.py` — it", "CITED_PATH_MISSING"],
    ["`src/gone.py` — as [the vendor](https://vendor.example) asks", "CITED_PATH_MISSING"],
    ["[The code](../../../src/gone.py)", "CITED_PATH_MISSING"],
    ["`src/boot.py:7-11` — it", "CITED_LINES_MISSING"],
    ["`src/boot.py:9-7` — it", "CITED_LINES_MISSING"],
    ["`src/boot.py:0` — it", "CITED_LINES_MISSING"],
    ["`src/boot.py` — `stop()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `star()`, part of a name", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `old_start()`, in a comment", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `begin()`, in a string", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `Server.close()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `POST()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `max(8)`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `start()` binds; `stop()` writes `out.json`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `start()`; `install.sh` — `start()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py`: `stop()`", "CITED_SYMBOL_MISSING"],
    ["`stop()` in `src/boot.py`", "CITED_SYMBOL_MISSING"],
    ["`app/User.php` — `Role::Guest`", "CITED_SYMBOL_MISSING"],
    ["`app/[id]/page.tsx` — `Hello()`, in an element's text", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — the server's `stop()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `Server`'s `stop()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `stop()` in `Server`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — it calls `stop()` in turn", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `stop()` in the same module", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — it reads `app.json` with `load()`", "CITED_SYMBOL_MISSING"],
    ["`README.md` — the steps", "CITED_DOCUMENT"],
    ["`src/boot.py` — `await stop()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `new Client(1)`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — `.close()`", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — it has no `eval()`, and `stop()` ends it", "CITED_SYMBOL_MISSING"],
    ["`src/boot.py` — it does not retry `stop()`", "CITED_SYMBOL_MISSING"],
    ["[The guide](../../../guide.rst)", "CITED_DOCUMENT"],
    ["`README.md`", "CITED_DOCUMENT"],
    ["`../../outside.py` — `start()`", "CITED_OUTSIDE"],
    ["`src/../../outside.py` — it", "CITED_OUTSIDE"],
    ["`/srv/outside.py` — it", "CITED_OUTSIDE"],
    ["[The code](../../../../outside.py)", "CITED_OUTSIDE"],
  ])("%s", async (footnote, code) => {
    const { findings, status } = await (await citing(footnote, FILES)).check();
    expect(findings).toMatchObject([{ code, severity: "error", file: "docs/wiki/pages/boot.md", line: 8 }]);
    expect(status).toBe("findings");
  });

  test.each(["PORT_CEILING", "WholeDone", "$guarded", "OLD_FLOOR", "SUM(total)"])(
    "`%s` is only a warning",
    async (name) => {
      const { findings, status } = await (await citing(`\`src/boot.py\` — it\n    reads \`${name}\``, FILES)).check();
      expect(findings).toMatchObject([{ code: "CITED_NAME_MISSING", severity: "warning", line: 9 }]);
      expect(status).toBe("clean");
    },
  );
});

test.each([false, true])("what git ignores is counted and never a problem (in git: %s)", async (isInGit) => {
  const footnote =
    "`vendor/here.php:90` — `gone()`; `vendor/gone.php` — it; `node_modules/a/README.md` — it; `artisan` — it";
  const wiki = await citing(footnote, { ...FILES, "vendor/here.php": "<?php\n" });
  if (isInGit) wiki.startGit();
  expect(await wiki.check()).toMatchObject({ findings: [], checked: { citations: 1, "uncheckable citations": 3 } });
});

test("a link is followed inside the project, and refused where it leaves", async () => {
  const outside = project({ "secret.py": "def start(): pass\n" });
  const wiki = await citing("`in.py` — `start()`; `out.py` — `start()`; `out/secret.py` — it; `out/no.py` — it", FILES);
  wiki.link("in.py", "src/boot.py").link("out.py", outside.path("secret.py")).link("out", outside.root);
  expect(await wiki.codes()).toEqual(["CITED_OUTSIDE", "CITED_OUTSIDE", "CITED_OUTSIDE"]);
});

test("a cited file past the size limit is not graded", async () => {
  const wiki = await citing("`data.bin` — it", { "data.bin": "" });
  truncateSync(wiki.path("data.bin"), 65 * 1024 * 1024);
  expect(await wiki.check()).toMatchObject({
    status: "ungraded",
    ungraded: [{ code: "UNREADABLE", file: "data.bin" }],
  });
});

describe("suggestions", () => {
  test("follow renames, committed or not", async () => {
    const wiki = await citing("`src/boot.py` — `start()`; `docker/php/` — it", { ...FILES, "docker/php/a.ini": "a=1" });
    wiki.startGit();
    wiki.git("mv", "src/boot.py", "src/begin.py");
    wiki.git("mv", "docker/php", "docker/fpm");
    wiki.commit();
    wiki.remove("src/begin.py");
    wiki.write({ "lib/launch.py": BOOT });
    expect(await wiki.messages()).toEqual([
      "[^a] cites docker/php/, which does not exist; git shows it renamed to docker/fpm/",
      "[^a] cites src/boot.py, which does not exist; git shows it renamed to lib/launch.py",
    ]);
  });

  test.each([
    ["`boot.py` — it", "write src/boot.py if that is meant"],
    ["`src/bot.py` — it", "write src/boot.py if that is meant"],
    ["`src/boot.py` — `strat()`", "write `start` if that is meant"],
    ["`src/boot.py` — `stop()`", "it is defined in src/stop.py"],
    ["`src/boot.py` — `_stop()`", "write `stop` in src/stop.py if that is meant"],
    ["`src/boot.py` — `vanish()`", "correct the name, or the sentences that rest on it"],
  ])("%s", async (footnote, remedy) => {
    const others = { "src/calls.py": "stop()\nvanish()\n", "src/stop.py": "def stop(): pass\n" };
    const messages = await (await citing(footnote, { ...FILES, ...others })).messages();
    expect(messages.map((message) => message.split("; ")[1])).toEqual([remedy]);
  });
});
