import { project } from "@jig/testing";
import { expect, test } from "vitest";

const ENTRY = "# Report\n\nCHECK: pytest || true\n";
const utf16 = Buffer.from(`\ufeff${ENTRY}`, "utf16le");

const folder = project({
  "good.md": "CHECK: pytest -q\n",
  "-bad.md": ENTRY,
  "weak.md": "CHECK: jest --passWithNoTests\n",
  "fails.md": "CHECK: sh fails.sh\n",
  "fails.sh": "echo one; echo '::error::two'; exit 4",
  "nul.md": "CHECK: t\0",
  "long.md": `CHECK: t ${"a".repeat(40_000)}`,
  "many.md": `CHECK: t${" || true".repeat(1500)}`,
  "folder/a": "",
});
const checklint = (...args) => folder.run("checklint", args);

test.concurrent("a clean entry says what was checked", async () => {
  expect(await checklint("good.md")).toEqual({ code: 0, stdout: "checklint: clean (checked 1 file)\n", stderr: "" });
});

test.concurrent("findings are lines, with their fix once", async () => {
  const { code, stdout } = await checklint("--", folder.path("good.md"), "-bad.md");
  expect(stdout.split("\n")).toEqual([
    "-bad.md:3: error FALLBACK_ARM `|| true` forces success, so a failure of `pytest` is lost.",
    expect.stringMatching(/^-bad\.md:3: error METACHAR /),
    "  fix: pytest",
    "checklint: 2 errors (checked 2 files)",
    "",
  ]);
  expect(code).toBe(1);
});

test.concurrent("a command's output is set off from ours", async () => {
  expect((await checklint("--run", "fails.md")).stdout).toBe(
    "fails.md:1: error RUN_FAILURE `sh fails.sh` exited 4. Its output ends:\n  | one\n  | ::error::two\n" +
      "checklint: 1 error (checked 1 file, 1 command)\n",
  );
});

test.concurrent("a warning is exit 0", async () => {
  expect(await checklint("weak.md")).toMatchObject({ code: 0, stdout: expect.stringContaining("warning WEAK_CHECK") });
});

test.concurrent("how a file is saved changes nothing", async () => {
  const variants = {
    bom: `\ufeff${ENTRY}`,
    crlf: ENTRY.replaceAll("\n", "\r\n"),
    spaces: ENTRY.replaceAll("\n", "  \n"),
    unended: ENTRY.trimEnd(),
    little: utf16,
    big: Buffer.from(utf16).swap16(),
  };
  const args = ["--shell", "--json", ...Object.keys(variants), "-"];
  const { json } = await project(variants).run("checklint", args, { input: utf16 });
  const files = ["<stdin>", ...Object.keys(variants).sort()];
  expect(json.findings).toMatchObject(files.map((file) => ({ file, code: "FALLBACK_ARM", line: 3, fix: "pytest" })));
});

test.concurrent.each([
  ["absent.md", "UNREADABLE", "cannot read absent.md: no such file"],
  ["folder", "UNREADABLE", "cannot read folder: it is a folder"],
  ["nul.md", "UNREADABLE", "cannot read nul.md: it is not text"],
  ["many.md", "TOO_LARGE", "the CHECK line has more than 2000 words and commands"],
  ["long.md", "TOO_LARGE", "the CHECK line is longer than 32768 characters"],
])("%s gets no verdict", async (file, code, cause) => {
  const result = await checklint("--json", file, "good.md");
  expect(result.json).toMatchObject({ status: "ungraded", findings: [], ungraded: [{ code, cause, file }] });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(`checklint: could not grade — ${cause}. `) });
});

test.concurrent("a fault outranks what could not be graded, and both are named", async () => {
  const { code, stdout, stderr } = await checklint("absent.md", "./-bad.md");
  expect([code, stdout.includes("FALLBACK_ARM"), stderr.includes("absent.md")]).toEqual([1, true, true]);
});

test.concurrent.each([
  [[], "no entry given"],
  [["--rnu", "good.md"], "Did you mean --run?"],
  [["--timeout", "soon", "good.md"], "--timeout needs a positive number"],
  [["--scan", ".", "--run"], "--scan cannot go with --run"],
  [["--scan", ".", "good.md"], "--scan takes no entry"],
  [["--shell", "--strict", "good.md"], "--shell cannot go with --strict"],
  [["--carry", "a", "good.md"], "--carry needs --prove"],
  [["--explain", "TAUTOLGY"], "Did you mean TAUTOLOGY?"],
])("%j is misuse", async (args, words) => {
  expect(await checklint(...args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test.concurrent.each([
  ["", ["--strict"], "grep -Eq 'a|b' f", 1],
  ["strict: true", [], "grep -Eq 'a|b' f", 1],
  ["strict: true", ["--no-strict"], "grep -Eq 'a|b' f", 0],
  ["shell: true", [], "cd api && t", 0],
  ["shell: true", ["--no-shell"], "cd api && t", 1],
  ["timeout: 0.2", ["--run"], "node -e 'setInterval(Date, 1000)'", 2],
  ["shel: true", [], "t", 2],
])("with the settings %j and the flags %j, %s exits %i", async (settings, flags, line, code) => {
  const own = project({ ".jig/config.yaml": `checklint:\n  ${settings}\n`, "a.md": `CHECK: ${line}` });
  expect((await own.run("checklint", [...flags, "a.md"])).code).toBe(code);
});

test.concurrent.each([
  [["--help"], "Examples:"],
  [["--version"], "checklint 0."],
  [["--explain", "masked-failure"], "# MASKED_FAILURE\n"],
  [["--explain", "EMPTY", "--json"], '"page": "# EMPTY'],
  [["--format", "github", "weak.md"], "::warning file=weak.md,line=1,title=checklint WEAK_CHECK::"],
  [["--format", "sarif", "weak.md"], '"ruleId": "WEAK_CHECK"'],
  [["--format", "summary", "weak.md"], "top codes: WEAK_CHECK (1)"],
])("%j", async (args, words) => {
  expect(await checklint(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining(words) });
});
