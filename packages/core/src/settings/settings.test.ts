import { repository } from "@jig/testing";
import { expect, test } from "vitest";
import { exclusionTest, loadSettings, parseSettings } from "./load.ts";

test("settings are found from a subfolder, and their globs start at the root", async () => {
  const repo = repository({
    ".jig/config.yaml": "\ufeffexclude: [api/gen]\r\ngate:\r\n  strict: true",
    "api/a.py": "",
  });
  const loaded = await loadSettings(repo.path("api"));
  expect(loaded).toEqual({ root: repo.root, settings: { exclude: ["api/gen"], gate: { strict: true } } });
  expect(["gen/x.py", "a.py"].map(await exclusionTest(loaded, repo.path("api")))).toEqual([true, false]);
});

test.each(["", "# nothing yet\n", "gate:\n  # strict: true\n"])("%j sets nothing", async (text) => {
  expect(await parseSettings(text)).toEqual({});
});

test.each([
  ["gate:\n  strcit: true", 'unknown key "gate.strcit"', "Did you mean strict?"],
  ["gaet:", 'unknown key "gaet"', "Did you mean gate?"],
  ["strict: true", 'unknown key "strict"', "Did you mean strict, indented under checklint or gate?"],
  ["api_key: x", 'unknown key "api_key"', "Use one of: exclude"],
  ["gate: { strict: ture }", 'gate.strict cannot be "ture"', "It must be true or false."],
  ["exclude: dist", 'exclude cannot be "dist"', "It must be a list."],
  ["- a", 'the file cannot be ["a"]', "a mapping"],
  ["gate: [", "line 1", "Fix the YAML."],
  ["# a\u00a0b\ngate:\n\u00a0\u00a0strict: true", "line 3 has a no-break space", "Type the spaces"],
  ["gate:\n  strict:\u00a0true", "line 2 has a no-break space", "Type the spaces"],
  ["exclude:\n  -\u202fdist", "line 2 has a no-break space", "Type the spaces"],
  ["exclude: [a\u00a0b]\ngaet:", 'unknown key "gaet"', "Did you mean gate?"],
])("%j is refused with advice", async (text, cause, advice) => {
  await expect(parseSettings(text)).rejects.toMatchObject({
    code: "BAD_SETTINGS",
    message: expect.stringContaining(cause),
    advice: expect.stringContaining(advice),
  });
});
