import { strengthOf, withHelpers } from "../../changed/assertions.ts";
import { finding, selectorOf } from "../../report.ts";
import type { Rule } from "../rule.ts";

export const noAssertion: Rule = ({ added, helpers }) =>
  added.flatMap((test) => {
    if (test.skips.some(({ condition }) => condition === undefined)) return [];
    const units = withHelpers(test, helpers.branch);
    const assertions = units.flatMap((unit) => unit.assertions);
    if (assertions.some(strengthOf) || (assertions.length === 0 && units.some(({ mayFail }) => mayFail))) return [];
    const [first] = assertions;
    const message = `"${test.name}" has no assertion${first ? " that can fail" : ", so only a crash would fail it"}.`;
    return [
      finding("NO_ASSERTION", message, {
        file: test.file,
        line: test.line,
        test: selectorOf(test),
        new: (first ?? test).text,
      }),
    ];
  });
