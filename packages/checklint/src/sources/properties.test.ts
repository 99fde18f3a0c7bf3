import { exec, needs, project } from "@jig/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { scan, WORKFLOW } from "./sources.fixture.ts";

const others = fc.array(fc.constantFrom("make dist", "echo 'a  b'", "cd .", "true # café"), { maxLength: 3 });

test("a finding is on its command's line, in every style of YAML text", async () => {
  const style = fc.record({
    defaultStringType: fc.constantFrom("BLOCK_LITERAL", "BLOCK_FOLDED", "PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE"),
    lineWidth: fc.constantFrom(0, 30),
    indent: fc.constantFrom(2, 4),
  });
  const property = fc.asyncProperty(others, others, style, async (before, after, options) => {
    const run = [...before, "echo ${{ a.b }}", "pytest || true", ...after].join("\n");
    const text = stringify({ jobs: { a: { steps: [{ run }] } } }, { ...options, defaultKeyType: "PLAIN" });
    const line = text.split("\n").findIndex((one) => one.includes("pytest")) + 1;
    expect((await scan({ [WORKFLOW]: text })).findings).toMatchObject([{ line }]);
  });
  await fc.assert(property, { numRuns: 60, seed: 15 });
});

needs("bash")("a step is reported exactly where bash exits 0 although its test failed", async () => {
  const { root } = project();
  const options = fc.constantFrom("", "set +e", "set -o pipefail");
  const check = fc.constantFrom("pytest", "pytest | cat", "pytest || true", "pytest && make", "(pytest)", "pytest &");
  const shell = fc.constantFrom([undefined, "-e"], ["bash", "-eo pipefail"], ["bash -u {0}", "-u"]);
  const property = fc.asyncProperty(options, check, others, shell, async (first, second, rest, [name, flags]) => {
    const run = [first, second, ...rest].join("\n");
    const script = `pytest() { return 1; }; make() { return 0; }\n${run}`;
    const { code } = await exec("bash", [...flags.split(" "), "-c", script], { cwd: root });
    const { findings } = await scan({ [WORKFLOW]: stringify({ jobs: { a: { steps: [{ run, shell: name }] } } }) });
    expect(findings.length > 0).toBe(code === 0);
  });
  await fc.assert(property, { numRuns: 100, seed: 15 });
});
