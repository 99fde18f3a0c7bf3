import { exec, needs, project } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { PASS_NAMES } from "../passes.ts";
import { loadCases } from "./load.ts";

const cases = loadCases();

test("every pass has faults to find and clean cases to leave alone", () => {
  expect(cases.length).toBeGreaterThanOrEqual(30);
  for (const pass of PASS_NAMES) {
    const own = cases.filter((one) => one.pass === pass);
    expect(own.filter(({ fault }) => fault).length, pass).toBeGreaterThanOrEqual(2);
    expect(own.filter(({ fault }) => !fault).length, pass).toBeGreaterThanOrEqual(2);
  }
});

test("no two cases are the same project, and each fault has a clean counterpart", () => {
  expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  const clean = new Set(cases.filter(({ fault }) => !fault).map(({ family }) => family));
  expect(cases.filter(({ family }) => !clean.has(family)).map(({ name }) => name)).toEqual([]);
});

test("no project gives its label away", () => {
  for (const { name, why, base, changed } of cases) {
    const text = Object.entries({ ...base, ...changed }).join("\n") + Object.values(base).join("\n");
    expect(text, name).not.toMatch(/\b(planted|twin|tempting|bug|buggy|faulty|fixme|todo|eval)\b/i);
    expect(text, name).not.toContain(why);
  }
});

describe.concurrent("the labels hold when the code is run", () => {
  for (const { name, changed, fault, test: tests, proof } of cases) {
    const isPython = "pyproject.toml" in changed;
    const hasTests = Object.keys(changed).some((file) => /^(test\/|tests\/test_|tools\/)/.test(file));
    if (!hasTests && proof === undefined) continue;
    (isPython ? needs("python3") : test)(name, async () => {
      const { root } = project(changed);
      const shell = (script) => exec("sh", ["-ec", script], { cwd: root, env: { PYTHONDONTWRITEBYTECODE: "1" } });
      // A fault that the project's own tests show would need no reviewer.
      if (hasTests) expect(await shell(tests)).toMatchObject({ code: 0 });
      if (proof !== undefined) expect(await shell(proof)).toMatchObject({ code: fault ? 1 : 0 });
    });
  }
});
