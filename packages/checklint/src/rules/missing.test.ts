import { expect, test } from "vitest";
import { lintEntry } from "../index.ts";

test.each([
  ["```\nCHECK: t\n```", 2, "is inside a code fence"],
  ["    CHECK: t", 1, "is indented, which makes it a code block"],
  ["> CHECK: t", 1, "is inside a quote"],
  ["<!--\nCHECK: t\n-->", 2, "is inside an HTML comment"],
  ["<!-- CHECK: t -->", 1, "is inside an HTML comment"],
  ["Done.\nCheck: t", 2, 'comes close, but begins "Check:"'],
  ["**Check:** t", 1, 'comes close, but begins "**Check:**"'],
  ["- Check: t\n```\nCHECK: u\n```", 1, 'comes close, but begins "- Check:"'],
  ["1. `CHECK: t` is what to write", 1, "reads as a sentence, not as a command"],
  ["## CHECK : t", 1, 'comes close, but begins "## CHECK :"'],
])("%j points at the near miss", async (text, line, reason) => {
  const message = `No CHECK line: line ${line} ${reason}. Write \`CHECK: <command>\` on a line of its own.`;
  expect((await lintEntry(text, { file: "a.md" })).findings).toEqual([
    { code: "MISSING", severity: "error", file: "a.md", line, message },
  ]);
});

test.each(["", "I checked: it works."])("%j has nothing to point at", async (text) => {
  expect((await lintEntry(text)).findings).toEqual([
    { code: "MISSING", severity: "error", message: "No CHECK line. Write `CHECK: <command>` on a line of its own." },
  ]);
});
