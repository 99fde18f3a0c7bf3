import { example, pathWithOnly, project } from "@jig/testing";
import { expect, test } from "vitest";

const find = ({ json }, name) => json.items.find((item) => item.name === name);

test("it says what it finds, and that a key is set without showing it", async () => {
  const repo = example();
  const result = await repo.run("jig", ["doctor", "--json"], {
    env: { ANTHROPIC_API_KEY: "made-up-key", ANTHROPIC_BASE_URL: "http://127.0.0.1:9" },
  });
  expect(find(result, "eslint")).toEqual({
    group: "linters",
    name: "eslint",
    found: true,
    detail: repo.path("node_modules/.bin/eslint"),
  });
  expect(find(result, "anthropic").found).toBe(true);
  expect(result.stdout).not.toContain("made-up-key");
});

test("it says how to get what is missing, and still exits 0", async () => {
  const { code, stdout } = await project({ "a.py": "" }).run("jig", ["doctor"], { env: { PATH: pathWithOnly() } });
  expect(stdout).toMatch(/missing +ruff +Install/);
  expect(stdout).toMatch(/missing +anthropic +Set ANTHROPIC_API_KEY/);
  expect(stdout).toMatch(/missing +settings +Run `jig init`/);
  expect(code).toBe(0);
});

test("it points out another program that has one of our names", async () => {
  const folder = project({ "bin/review": "#!/bin/sh\n" });
  const result = await folder.run("jig", ["doctor", "--json"], {
    env: { PATH: folder.path("bin") + ":" + pathWithOnly() },
  });
  expect(find(result, "review")).toMatchObject({ found: false, detail: expect.stringContaining("`jig review`") });
});

test("it names the new checks that are off, and none in settings that jig init wrote", async () => {
  const checks = async (folder) =>
    (await folder.run("jig", ["doctor", "--json"])).json.items.filter(({ group }) => group === "checks");
  const fresh = project();
  await fresh.run("jig", ["init"]);
  const all = await checks(fresh);
  expect(all.filter(({ found }) => !found)).toEqual([]);

  const old = project({ ".jig/config.yaml": "gate: { tools: [code-health, checklint, wiki] }\n" });
  expect(await checks(old)).toMatchObject(all.map(({ name }) => ({ name, found: false })));
  expect((await old.run("jig", ["doctor"])).stdout).toMatch(/off +gate\.tools +Add test-check to it/);
});
