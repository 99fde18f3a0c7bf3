import { project } from "@jig/testing";
import { format } from "prettier";
import { expect, test } from "vitest";
import { checkBoard, findProject, writeBoard } from "../index.ts";
import { codes, filesWith, SLICE, sliceText, SPEC } from "../workflow.fixture.ts";

const BOARD = "docs/specs/README.md";
const HEADER = "| Spec | Slice | Status | Notes |\n|------|-------|--------|-------|\n";
const LINK = "[012-invoices](012-invoices/spec.md)";

test("a preamble, notes, blockquotes, other sections and CRLF are all kept", async () => {
  const board = (rows, deferred) =>
    `# Board\n\n> Mine.\n\n${HEADER}${rows}\n\n> Below the table.\n\n## Deferred slices\n\n> In my words.\n\n| Spec | Slice | Resolution trigger |\n|------|-------|--------------------|\n${deferred}\n## Richer-skill selection audit\n\n- **0** passes\n`.replaceAll(
      "\n",
      "\r\n",
    );
  const p = project(
    filesWith(
      { status: "DEFERRED", matter: "kind: spike", body: "\n**Resolution trigger:** a | b\n" },
      {
        [`${SPEC}/slice-01-a.md`]: sliceText({ id: "012-01", status: "DONE" }),
        [BOARD]: board(
          `| ${LINK} | 012-01 — old name | DRAFT | by hand | twice |\n| ${LINK} | 012-02 — csv | DRAFT | second |`,
          "",
        ),
      },
    ),
  );
  expect(await p.run("workflow", ["check-board"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`${BOARD}:7`),
  });
  expect((await p.run("workflow", ["status-board", ".", "--force"])).code).toBe(0);
  expect(p.read(BOARD)).toBe(
    board(
      `| ${LINK} | 012-01 — csv | **DONE** | by hand &#124; twice |\n| ${LINK} | 🔬 012-02 — csv | DEFERRED | second |`,
      `| ${LINK} | 🔬 012-02 — csv | a &#124; b |\n`,
    ),
  );
  expect(p.read(`${SPEC}/spec.md`)).toContain("status: DONE");
  expect(await p.run("workflow", ["check-board", "."])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^spec board: clean\n/),
  });
});

test("a note whose slice is gone is kept, once", async () => {
  const p = project(filesWith({}, { [BOARD]: `${HEADER}| ${LINK} | 012-09 — gone | DRAFT | precious |\n` }));
  expect(codes(await writeBoard(findProject(p.root)), "warning")).toEqual(["NOTE_ORPHANED"]);
  expect((await writeBoard(findProject(p.root))).written).toEqual([]);
  expect(p.read(BOARD)).toContain("## Notes without a slice\n\n- 012-invoices, 012-09 — gone: precious\n");
});

test("a board is begun, shows claims and blocks, stays clean under Prettier, and sheds an empty section", async () => {
  const p = project(filesWith({ matter: `claimed_by: ${"b".repeat(31)}\nblocked_by: a vendor` }));
  const found = findProject(p.root);
  expect(codes(checkBoard(found))).toEqual(["BOARD_OUTDATED"]);
  await writeBoard(found);
  expect(p.read(BOARD)).toMatch(/IN_PROGRESS \(b{27}…\)[^]*## Blocked slices[^]*\| a vendor \|/);
  p.write({ [BOARD]: await format(p.read(BOARD), { parser: "markdown" }) });
  expect(codes(checkBoard(found))).toEqual([]);
  p.write({ [SLICE]: sliceText(), "docs/specs/012-twin/spec.md": "# Twin\n" });
  await writeBoard(found);
  expect(p.read(BOARD)).not.toContain("Blocked");
  expect(codes(checkBoard(found))).toEqual(["DUPLICATE_NUMBER"]);
});
