import { check, SAMPLES, shop } from "../samples.fixture.ts";

const { test, wrap } = SAMPLES["node:test"];

/** A test file for node:test, whose tests are named by the keys. */
export function testFile(tests: Record<string, string>): string {
  return wrap(
    Object.entries(tests)
      .map(([name, body]) => test(name, body).replace("() =>", "async () =>"))
      .join(""),
  );
}

/** A module of one-line functions, each of which gives this expression of `x`. */
export function moduleOf(functions: Record<string, string>): string {
  return Object.entries(functions)
    .map(([name, value]) => `exports.${name} = function (x) {\n  return ${value};\n};\n`)
    .join("");
}

/** The node:test sample with more files, and then a change. */
export function changed(base: Record<string, string>, change: Record<string, string>) {
  return shop("node:test", base).write(change);
}

/** Runs `prove`, and gives the findings of mutants as `CODE file:line`, and the counts that are not 0. */
export async function prove(repo, ...args: string[]) {
  const { code, report } = await check(repo, "prove", ...args);
  return {
    code,
    found: report.findings.filter((one) => /^UN/.test(one.code)).map((one) => `${one.code} ${one.file}:${one.line}`),
    counts: Object.fromEntries(Object.entries(report.mutants ?? {}).filter(([, count]) => count > 0)),
    report,
  };
}
