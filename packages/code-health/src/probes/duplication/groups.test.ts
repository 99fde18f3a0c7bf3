import { expect, test } from "vitest";
import { groupClones } from "./groups.ts";

const at = (text) => {
  const [file, line, endLine] = text.split(/[:-]/);
  return { file, line: Number(line), endLine: Number(endLine) };
};

test.each([
  [["a:1-10 b:1-10", "a:2-11 c:5-14"], ["3 copies of 10 lines: a:1, b:1, c:5"]],
  [["a:1-10 b:1-10", "c:1-10 d:1-10", "b:1-10 c:1-10"], ["4 copies of 10 lines: a:1, b:1, c:1, d:1"]],
  [
    ["a:1-10 b:1-10", "a:9-30 c:1-22"],
    ["2 copies of 10 lines: a:1, b:1", "2 copies of 22 lines: a:9, c:1"],
  ],
  [["a:1-20 a:2-21"], ["20 lines that repeat themselves: a:1"]],
])("groups %j", (pairs, messages) => {
  const groups = groupClones(pairs.map((pair) => pair.split(" ").map(at)));
  expect(groups.map(({ message }) => message)).toEqual(messages);
  expect(groups.reduce((sum, { duplication }) => sum + duplication.clones, 0)).toBe(pairs.length);
});
