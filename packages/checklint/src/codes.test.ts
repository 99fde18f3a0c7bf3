import { readdirSync, readFileSync } from "node:fs";
import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { CODES, fileNameOf, meansCannotFail } from "./codes.ts";
import { lintEntry } from "./index.ts";

const here = (path) => new URL(path, import.meta.url);
const RULES = CODES.filter(({ kind }) => kind !== "ungraded").map(({ code }) => code);
const NEED_A_RUN = ["RUN_FAILURE", "NO_TESTS_RAN", "VACUOUS"];

test("each rule has a file, a test and a page of one name, and there are no others", () => {
  const sources = RULES.map(fileNameOf).flatMap((name) => [`${name}.test.ts`, `${name}.ts`]);
  expect(readdirSync(here("rules")).sort()).toEqual(sources.sort());
  expect(
    readdirSync(here("../assets"))
      .filter((name) => name !== "rubric.md")
      .sort(),
  ).toEqual(CODES.map(({ code }) => `${fileNameOf(code)}.md`).sort());
});

test.each(CODES)("the page of $code is headed by its code, and its examples are what it says", async ({ code }) => {
  const page = readFileSync(here(`../assets/${fileNameOf(code)}.md`), "utf8");
  expect(page.split("\n")[0]).toBe(`# ${code}`);
  const sections = [...page.matchAll(/^## (Reported|Not reported)(.*)\n\n```text\n([^]*?)```/gm)];
  const isStatic = RULES.includes(code) && !NEED_A_RUN.includes(code);
  expect(new Set(sections.map(([, verdict]) => verdict)).size).toBe(isStatic ? 2 : 0);

  const { root: cwd } = project();
  for (const [, verdict, mode, examples] of sections) {
    const entries = code === "MULTIPLE" ? [examples] : examples.trimEnd().split("\n");
    for (const entry of entries) {
      const options = { cwd, shell: mode.includes("--shell"), strict: mode.includes("--strict") };
      const codes = (await lintEntry(entry, options)).findings.map((finding) => finding.code);
      if (verdict === "Reported") expect(codes, entry).toContain(code);
      else expect(codes, entry).toEqual([]);
    }
  }
});

test("only the codes about a lost or constant status mean that a line cannot fail", () => {
  expect(RULES.filter(meansCannotFail)).toEqual(["FALLBACK_ARM", "MASKED_FAILURE", "FORCED_EXIT", "TAUTOLOGY"]);
});
