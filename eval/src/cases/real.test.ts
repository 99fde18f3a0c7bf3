import { readdirSync, readFileSync } from "node:fs";
import { dirname, basename } from "node:path";
import { project, repository } from "@jig/testing";
import { expect, test } from "vitest";
import { run } from "../cli.ts";
import { loadRealCases } from "./real.ts";

test("each listed change has a blocker to plant, and both kinds are there", () => {
  const cases = loadRealCases(project().root);
  expect(cases.filter(({ real }) => !real.planted)).toEqual([]);
  expect(new Set(cases.map(({ kind }) => kind))).toEqual(new Set(["fault", "twin"]));
});

test.each([
  [[], (id) => `VERDICT: needs-changes\n- [blocker] a.js:1 — ${id}wrong\n  > n / 0`, { found: 1 }],
  [
    ["--prompt", "plain"],
    () => "- [blocker] a.js:1 — wrong\n- [blocker] a.js:2 — also",
    { found: 1, false_blockers: 0 },
  ],
  [["--prompt", "planted"], (id) => `VERDICT: pass\n- [nit] REFUTED ${id}: it is fine`, { found: 0, ungraded: 0 }],
])("a real change is asked blind and scored: %j", async (flags, reply, total) => {
  const clone = repository({ "a.js": "half = n / 2;\nuse(half);\n" });
  const commit = clone.write({ "a.js": "half = n / 0;\nuse(half);\n" }).commit();
  const fixed_by = clone.write({ "a.js": "half = THE_FIX;\n" }).commit();
  const at = [{ file: "a.js", first: 1, last: 1 }];
  const list = [
    {
      repository: `some/${basename(clone.root).replace(/[^\w.-]/g, "")}`,
      commit,
      fixed_by,
      why: "It divides by 0.",
      at,
    },
  ];
  const here = project({ "list.yaml": JSON.stringify(list) }).link(`clones/${list[0].repository.slice(5)}`, clone.root);
  const common = ["--clones", here.path("clones"), "--changes", here.path("list.yaml"), ...flags];
  expect(await run(["--write-prompts", here.path("out"), ...common])).toMatchObject({ exitCode: 0 });

  const files = readdirSync(here.path("out"), { recursive: true }).filter((name) => /\.(md|js)$/.test(name));
  expect(files.map((name) => readFileSync(here.path(`out/${name}`), "utf8")).join()).not.toContain("THE_FIX");
  const prompt = `out/${files.find((name) => name.endsWith("prompt.md"))}`;
  here.write({ [`${dirname(prompt)}/reply.md`]: reply(/^id (\w{8}):/m.exec(here.read(prompt))?.[1] ?? "") });
  const second = flags.includes("planted") ? [] : ["--no-second-look"];
  const { stdout } = await run(["--score", here.path("out"), ...common, ...second, "--json"]);
  expect(JSON.parse(stdout).total).toMatchObject(total);
});
