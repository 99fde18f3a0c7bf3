import { availableParallelism } from "node:os";
import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { startSieve } from "./sieve.ts";

const FAULTY = "CHECK: true\n";
const KINDS = {
  "plain.md": "No check here.\n",
  "check.md": FAULTY,
  "wide.md": Buffer.from(`\ufeff${FAULTY}`, "utf16le"),
  "long.md": `${"x".repeat(300_000)}\n${FAULTY}`,
  "binary.png": "\0",
};

test("it rules out only plain text with no CHECK line, and nothing where there is no core for it", async () => {
  const names = [...Object.keys(KINDS), "missing", ""];
  const sieve = startSieve(project(KINDS).root, [...names, ...Array(5000).fill("")]);
  // The first file is the last that it reads.
  await expect.poll(() => sieve.hasRuledOut(0), { timeout: 60_000 }).toBe(availableParallelism() > 1);
  sieve.stop();
  expect(names.filter((_, index) => index > 0 && sieve.hasRuledOut(index))).toEqual([]);
});

test("a scan of a large tree counts every file", async () => {
  const files = Array.from({ length: 6000 }, (_, n) => [`${n % 60}/${n}.md`, n % 100 === 7 ? FAULTY : "Text.\n"]);
  const { json } = await project({ ...Object.fromEntries(files), ...KINDS }).run("checklint", [
    "--scan",
    ".",
    "--json",
  ]);
  expect([json.checked.files, json.scan]).toEqual([6004, { withCheck: 63, clean: 0, faulty: 63, skipped: 1 }]);
});
