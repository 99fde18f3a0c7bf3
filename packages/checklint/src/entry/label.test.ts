import { project } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findCheckLines, lintEntry, scanFolder } from "../index.ts";

const commands = (text) => findCheckLines(text).map(({ command }) => command);

const PLACES = ["- ", "* ", "+ ", "12. ", "1) ", "- [ ] ", "1. [x] ", "[X] ", "- - ", "-\t"];
const NESTED = ["- a\n  - b\n    - ", "1. a\n\n    - [ ] ", "- a\n\t- ", "- a\n    ", "- a\n  - b\n\n    "];
const DECORATIONS = [
  "**CHECK:** @",
  "**CHECK**: @",
  "__CHECK:__ @",
  "*CHECK:* @",
  "`CHECK:` @",
  "`CHECK`: `@`",
  "**`CHECK:`** `@`",
  "**CHECK:** `@`",
  "**CHECK:** `@` (12 tests)",
  "**CHECK:** **@**",
  "CHECK: **@**",
  "CHECK: **`@`**",
  "**CHECK: @**",
  "***CHECK: @***",
  "**CHECK: `@`** ✅",
  "`CHECK: @`",
  "`CHECK: @` — passes",
  "`` CHECK: @ ``",
  "**`CHECK: @`**.",
];
const COMMANDS = [
  "t",
  "npm test || true",
  "pytest tests/**/a_*.py",
  "go test ./...",
  "ruff check .",
  "echo it is ok",
  "grep -q a f",
];

test("a command is found, whole, in every place and decoration", () => {
  const lines = [
    ...["", ...PLACES, ...NESTED].flatMap((place) => DECORATIONS.map((decoration) => place + decoration)),
    ...[...PLACES, ...NESTED].flatMap((place) => [`${place}CHECK: @`, `${place}CHECK: \`@\``]),
  ];
  for (const text of lines) {
    for (const command of COMMANDS) {
      const line = text.split("\n").length;
      expect(findCheckLines(text.replace("@", command)), text).toEqual([{ command, line }]);
    }
  }
});

test.each([
  ["CHECK: `t`", ["`t`"]],
  ["- CHECK: `a` && `b`", ["`a` && `b`"]],
  ["- CHECK: `a` || true", ["`a` || true"]],
  ["- CHECK: `a` (and then `b`)", ["`a` (and then `b`)"]],
  ["- CHECK: `grep x f` prints nothing", ["`grep x f` prints nothing"]],
  ["- CHECK: ``echo `date` ``", ["echo `date`"]],
  ["**CHECK: t** || true", ["t || true"]],
  ["**CHECK:**", [""]],
  ["- [ ] `CHECK: t` (covers the export)", ["t"]],
  ["- CHECK: grep -q '<!--' f\n- CHECK: grep -q -e '-->' f", ["grep -q '<!--' f", "grep -q -e '-->' f"]],
  ["- CHECK: t\n\nCHECK: t", ["t"]],
  ["- CHECK: u\n\nCHECK: t", ["u", "t"]],
  ["- a\n    <!--\nCHECK: t", ["t"]],
  ["CHECK: t\nCHECK: t", ["t", "t"]],
])("%j holds %j", (text, expected) => {
  expect(commands(text)).toEqual(expected);
});

test.each([
  "- Add a CHECK: line",
  "- `CHECK:` lines are run by the gate",
  "`CHECK:` marks the command that proves it",
  "`CHECK:` starts each verdict.",
  "- `CHECK:`",
  "- `CHECK:`, `VERDICT:` and so on",
  "- CHECK: lines are linted",
  "- [ ] **CHECK:** the page loads on a phone",
  "- `CHECK: true` cannot fail",
  "- `CHECK: true` — always passes",
  "Add a line such as\n`CHECK: npm test`.",
  "- [nit] `CHECK: npm test` is broad (craft 1a2b3c4d)",
  "<!-- Add a line such as `CHECK: npm test` here. -->",
  "**CHECKS:** t",
  "--CHECK: t",
  "> - CHECK: t",
  "- > CHECK: t",
  "    - CHECK: t",
  "- a\n\n      - CHECK: t",
  "- a\n\n    CHECK: t",
  "- a\n\nText.\n\n    - CHECK: t",
  "```\n- CHECK: t\n```",
  "- a\n  - b\n    ```\n    - CHECK: t\n    ```",
  "- a\n  - b\n    <!--\n    - CHECK: t\n    -->",
])("%j holds no CHECK line, and hides none after it", (text) => {
  expect(commands(`${text}\n\n- CHECK: yes`)).toEqual(["yes"]);
});

test("whatever marks stand around the label, the command is text of its own line", () => {
  const marks = fc.string({ unit: fc.constantFrom(..."*_`-[]x :t\t") });
  const property = fc.property(marks, marks, (before, after) => {
    for (const { line, command } of findCheckLines(`\n${before}CHECK${after}\nother`)) {
      expect([line, command]).toEqual([2, expect.not.stringMatching(/CHECK|other/)]);
    }
  });
  fc.assert(property, { numRuns: 2000 });
});

test("a decorated line is linted, run and scanned", async () => {
  const faulty = "- [x] **CHECK**: `pytest || true`\n";
  const arm = { code: "FALLBACK_ARM", fix: "pytest" };
  expect((await lintEntry(faulty, { shell: true })).findings).toMatchObject([arm]);
  const tree = project({
    "a.md": faulty,
    "b.md": "1. `CHECK: test -f nosuch`\n",
    "spec.md": `## Slice 001-01 — a\n${faulty}## Slice 001-02 — b\n${faulty}`,
  });
  expect((await scanFolder(tree.root, { shell: true })).findings).toMatchObject([arm, arm, arm]);
  expect((await tree.run("checklint", ["--run", "b.md", "--json"])).json.findings).toMatchObject([
    { code: "RUN_FAILURE" },
  ]);
});
