import { project, repository } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkBoard, findProject, writeBoard } from "../index.ts";
import { parseSlices } from "../specs/slice.ts";
import { codes, filesWith, SLICE, sliceText, SPEC } from "../workflow.fixture.ts";
import { renderBoard } from "./render.ts";

const BOARD = "docs/specs/README.md";
const LINK = "[012-invoices](012-invoices/spec.md)";
const NAMES = `| ${LINK} | 012-02 — csv`;
const HEADER = "| Spec | Slice | Status | Notes |\n|------|-------|--------|-------|\n";
const DEFERRED = "## Deferred slices\n\n> Mine.\n\n";

const render = (text, status = "DONE") => renderBoard(text, parseSlices(SLICE, sliceText({ status }))).text;

test.each([
  [
    "an added column",
    `| Spec | Slice | Status | Owner | Notes |\n|---|---|:-:|---|---|\n${NAMES} | @ | infra | keep |\n`,
  ],
  [
    "reordered columns",
    `| Notes | Status | Slice | Spec |\n|---|---|---|---|\n| keep | @ | 012-02 — csv | ${LINK} |\n`,
  ],
  ["renamed columns", `| Spec | Slice | State | Why | Why |\n|---|---|---|---|---|\n${NAMES} | @ | a | b |\n`],
  ["a cell beyond the columns", `| Spec | Slice | Status |\n|---|---|---|\n${NAMES} | @ | keep |\n`],
  ["an example of a conflict", `~~~\n<<<<<<< a\nx\n=======\ny\n>>>>>>> b\n~~~\n\n${HEADER}${NAMES} | @ |  |\n`],
  ["a row by hand", `${HEADER}${NAMES} | @ |  |\n| later | search | an idea |  |\n`],
  [
    "tables of the user's",
    `| Spec | Slice |\n|-|-|\n| a | b |\n\n${HEADER}${NAMES} | @ |  |\n\n| Doc | Who |\n|-|-|\n| ${LINK} | me |\n`,
  ],
  ["blank lines, and no last one", `\n\n# Board\n\n\n## All\n${HEADER}${NAMES} | @ |  |\n\n\n\n## Mine\ntext`],
])("only the status changes in a board with %s", (_, board) => {
  expect(render(board.replace("@", "DRAFT"))).toBe(board.replace("@", "**DONE**"));
});

test("a listing keeps its place, its text and its added columns, and they outlive its rows", () => {
  const table = `| Spec | Slice | Resolution trigger | Owner |\n|---|---|---|---|\n${NAMES} | typed here | infra |\n\n`;
  const board = `${HEADER}${NAMES} | DEFERRED |  |\n\n## Mine\n\n${DEFERRED}${table}Below.\n`;
  expect(render(board, "DEFERRED")).toBe(board);
  const after = render(board);
  expect(after).toContain(`## Mine\n\n${DEFERRED}Below.\n`);
  expect(after).toContain("- 012-invoices, 012-02 — csv: owner: infra\n");
});

test("lines that do not change keep their line ends", async () => {
  const board = (status) => `# Board\r\n\nMine.\n\r\n${HEADER}${NAMES} | ${status} |  |\r\n`;
  const p = project(filesWith({}, { [BOARD]: board("DRAFT") }));
  await writeBoard(findProject(p.root));
  expect(p.read(BOARD)).toBe(board("IN_PROGRESS"));
});

test.each(["merge", "diff3"])("a conflict in the %s style is mended, with both sides' notes", async (style) => {
  const p = repository(filesWith({ status: "DRAFT" }));
  const found = findProject(p.root);
  await writeBoard(found);
  const start = p.commit();
  for (const [side, number, status] of [
    ["ours", "03", "DEFERRED"],
    ["theirs", "04", "ABANDONED"],
  ]) {
    p.git("switch", "--quiet", "--create", side, start);
    p.write({ [`${SPEC}/slice-${number}-a.md`]: sliceText({ id: `012-${number}`, status }) });
    await writeBoard(found);
    const noted = p
      .read(BOARD)
      .replace("DRAFT |  |", `DRAFT | ${side} |`)
      .replace(`${status} |  |`, `${status} | only ${side} |`);
    p.write({ [BOARD]: `${noted}\nA word of ${side}.\n` }).commit();
  }
  expect(() => p.git("-c", `merge.conflictStyle=${style}`, "merge", "ours")).toThrow();
  expect(codes(checkBoard(found))).toEqual(["BOARD_OUTDATED"]);

  expect((await writeBoard(found)).findings).toEqual([]);
  const board = p.read(BOARD);
  expect(board).toContain(
    `${HEADER}${NAMES} | DRAFT | theirs; ours |\n| ${LINK} | 012-03 — csv | DEFERRED | only ours |\n| ${LINK} | 012-04 — csv | ABANDONED | only theirs |\n\n`,
  );
  expect(board).toMatch(/## Deferred[^#]*012-03[^#]*A word of ours/);
  expect(board).toMatch(/## Abandoned[^#]*012-04[^#]*A word of theirs/);
  expect(board).not.toMatch(/^([<=>|])\1{6}/m);
  expect(codes(checkBoard(found))).toEqual([]);
});

test("whatever a board holds, each note survives, no marker does, and a second run changes nothing", () => {
  const pieces = [
    HEADER,
    `${NAMES} | DRAFT | @ |\n`,
    `| ${LINK} | 012-09 — gone | DRAFT | @ |\n`,
    "@\n",
    "\n",
    "## @\n",
    "## Deferred slices\n",
  ];
  const run = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((lines) => lines.join(""));
  const property = fc.property(
    run,
    run,
    run,
    run,
    fc.constantFrom("DONE", "DEFERRED"),
    (top, ours, theirs, end, status) => {
      let count = 0;
      const conflict = `<<<<<<< HEAD\n${ours}=======\n${theirs}>>>>>>> other\n`;
      const once = render(
        (top + conflict + end).replaceAll("@", () => `note-${count++}.`),
        status,
      );
      for (let number = 0; number < count; number++) expect(once).toContain(`note-${number}.`);
      expect(once).not.toMatch(/^[<=>]{7}/m);
      // A second main table counts as text, and after a merge it may come to stand below the first.
      const hasTwoTables = [ours, theirs].some((side) => (top + side + end).split(HEADER).length > 2);
      if (!hasTwoTables) expect(render(once, status)).toBe(once);
    },
  );
  fc.assert(property, { numRuns: 300 });
});
