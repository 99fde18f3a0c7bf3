import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { install, NODE } from "./projects.fixture.ts";

/** The recipe is taken from the manual, so that the two cannot drift apart. */
function recipe(file) {
  const page = readFileSync(join(ROOT, "docs/reference/code-health.md"), "utf8");
  return JSON.parse(new RegExp(`\`${file}\`:\n\n\`\`\`json\n([^]*?)\`\`\``).exec(page)[1]);
}

test("the Nx recipe checks what is affected, caches a pass, and reruns when the settings change", async () => {
  const made = repository({
    ...NODE,
    ".gitignore": "node_modules\n.nx\n",
    "nx.json": JSON.stringify({ ...recipe("nx.json"), analytics: false, neverConnectToCloud: true }),
    "libs/a/project.json": JSON.stringify({ ...recipe("project.json"), name: "a" }),
    "libs/a/a.js": "export const a = 1;\n",
    "libs/b/project.json": JSON.stringify({ ...recipe("project.json"), name: "b" }),
    "libs/b/b.js": "debugger;\n",
    ".jig/config.yaml": "code_health:\n  advisory: false\n",
  });
  install(made, "eslint", "nx").link("node_modules/nx", join(ROOT, "node_modules/nx"));
  const env = { NX_DAEMON: "false", NX_TUI: "false", NX_ISOLATE_PLUGINS: "false", NO_COLOR: "1" };
  const affected = () =>
    made.shell("node_modules/.bin/nx affected -t code-health --base=main --output-style=static", { env });

  made.write({ "libs/a/a.js": "export const a = 2;\n" });
  const [first, second] = [await affected(), await affected()];
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("eslint: clean — no findings") });
  expect(first.stdout).not.toMatch(/b:code-health|from the cache/);
  expect(second).toMatchObject({ code: 0, stdout: expect.stringContaining("from the cache") });

  made.write({ "eslint.config.js": 'export default [{ rules: { quotes: 2, semi: [2, "never"] } }];\n' });
  const third = await affected();
  expect(third).toMatchObject({ code: 1, stdout: expect.stringMatching(/a\.js:1 semi/) });
  expect(third.stdout).toMatch(/b\.js:1 semi/);
});
