// Runners print their totals and stack traces last, so the end of the output seldom says what failed.

const MOST = { lines: 12, lineLength: 200 };

interface Layout {
  /** The first line of a failure's report. */
  start: RegExp;
  /** The first line after it. */
  end: RegExp;
  /** Lines within it that say nothing about the failure. */
  noise?: RegExp;
}

const LAYOUTS: Record<string, Layout> = {
  tap: {
    // A file that did not load is one failed test with no message. Its error is in the comments above it.
    start: /^ *not ok \d+ (?!.*# TODO)(?!.*\n(?:.*\n){0,8} *error: 'test failed'$)/m,
    end: /^ *(code: '[A-Z_]+'$|stack: \|-$|\.\.\.$|(not )?ok \d)/m,
    noise: /^ *(---$|duration_ms: [\d.]+$|type: '(test|suite)'$|failureType: '\w+'$|location: '.*'$|error: \|-$)/,
  },
  "tap, a file that did not load": { start: /^# \w*Error\b/m, end: /^(# +at |# Node\.js |(?!#))/ },
  "node:test's spec": { start: /^test at .*\n✖ (?!.* # .*$|.*\n {2}'test failed'$)/m, end: /^ +at |^test at /m },
  vitest: { start: /^ FAIL {2}\S/m, end: /^ ❯ |^⎯/m },
  jest: { start: /^ {2}● (?!Console$)/m, end: /^ +at |^ {2}● /m, noise: /^ +\d* \|/ },
  mocha: { start: /(?<=^ {2}\d+ failing\n\n)/m, end: /^ +at |^ {2}2\) /m },
  pytest: {
    start: /(?<=^=+ (FAILURES|ERRORS) =+\n)/m,
    end: /^(_+ [^_ ].* _+|[=-]{3,} .*)$/m,
    noise: /^(?![>E] {3}|\S+:\d+: |\w+(Error|Exception)\b)/,
  },
  unittest: { start: /^(FAIL|ERROR): \w+ \(/m, end: /^(={20,}|Ran \d+ tests? )/m, noise: /^(-{20,}|Traceback )/ },
  "go test -v": {
    start: /^=== (?:RUN|NAME|CONT) +(\S+)\n {4}(?=(?:.*\n){1,200} *--- FAIL: \1 )/m,
    end: /^(=== |FAIL|--- )/m,
  },
  "go test": { start: /^--- FAIL: /m, end: /^(=== |FAIL|--- |goroutine \d)/m },
  cargo: { start: /^---- .* stdout ----$/m, end: /^(note: run with|stack backtrace:|---- |failures:)/m },
};

/** The first failure that a well-known test runner reports in its output: the test's name, and the assertion. */
export function firstFailure(output: string): string | undefined {
  for (const { start, end, noise } of Object.values(LAYOUTS)) {
    const index = output.search(start);
    if (index < 0) continue;
    const [title = "", ...rest] = withShortTraces(output.slice(index)).split("\n");
    const length = rest.findIndex((line) => end.test(line));
    const body = rest
      .slice(0, length < 0 ? undefined : length)
      .filter((line) => /[^\s^~]/.test(line) && !noise?.test(line));
    if (body.length === 0 && !title.includes("Error")) continue;
    return [title, ...body]
      .slice(0, MOST.lines)
      .map((line) => line.slice(0, MOST.lineLength).trimEnd())
      .join("\n");
  }
  return undefined;
}

/** Cuts each stack trace of JavaScript or Python down to its innermost frame. */
export function withShortTraces(output: string): string {
  return output
    .replace(/^( +at .*:\d+:\d+\)?\n)(?: +at .*(?::\d+:\d+\)?|<anonymous>\)|\(index \d+\))(?: \{)?\n)+/gm, "$1")
    .replace(/^ {2}File ".*\n(?: {4}.*\n){0,9}(?= {2}File ")/gm, "");
}
