import { readdirSync } from "node:fs";
import { join } from "node:path";
import { exec, ROOT } from "@jig/testing";
import { expect, test } from "vitest";
import { freshClone } from "./clone.fixture.ts";

test("a changeset for one package gives the packages, the root and the plugin one new version", async () => {
  const clone = await freshClone();
  const manifests = [
    ".claude-plugin/plugin.json",
    "package.json",
    ...readdirSync(clone.path("packages")).map((name) => `packages/${name}/package.json`),
  ];
  const versions = () => [...new Set(manifests.map((file) => JSON.parse(clone.read(file)).version))];
  const before = versions();
  expect(before).toHaveLength(1);

  clone.write({ ".changeset/sample.md": '---\n"@jig/review": major\n---\n\nA sample.\n' });
  const result = await exec(join(ROOT, "node_modules/.bin/changeset"), ["version"], { cwd: clone.root });
  expect(result.code, result.stdout + result.stderr).toBe(0);
  await exec("node", ["scripts/sync-version.js"], { cwd: clone.root });
  expect(versions()).toEqual([`${Number.parseInt(before[0]) + 1}.0.0`]);
});
