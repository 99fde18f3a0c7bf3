import fc from "fast-check";
import { expect, test } from "vitest";
import { findCheckLines } from "./find.ts";

const commands = (text) => findCheckLines(text).map(({ command }) => command);

const HIDDEN = [
  "```\nCHECK: no\n```",
  "~~~sh\nCHECK: no\n~~~~~",
  "````md\n```\nCHECK: no\n```\nCHECK: no\n````",
  "```\n~~~\nCHECK: no\n``` not the end\n    ```\nCHECK: no\n```",
  "  ```\n  CHECK: no\n  ```",
  "1. ```sh\n   CHECK: no\n   ```",
  "```\n<!--\n```",
  "    CHECK: no",
  "\tCHECK: no",
  "> CHECK: no",
  "<!--\n\nCHECK: no\n```\n-->",
  "<!-- a --> <!--\nCHECK: no\n--> <!--\nCHECK: no\n-->",
  "Text <!-- and\nCHECK: no\n-->",
  "<!-- closed -->",
  "Write `<!--` to open one.",
  "A lone <!-- is text.",
  "```inline``` code",
  "See CHECK: no",
];

test.each(HIDDEN)("%j hides nothing but its own lines", (block) => {
  expect(commands(`${block}\nCHECK: yes`)).toEqual(["yes"]);
});

test.each([
  ["\ufeffCHECK: t", ["t"]],
  ["   CHECK:t  \r\n", ["t"]],
  ["a\rCHECK:\u00a0t\r", ["t"]],
  ["```\nCHECK: no", []],
  ["<!--\nCHECK: no", []],
  ["- ```\n  code\nCHECK: t", ["t"]],
  ["CHECK: grep -q '<!--' f\nCHECK: grep -q -e '-->' f", ["grep -q '<!--' f", "grep -q -e '-->' f"]],
])("%j", (text, expected) => {
  expect(commands(text)).toEqual(expected);
});

test("the one real line is found among any blocks, with any line ends", () => {
  const blocks = fc.array(fc.constantFrom(...HIDDEN), { maxLength: 5 });
  const property = fc.property(blocks, blocks, fc.constantFrom("\n", "\r\n"), (before, after, end) => {
    const text = [...before, "CHECK: yes", ...after].join("\n\n");
    const line = text.split("\n").indexOf("CHECK: yes") + 1;
    expect(findCheckLines(text.replaceAll("\n", end))).toEqual([{ command: "yes", line }]);
  });
  fc.assert(property, { numRuns: 300 });
});
