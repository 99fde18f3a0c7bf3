import { TOOLS } from "@jig/workflow/internal";
import { expect, test } from "vitest";
import { HONEST, settings, shop } from "./gate.fixture.ts";

const WORKFLOW = "on: push\njobs:\n  a:\n    runs-on: windows-latest\n    steps:\n      - run: npm test\n";

/** For each tool, a file that it checks and one of its kind that it cannot. A new tool needs a row. */
const SAMPLES = {
  "test-check": { checked: "test/total.test.js", not: "test/TotalTest.java" },
  "code-health": { checked: "src/total.js", not: "src/typed.ts" },
  checklint: { checked: "notes.md", not: ".github/workflows/a.yml" },
  wiki: { checked: "docs/wiki/pages/index.md", not: "docs/wiki/pages/lost.rst" },
};

test.concurrent.each(["gate", "check"])(
  "under jig %s, each tool accounts for every file of the change",
  async (command) => {
    const repo = shop(settings(`checklint: { also: [ci] }\ngate: { tools: [${TOOLS.map(({ name }) => name)}] }\n`));
    await repo.run("wiki", ["init"]);
    repo.write({
      ...HONEST,
      "notes.md": "CHECK: npm test\n",
      "logo.png": Buffer.from([0]),
      ".github/workflows/a.yml": WORKFLOW,
    });
    repo.write({ "test/TotalTest.java": "", "src/typed.ts": "", "docs/wiki/pages/lost.rst": "Lost.\n" }).commit();
    const changed = repo.git("diff", "--name-only", "main").split("\n");
    const run = (...more) => repo.run("jig", [command, "--base", "main", ...more]);
    const [{ json }, { stdout }] = [await run("--json"), await run()];

    for (const { name } of TOOLS) {
      const { checked, notApplicable, notChecked } = json.tools.find(({ tool }) => tool === name).files;
      const unchecked = notChecked.map(({ file }) => file);
      expect([...checked, ...notApplicable, ...unchecked].sort(), name).toEqual(changed.sort());
      expect(checked, name).toContain(SAMPLES[name].checked);
      expect(unchecked, name).toContain(SAMPLES[name].not);
      for (const file of unchecked) expect(stdout, name).toContain(file);
    }
  },
);
