import { Lines, type Shape } from "@jig/syntax/internal";
import { roleOf } from "../../changed/roles.ts";
import type { TestChange } from "../../changed/test-change.ts";
import { field, findAll, isLiteral, literalsIn, partsOf, tokensOf, valueOf } from "../../reading/shapes.ts";
import { shown, type DeclaredTest } from "../../reading/test-file.ts";
import { finding, selectorOf, type TestFinding } from "../../report.ts";
import type { Rule } from "../rule.ts";

const COMMON = /^(-?[01]|true|false|null|none|nil|undefined|)$/i;

/** Each search starts git once. */
const MOST_SEARCHES = 10;

/** A new condition that compares with literals, and what it answers with. */
interface Branch {
  node: Shape;
  inputs: string[];
  answers: string[];
}

export const inputInSource: Rule = async ({ change, changed }) => {
  const findings: TestFinding[] = [];
  let searches = 0;
  for (const { before, after } of change.withRole("source")) {
    const [old, text] = [await change.text("base", before), await change.text("branch", after)];
    if (after === undefined || !hasNewComparison(old, text)) continue;
    const known = new Set(
      branchesIn((await change.parsed("base", before))?.root).map(({ node }) => String(tokensOf(node))),
    );
    const ownTests = (await change.tests("branch", after.endsWith(".rs") ? after : undefined)).tests;
    for (const branch of branchesIn((await change.parsed("branch", after))?.root)) {
      const isInTest = ownTests.some(({ start, end }) => start <= branch.node.start && branch.node.start < end);
      if (known.has(String(tokensOf(branch.node))) || isInTest || searches++ >= MOST_SEARCHES) continue;
      const test = await findSupplier(branch, change, [...changed, ...ownTests]);
      if (test === undefined) continue;
      const line = new Lines(text).rangeOf(branch.node).first;
      const message = `The source now branches on ${branch.inputs.join(", ")}, which only "${test.name}" supplies.`;
      findings.push(
        finding("INPUT_IN_SOURCE", message, {
          file: after,
          line,
          test: selectorOf(test),
          new: shown(branch.node.text),
        }),
      );
    }
  }
  return findings;
};

/** Spares most files a parse. */
function hasNewComparison(old: string, text: string): boolean {
  const known = new Set(old.split("\n"));
  return text.split("\n").some((line) => /==\s*[-"'`\d[(]|["'\d]\s*==/.test(line) && !known.has(line));
}

function branchesIn(root: Shape | undefined): Branch[] {
  return findAll(root, ({ type }) => /^(if_|elif_|ternary_|conditional_)/.test(type)).flatMap((choice) => {
    const isInline = choice.type === "conditional_expression";
    const [result, node] = isInline ? partsOf(choice) : [field(choice, "consequence"), field(choice, "condition")];
    const comparisons = findAll(
      node,
      ({ children }) =>
        children.some(({ text }) => /^===?$/.test(text)) && !children.some(({ text }) => /^typeof/.test(text)),
    );
    const inputs = comparisons
      .flatMap(partsOf)
      .flatMap((side) =>
        isLiteral(side) ? valueOf(side) : /^(tuple|list|array)/.test(side.type) ? literalsIn(side) : [],
      );
    const isOnlyAnswer = findAll(result, ({ type }) => /call|macro/.test(type)).every(({ text }) =>
      /^(Some|Ok|String::from)\(|\.(to_string|into|to_owned)\(\)$/.test(text),
    );
    // A statement gives an answer only by returning it.
    const isAnswered = choice.type.endsWith("_expression") || tokensOf(result).includes("return");
    const answers = isAnswered && isOnlyAnswer ? literalsIn(result).filter((value) => !COMMON.test(value)) : [];
    return node && inputs.some((value) => !COMMON.test(value)) ? [{ node, inputs, answers }] : [];
  });
}

/** A test that holds the inputs and the answer, or an old test that holds a string which the old source never had. */
async function findSupplier(
  { inputs, answers }: Branch,
  change: TestChange,
  changed: DeclaredTest[],
): Promise<DeclaredTest | undefined> {
  const holds = ({ tokens }: DeclaredTest, values: string[]): boolean =>
    values.every((value) => tokens.some((token) => token.replace(/^"|"$/g, "") === value));
  const [rarest = ""] = [...inputs, ...answers].sort((a, b) => b.length - a.length);
  const isWord = inputs.includes(rarest) && rarest.length >= 3 && !/^[\d.-]+$/.test(rarest);
  if (answers.length === 0 && !isWord) return undefined;
  const files = (await change.filesAtBaseWith(rarest)).filter(
    (file) => roleOf(file) !== "prose" || answers.length === 0,
  );
  const old: DeclaredTest[] = [];
  for (const file of files.filter((one) => roleOf(one) === "test").slice(0, 20))
    old.push(...(await change.tests("base", file)).tests);
  const isTestsOwn = isWord && files.every((file) => roleOf(file) === "test");
  const answered =
    answers.length > 0 ? [...old, ...changed].find((test) => holds(test, [...inputs, ...answers])) : undefined;
  return answered ?? (isTestsOwn ? old.find((test) => holds(test, inputs)) : undefined);
}
