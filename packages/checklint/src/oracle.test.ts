import { exec, needs } from "@jig/testing";
import fc from "fast-check";
import { expect } from "vitest";
import { analyse } from "./flow/analyse.ts";
import { findingsOf } from "./lint.fixture.ts";
import { parseShell } from "./shell/syntax.ts";

const STUBS = 4;
const LINES = 200;

// `@` becomes a stub of its own. `echo -n` writes nothing, so that no race for a pipe can end it with SIGPIPE.
const leaf = fc.constantFrom("@", "@", "@", "@", "@", "@", "true", "echo -n", "exit 0", "exit 1", "tail");

const plain = fc.letrec((tie) => ({
  command: fc.oneof(
    { maxDepth: 2, depthIdentifier: "line" },
    { weight: 5, arbitrary: leaf },
    tie("list").map((list) => `{ ${closed(list)} }`),
    tie("list").map((list) => `( ${list} )`),
  ),
  list: joined(tie("command"), ["&&", "&&", "||", ";", "|", "&"]),
})).list;

const deep = fc
  .letrec((tie) => ({
    command: fc.oneof(
      { maxDepth: 2, depthIdentifier: "line" },
      { weight: 10, arbitrary: leaf },
      {
        weight: 3,
        arbitrary: fc.constantFrom("false", "exit", "exit $?", "wait", "test $? -eq 0", "{ @ & wait $!; }"),
      },
      tie("list").map((list) => `{ ${closed(list)} }`),
      tie("list").map((list) => `( ${list} )`),
      tie("command").map((command) => `{ ! ${command}; }`),
      tie("list").map((list) => `out=$( ${list} )`),
      fc.tuple(tie("list"), tie("command")).map(([test, then]) => `if ${closed(test)} then ${then}; fi`),
      fc
        .tuple(tie("command"), tie("command"), tie("command"))
        .map(([test, then, otherwise]) => `if ${test}; then ${then}; else ${otherwise}; fi`),
      fc
        .tuple(fc.constantFrom("-c", "-ec", "-o pipefail -c"), tie("list"))
        .map(([flags, list]) => `bash ${flags} '${list.replaceAll("'", "'\\''")}'`),
    ),
    list: joined(tie("command"), ["&&", "&&", "||", ";", "|", "&"]),
    line: fc.tuple(fc.constantFrom("", "set -e; ", "set -o pipefail; ", "set -eo pipefail; "), tie("list")),
  }))
  .line.map((parts) => parts.join(""));

function joined(command, operators) {
  return fc
    .tuple(command, fc.array(fc.tuple(fc.constantFrom(...operators), command), { maxLength: 3 }), fc.nat(15))
    .map(([first, rest, chance]) => [first, ...rest.flat(), ...(chance === 7 ? ["&"] : [])].join(" "));
}

function closed(list) {
  return list.endsWith("&") ? list : `${list};`;
}

function sample(grammar) {
  const hasFewStubs = (line) => line.includes("@") && line.split("@").length - 1 <= STUBS;
  return [...new Set(fc.sample(grammar.filter(hasFewStubs), LINES))].map((template) => {
    let stubs = 0;
    const line = template.replaceAll("@", () => `stub${stubs++}`);
    return { line, stubs };
  });
}

/** For each line, whether bash exits 0 with each set of failing stubs. Bit n of the index says that stub n fails. */
async function askBash(cases) {
  const driver = `
    for n in 0 1 2 3; do eval "stub$n() { return \\$((FAILING >> $n & 1)); }"; export -f stub$n; done
    while read -r stubs line; do
      for ((failing = 0; failing < 1 << stubs; failing++)); do
        FAILING=$failing bash -c "$line" </dev/null >/dev/null 2>&1 && printf p || printf f
      done
      echo
    done`;
  const input = cases.map(({ stubs, line }) => `${stubs} ${line}\n`).join("");
  const { stdout } = await exec("bash", ["-c", driver], { input });
  return stdout.split("\n", cases.length).map((row) => [...row].map((result) => result === "p"));
}

const errorsOf = async (line, shell) =>
  (await findingsOf(line, { shell })).filter(({ severity }) => severity === "error");

needs("bash").concurrent.for([
  ["operators and groups", plain],
  ["!, if, set -e, pipefail, wait, $? and nested shells", deep],
])("bash agrees about lines with %s", async ([, grammar]) => {
  const cases = sample(grammar);
  const answers = await askBash(cases);
  const wrong = [];
  const fixes = [];
  const seen = { cannotFail: 0, faithful: 0 };
  for (const [index, { line, stubs }] of cases.entries()) {
    const passes = answers[index];
    const errors = await errorsOf(line, true);
    const { canPass, canFail } = analyse(parseShell(line), "/");
    if (canPass !== passes.includes(true) || canFail !== passes.includes(false)) wrong.push(`statuses: ${line}`);
    if (passes.every(Boolean)) {
      seen.cannotFail++;
      if (errors.length === 0 || (await errorsOf(line, false)).length === 0) wrong.push(`missed: ${line}`);
    }
    if (passes.every((passed, failing) => passed === (failing === 0))) {
      seen.faithful++;
      if (errors.length > 0) wrong.push(`false alarm: ${line}`);
    }
    if (errors[0]?.fix) fixes.push({ line: errors[0].fix, stubs, original: line });
  }
  for (const [index, passes] of (await askBash(fixes)).entries()) {
    const { line, original } = fixes[index];
    const keepsStubs = `${line.match(/stub\d/g)}` === `${original.match(/stub\d/g)}`;
    if (!keepsStubs || !passes.includes(true) || !passes.includes(false)) wrong.push(`bad fix: ${original} → ${line}`);
  }
  expect(wrong.sort((a, b) => a.length - b.length)).toEqual([]);
  // Each half of the property must have been put to the test.
  expect(Math.min(seen.cannotFail, seen.faithful, fixes.length)).toBeGreaterThan(10);
});
