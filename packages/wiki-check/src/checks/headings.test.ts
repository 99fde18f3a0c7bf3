import { expect, test } from "vitest";
import { faultsIn } from "../wiki.fixture.ts";

test.each([
  ["## Is it safe?", "QUESTION_HEADING"],
  ["## **How it works**", "QUESTION_HEADING"],
  ["###### “WHY” it matters", "QUESTION_HEADING"],
  ["Whether to boil\n---", "QUESTION_HEADING"],
  ["> ## 安全吗？", "QUESTION_HEADING"],
  ["## “Is it safe?”", "QUESTION_HEADING"],
  ["## Safe to boil?!", "QUESTION_HEADING"],
  ["## Boiling details", "RATING_HEADING"],
  ["## This overview", "RATING_HEADING"],
  ["### _Our_ kettle", "POINTING_HEADING"],
])("%j is refused once, as %s", async (heading, code) => {
  expect(await faultsIn(heading)).toEqual([`1 ${code}`]);
});

test.each([
  "## Wholesale notes",
  "## Tea when cold",
  "## `which` and `note`",
  "## Operator `?`",
  "## The prompt “Sure?”",
  "# How it works",
  "```\n## How it works\n```",
])("%j passes", async (heading) => {
  expect(await faultsIn(heading)).toEqual([]);
});

test("wiki.toml can allow a word, and a rule that is off hides no other", async () => {
  const settings = '[words]\nallow = ["overview"]\n[checks]\nQUESTION_HEADING = "off"';
  expect(await faultsIn("## Overview\n## Why it matters", {}, settings)).toEqual(["2 RATING_HEADING"]);
});
