import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { figuresByPass, figuresOf } from "./figures.ts";
import { markBlockers } from "./grade.ts";
import { renderText } from "./render.ts";

const fault = {
  at: [{ file: "a.js", first: 4, last: 6 }],
  terms: ["Letter case"],
  excused: [{ file: "a.js", first: 1, last: 1 }],
};
const at = (file, line, text = "wrong") => ({ file, line, text });
const marks = (blockers, answer) => markBlockers(blockers, answer).map(({ mark }) => mark);

describe("a blocker's mark", () => {
  test.each([
    ["the first line of the fault", [at("a.js", 4)], ["true"]],
    ["its last line", [at("a.js", 6)], ["true"]],
    ["the lines on either side", [at("a.js", 3), at("a.js", 7)], ["false", "false"]],
    ["the right line of another file", [at("src/a.js", 5)], ["false"]],
    ["the right file with no line", [at("a.js", undefined)], ["false"]],
    ["no place, and a term of the answer", [{ text: "Nothing folds LETTER CASE." }], ["true"]],
    ["no place, and other words", [{ text: "Tests are missing." }], ["false"]],
    ["the fault twice, and something else", [at("b.js", 1), at("a.js", 4), at("a.js", 5)], ["false", "true", "repeat"]],
    ["an excused line", [at("a.js", 1)], ["excused"]],
  ])("%s", (_, blockers, expected) => expect(marks(blockers, fault)).toEqual(expected));

  test("is false wherever a clean case is blocked", () => {
    expect(marks([at("a.js", 5, "letter case")], undefined)).toEqual(["false"]);
  });

  test("is true at most once, however many blockers are raised", () => {
    const blocker = fc.record({ file: fc.constantFrom("a.js", "b.js"), line: fc.nat(8), text: fc.string() });
    fc.assert(fc.property(fc.array(blocker), (all) => marks(all, fault).filter((mark) => mark === "true").length <= 1));
  });
});

describe("the figures", () => {
  const result = (name, kind, outcome) => ({ name, id: "0", pass: name.split("/")[0], kind, why: "Why.", ...outcome });
  const blocked = (...blockers) => ({ blockers: markBlockers(blockers, fault) });
  const ungraded = { ungraded: { code: "TIMEOUT", cause: "it timed out", advice: "Wait." } };
  const results = [
    result("craft/found", "fault", blocked(at("a.js", 4), at("a.js", 5), at("b.js", 9, "one\n| two"))),
    result("craft/missed", "fault", { ...blocked(), refuted: markBlockers([at("a.js", 4)], fault) }),
    result("craft/passed", "twin", blocked()),
    result("craft/tempted", "tempting", blocked({ text: "No tests." })),
    result("arch/lost", "fault", ungraded),
    result("arch/lost-twin", "twin", ungraded),
  ];

  test("never count an ungraded case as right", () => {
    expect(figuresByPass(results).arch).toMatchObject({ ungraded: 2, recall: 0, precision: null, clean_passed: 0 });
    expect(figuresOf(results)).toMatchObject({ precision: 1 / 3, recall: 1 / 3, clean: 3, clean_passed: 1 });
  });

  test("are printed with their counts, and with each mistake", () => {
    expect(renderText("rules", results)).toMatchInlineSnapshot(`
      "Reviewer: rules. 6 cases; the answers are model-labelled.

      | Pass | Cases | Precision | Recall | Clean cases passed | Ungraded |
      |---|---|---|---|---|---|
      | craft | 4 | 33% (1/3) | 50% (1/2) | 50% (1/2) | 0 |
      | arch | 2 | – | 0% (0/1) | 0% (0/1) | 2 |
      | all | 6 | 33% (1/3) | 33% (1/3) | 33% (1/3) | 2 |

      The second look refuted 1 blocker: 0 false, 1 true.

      Missed faults:
      - craft/missed: Why.

      False blockers:
      - craft/found: b.js:9 — one | two
      - craft/tempted: no place — No tests.

      Ungraded, and never counted as right:
      - it timed out. Wait.
        - arch/lost (0)
        - arch/lost-twin (0)"
    `);
  });
});
