import type { Shape } from "@jig/syntax/internal";
import type { Dialect, FoundSkip, FoundTest } from "../dialect.ts";
import {
  argumentsOf,
  callsIn,
  field,
  findAll,
  isCall,
  isContinued,
  namesOf,
  partsOf,
  valueOf,
  walk,
} from "../shapes.ts";
import { readAssertion } from "./javascript-assertions.ts";

const TESTS = /^[xf]?(it|test|specify)$/;
const GROUPS = /^[xf]?(describe|context|suite)$/;
const MODIFIERS = /^(only|skip|todo|each|for|concurrent|sequential|serial|shuffle|failing|fails|skipIf|runIf)$/;
const FUNCTIONS = ["arrow_function", "function_expression"];

export const javascript: Dialect = {
  name: "javascript",
  extensions: /\.([cm]?[jt]s|[jt]sx)$/,
  testFiles: /(^|\/)(test\.\w+|test-[^/]+|[^/]+[._-](test|spec)\.\w+)$|(^|\/)(tests?|__tests__|spec)\//,
  helperSign: /(from|require\()\s*["'](vitest|node:test|chai|@jest\/globals|mocha|supertest)["']/,
  findTests,
  findFocuses: (root) => findAll(root, (node) => kindOf(node) !== undefined && isFocused(node)),
  readAssertion,
  isSkipCall: (node) =>
    isCall(node) &&
    /^((this|t|ctx|context)\.(skip|todo)|skip)$/.test(namesOf(node).join(".")) &&
    argumentsOf(node).every(({ type }) => !FUNCTIONS.includes(type)),
  catches(node, child) {
    const handler = node.type === "try_statement" && child.field === "body" ? field(node, "handler") : undefined;
    const passesOn = (one: Shape): boolean =>
      one.type === "throw_statement" ||
      (isCall(one) &&
        /^(done|reject|next|fail|cb|callback)$/.test(namesOf(one).at(-1) ?? "") &&
        argumentsOf(one).length > 0);
    return (
      handler !== undefined &&
      findAll(handler, (one) => passesOn(one) || readAssertion(one, []) !== undefined).length === 0
    );
  },
  mayFail: (node) => isCall(node) && argumentsOf(node).some(({ text }) => ["done", "t"].includes(text)),
  poison: '\nthrow new Error("jig-canary");\n',
};

/** Whether a call declares a test or a group: `it("a", …)`, `describe.skip("b", …)`, `test.each(rows)("c", …)`. */
function kindOf(node: Shape): "test" | "group" | undefined {
  if (node.type !== "call_expression") return undefined;
  const names = namesOf(node);
  const [head = "", ...modifiers] = names[0] === "t" && names[1] === "test" ? names.slice(1) : names;
  const kind = TESTS.test(head) ? "test" : GROUPS.test(head) ? "group" : undefined;
  if (kind === undefined || !modifiers.every((name) => MODIFIERS.test(name))) return undefined;
  const takesSecondCall = /^(each|for|skipIf|runIf)$/.test(modifiers.at(-1) ?? "") && !isCall(field(node, "function"));
  const [title, ...rest] = argumentsOf(node);
  return takesSecondCall || title === undefined || (rest.length === 0 && !/string/.test(title.type)) ? undefined : kind;
}

function findTests(root: Shape): FoundTest[] {
  const tests: FoundTest[] = [];
  walk(root, (node, above) => {
    if (kindOf(node) !== "test" || (isContinued(node, above.at(-1)) && kindOf(above.at(-1) as Shape))) return;
    const chain = [...above.filter(kindOf), node];
    const hookSkips = above.filter(({ type }) => type === "statement_block").flatMap(skipsInHooks);
    const tables = chain.flatMap((call) => callsIn(call).slice(0, -1)).flatMap((call) => argumentsOf(call));
    const loops = findAll(node, ({ type }) => type === "for_in_statement").flatMap(
      (loop) => field(loop, "right") ?? [],
    );
    tests.push({
      start: node.start,
      end: node.end,
      titles: chain.map(titleOf),
      skips: [...chain.flatMap(skipsOn), ...hookSkips],
      rows: [...tables, ...loops].filter(({ type }) => type === "array").flatMap(partsOf).length,
    });
  });
  return tests;
}

function titleOf(call: Shape): string | RegExp {
  const [title] = argumentsOf(call) as [Shape];
  const hasTable = namesOf(call).some((name) => name === "each" || name === "for");
  const text = (node: Shape): string => valueOf(node).replace(/\\(.)/g, "$1");
  if (title.type === "string" && !hasTable) return text(title);
  const pieces = findAll(title, ({ type }) => type === "string" || type === "string_fragment");
  const words = pieces.flatMap((piece) =>
    (piece.type === "string" ? text(piece) : piece.text).split(/%[a-z#$%]|\$[\w.]+/),
  );
  return new RegExp(words.map((word) => word.replace(/[^\w\s]/g, "\\$&")).join("[^]*") || "[^]*");
}

function skipsOn(call: Shape): FoundSkip[] {
  const names = namesOf(call);
  const isAlways = /^x/.test(names[0] ?? "") || names.some((name) => /^(skip|todo|failing|fails)$/.test(name));
  const hasNoBody = argumentsOf(call).length === 1;
  const callee = field(call, "function") ?? call;
  const conditional = callsIn(call)
    .slice(0, -1)
    .filter((one) => /^(skipIf|runIf)$/.test(namesOf(one).at(-1) ?? ""));
  const options = optionsOf(call).filter(({ key, value }) => /^(skip|todo|fails)$/.test(key) && value.text !== "false");
  return [
    ...(isAlways || hasNoBody ? [{ node: callee }] : []),
    ...conditional.map((node) => ({ node, conditions: argumentsOf(node) })),
    ...options.map(({ node, value }) => ({ node, conditions: /true|string/.test(value.type) ? undefined : [value] })),
  ];
}

/** `this.skip()` in a group's `before` hook skips all of its tests. */
function skipsInHooks(block: Shape): FoundSkip[] {
  const hooks = block.children.flatMap(({ children: [call] }) =>
    isCall(call) && /^before/.test(namesOf(call)[0] ?? "") ? [call] : [],
  );
  const skips: FoundSkip[] = [];
  for (const hook of hooks) {
    walk(hook, (node, above) => {
      const conditions = above.flatMap((one) => field(one, "condition") ?? []);
      if (javascript.isSkipCall(node)) skips.push({ node, conditions: conditions.length > 0 ? conditions : undefined });
    });
  }
  return skips;
}

function isFocused(call: Shape): boolean {
  const names = namesOf(call);
  const isOption = optionsOf(call).some(({ key, value }) => key === "only" && value.text !== "false");
  return /^f/.test(names[0] ?? "") || names.includes("only") || isOption;
}

function optionsOf(call: Shape): { node: Shape; key: string; value: Shape }[] {
  const pairs = argumentsOf(call).flatMap((argument) => (argument.type === "object" ? argument.children : []));
  return pairs.flatMap((node) => {
    const [key, value] = [field(node, "key"), field(node, "value")];
    return key && value ? [{ node, key: key.text, value }] : [];
  });
}
