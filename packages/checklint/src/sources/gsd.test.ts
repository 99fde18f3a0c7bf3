import { expect, test } from "vitest";
import { found, scan } from "./sources.fixture.ts";

const PLAN = ".planning/phases/01-start/01-01-PLAN.md";

test.each([
  ["<automated>npm run build && npx vitest run</automated>", []],
  ["<automated>npx vitest run 2>&1 | tail -5</automated>", ["1 MASKED_FAILURE"]],
  ["<verify>\n  <automated>\n    t &amp;&amp; echo PASS || echo FAIL\n  </automated>", ["3 FALLBACK_ARM"]],
  ["<automated><![CDATA[t || true]]></automated>", ["1 FALLBACK_ARM"]],
  ["<automated>\n```bash\nt || true\n```\n</automated>", ["3 FALLBACK_ARM"]],
  ["<automated>`t || true`</automated>", ["1 FALLBACK_ARM"]],
  ["Each task has `<automated>` or <automated> in it.\n<automated>true</automated>", ["2 TAUTOLOGY"]],
  ["<!--\n<automated>true</automated>\n-->", []],
])("%j gives %j", async (text, findings) => {
  expect(await found({ [PLAN]: text })).toEqual(findings);
});

test("words are named as not checked, and only plans are read", async () => {
  const report = await scan({
    [PLAN]: "<automated>MISSING — Wave 0 comes first; true</automated>\n<automated>it's done by hand</automated>",
    ".planning/RESEARCH.md": "<automated>true</automated>",
  });
  expect(report).toMatchObject({ findings: [], checked: { commands: 0 }, omissions: [{}, {}] });
});

test("a block runs at the top of its own project", async () => {
  const { findings } = await scan({
    [`app/${PLAN}`]: "<automated>npm run verify</automated>",
    "app/package.json": '{ "scripts": { "verify": "./check; true" } }',
  });
  expect(findings).toMatchObject([{ file: `app/${PLAN}`, code: "FALLBACK_ARM" }]);
});
