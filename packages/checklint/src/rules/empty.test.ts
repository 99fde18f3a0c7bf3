import { expect, test } from "vitest";
import { lintEntry } from "../index.ts";

test.each(["CHECK:", "CHECK:  \t\n", "CHECK:\npytest\n", "CHECK: # later"])("%j", async (text) => {
  expect((await lintEntry(text)).findings).toMatchObject([{ code: "EMPTY", line: 1 }]);
});
