import { expect, test } from "vitest";
import { lintEntry } from "../index.ts";

test("names the lines, and lints each of them too", async () => {
  expect((await lintEntry("CHECK: true\n\nCHECK: pytest\n")).findings).toMatchObject([
    { code: "TAUTOLOGY", line: 1 },
    { code: "MULTIPLE", line: 3, message: "2 CHECK lines (lines 1, 3), so no single verdict. Keep one." },
  ]);
});

test("a line inside a fence is no second one", async () => {
  expect((await lintEntry("~~~\nCHECK: true\n~~~\nCHECK: pytest\n")).findings).toEqual([]);
});
