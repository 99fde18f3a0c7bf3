import fc from "fast-check";
import { stringify as toToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import { audited, citing } from "./citations.fixture.ts";
import { readKeyName } from "./footnotes/keys.ts";
import { contentOf } from "./reading/content.ts";
import { withReader } from "./reading/reader.ts";
import { citedSentences } from "./sentences.ts";

const CHANGED = ["CITED_CODE_CHANGED"];

describe("a cited constant", () => {
  const DEFINITIONS = {
    "a.py": "LIMITS = {'a': 1}\n",
    "a.ts": "export const LIMITS = { a: 1 };\n",
    "a.php": "<?php\n$LIMITS = [];\n",
    "a.go": "package a\nvar LIMITS = map[string]int{}\n",
    "A.java": "class A { static final Map<String, Integer> LIMITS = new HashMap<>(); }\n",
  };

  test.each<[string, string, string[]]>([
    ["a.py", "LIMITS['a'] = 500", CHANGED],
    ["a.py", "LIMITS['a'] += 1", CHANGED],
    ["a.py", "LIMITS.update(a=500)", CHANGED],
    ["a.py", "LIMITS.a.b, other = 1, 2", CHANGED],
    ["a.py", "del LIMITS['a']", CHANGED],
    ["a.py", "old = LIMITS.pop('a')", CHANGED],
    ["a.py", "setattr(LIMITS, 'a', 2)", CHANGED],
    ["a.py", "for name in NAMES:\n    LIMITS.setdefault(name, []).append(1)", CHANGED],
    ["a.py", "other = LIMITS['a']\nOTHER[LIMITS] = LIMITS.get('a')\nprint(LIMITS)\nOTHER.update(LIMITS)", []],
    ["a.py", "other.LIMITS['a'] = 1\nLIMITS.info('loaded')\nLIMITS()", []],
    ["a.py", "def reset():\n    LIMITS.clear()", []],
    ["a.py", "class Other:\n    LIMITS = {}", []],
    ["a.ts", "LIMITS.a = 500;", CHANGED],
    ["a.ts", "LIMITS.a++;", CHANGED],
    ["a.ts", "(LIMITS as any).b ??= 2;", CHANGED],
    ["a.ts", "delete LIMITS.a;", CHANGED],
    ["a.ts", "Object.assign(LIMITS, more);", CHANGED],
    ["a.ts", "await LIMITS.load();", CHANGED],
    ["a.ts", "Object.assign({}, LIMITS); LIMITS.forEach(show); const a = LIMITS.a; export default LIMITS;", []],
    ["a.ts", "on('reset', () => { LIMITS.a = 0; });", []],
    ["a.php", "$LIMITS['a'] = 1;", CHANGED],
    ["a.php", "array_push($LIMITS, 1);", CHANGED],
    ["a.php", "echo $LIMITS['a'];", []],
    ["a.go", 'func init() { LIMITS["a"] = 1 }', CHANGED],
    ["a.go", 'func reset() { LIMITS["a"] = 1 }', []],
    ["A.java", 'class B { static { A.LIMITS.put("a", 1); } }', CHANGED],
    ["A.java", 'class B { void reset() { A.LIMITS.put("a", 1); } }', []],
  ])("in %s, with %j added: %j", async (file, statement, codes) => {
    const wiki = await audited(`\`${file}\` — \`LIMITS\``, { [file]: DEFINITIONS[file] });
    wiki.write({ [file]: `${DEFINITIONS[file]}${statement}\n` });
    expect(await wiki.codes()).toEqual(codes);
  });

  test.each<[string, string, string[]]>([
    ["append(2)", "append(3)", CHANGED],
    ["if DEBUG", "if not DEBUG", CHANGED],
    ["    SIZES.append(2)\n", "", CHANGED],
    ["append(2)\nSIZES.append(4)", "append(2)\n    SIZES.append(4)", CHANGED],
    ["other = 1", "other = 2", []],
    ["append(2)", "append( 2 )  # Why.", []],
  ])("whose audited mutation %j becomes %j: %j", async (from, to, codes) => {
    const source = "SIZES = [1]\nif DEBUG:\n    other = 1\n    SIZES.append(2)\nSIZES.append(4)\n";
    const wiki = await audited("`a.py` — `SIZES`", { "a.py": source });
    wiki.edit("a.py", from, to);
    expect(await wiki.codes()).toEqual(codes);
  });

  test.each<[string, string[]]>([
    ["    tags.append(1)", CHANGED],
    ["A.tags.append(1)", CHANGED],
    ["class B:\n    tags = []\n    tags.append(1)\nB.tags.append(2)\ntags.append(3)", []],
  ])("of a class, with %j added: %j", async (statement, codes) => {
    const source = "class A:\n    tags = []\n";
    const wiki = await audited("`a.py` — `A.tags`", { "a.py": source });
    wiki.write({ "a.py": `${source}${statement}\n` });
    expect(await wiki.codes()).toEqual(codes);
  });
});

describe("a cited key", () => {
  const FILES = {
    "package.json":
      '{\n  // Why.\n  "version": "1.0.0",\n  "scripts": { "test:fast": "vitest", "version": "bump" },\n}\n',
    "ci.yml":
      "base: &base\n  timeout: 30\njobs:\n  test:\n    <<: *base\n    steps:\n      - run: make\n      - run: ship\n",
    "py.toml":
      '[project]\nname = "x"\n\n[tool.ruff]\nline-length = 88\n# Why.\nfix = true\n\n[tool.mypy]\nstrict = 1\n',
  };

  test.each<[string, string, [string, string], [string, string]]>([
    ["package.json", "` — `version`", ["1.0.0", "1.0.1"], ["bump", "raise"]],
    ["package.json", '` — its `"version"`', ["1.0.0", "1.0.1"], ["bump", "raise"]],
    ["package.json", "` — `scripts.test:fast`", ["vitest", "jest"], ["1.0.0", "1.0.1"]],
    ["package.json", "#scripts.test:fast`", ["vitest", "jest"], ["1.0.0", "1.0.1"]],
    ["package.json", "#/scripts/version` — it", ["bump", "raise"], ["1.0.0", "1.0.1"]],
    ["ci.yml", "` — `jobs.test.timeout`", ["30", "31"], ["make", "just"]],
    ["ci.yml", "` — `timeout: 30`", ["30", "'30'"], ["make", "just"]],
    ["ci.yml", "` — `jobs.test.steps[1].run`", ["ship", "stop"], ["make", "just"]],
    ["ci.yml", "` — `steps.run`", ["ship", "stop"], ["run: make", 'run: "make" # Why.']],
    ["py.toml", "` — `tool.ruff.line-length`", ["88", "100"], ["true", "false"]],
    ["py.toml", "` — `line-length = 88`", ["88", "100"], ["true", "false"]],
    ["py.toml", "` — `[tool.ruff]`", ["true", "false"], ["strict = 1", "strict = 2"]],
    ["py.toml", "::project.name` — it", ['"x"', '"y"'], ["name = ", "'name'="]],
  ])("`%s%s is watched alone", async (file, rest, change, other) => {
    const wiki = await audited(`\`${file}${rest}`, FILES);
    wiki.edit(file, ...other);
    expect(await wiki.codes()).toEqual([]);
    wiki.edit(file, ...change);
    expect(await wiki.codes()).toEqual(CHANGED);
  });

  test("that the file lacks is an error after #, and prose after the dash", async () => {
    expect(await (await citing("`py.toml#tool.ruff.line-lenght`", FILES)).codes()).toContain("CITED_SYMBOL_MISSING");
    const wiki = await audited("`py.toml` — `line-lenght`", FILES);
    wiki.edit("py.toml", "strict = 1", "strict = 2");
    expect(await wiki.codes()).toEqual(CHANGED);
  });

  test.each(["a: [1\n", "a: *none\n", "a: &a\n  b: *a\n"])(
    "in the unreadable YAML %j, all is watched",
    async (text) => {
      const wiki = await audited("`a.yml` — `a`", { "a.yml": text });
      wiki.write({ "a.yml": `${text}c: 1\n` });
      expect(await wiki.codes()).toEqual(CHANGED);
    },
  );

  test("is shown with its own lines", async () => {
    const wiki = await audited("`py.toml` — `[tool.ruff]`; `ci.yml` — `steps`; `package.json` — `version`", FILES);
    const excerpts = (await citedSentences({ root: wiki.root }))[0].footnotes[0].code;
    expect(excerpts.map(({ path, startLine, endLine }) => `${path}:${startLine}-${endLine}`)).toEqual([
      "py.toml:4-7",
      "ci.yml:6-8",
      "package.json:3-3",
    ]);
  });

  test("has one fingerprint for one value, in any format and beside any other keys", async () => {
    const leaf = fc.oneof(fc.integer(), fc.boolean(), fc.string());
    const table = fc.dictionary(fc.stringMatching(/^[a-z][a-z-]{0,5}$/), leaf, { noNullPrototype: true });
    const value = fc.oneof(leaf, fc.array(leaf), table, fc.array(table));
    const part = { key: "a.b-c", kind: "symbol", symbol: readKeyName("a.b-c", 1)! } as const;
    const printOf = (path, text) =>
      withReader(path, contentOf(Buffer.from(text)), (reader) => reader.read(part).print());
    const property = fc.asyncProperty(value, value, async (own, other) => {
      const print = await printOf("a.json", JSON.stringify({ a: { "b-c": own } }));
      expect(print).toMatch(/^definition:/);
      expect(await printOf("a.yml", toYaml({ z: other, a: { "b-c": own } }))).toBe(print);
      expect(await printOf("a.toml", toToml({ a: { z: other, "b-c": own } }))).toBe(print);
      expect(await printOf("a.json", JSON.stringify({ a: { "b-c": [own] } }))).not.toBe(print);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("a change is shown", () => {
  const SOURCE = "import os\n\ndef size():\n    check()\n    return 20\n\ndef idle():\n    return 5\n";
  const details = async (wiki) => (await wiki.messages()).map((message) => message.split("\n").slice(1).join("\n"));

  test.each(["`a.py` — `size()`", "`a.py:3-5` — it"])(
    "with the commit that made it, and no other: %s",
    async (note) => {
      const wiki = await audited(note, { "a.py": SOURCE });
      wiki.startGit();
      wiki.edit("a.py", "import os", "import os\nimport re");
      wiki.commit("Import more");
      wiki.edit("a.py", "20", "500");
      const edits = "- `return 20` + `return 500`";
      expect(await details(wiki)).toEqual([`a.py:6 was changed by an uncommitted edit: ${edits}`]);
      const hash = wiki.commit("Raise the size").slice(0, 7);
      wiki.edit("a.py", "return 5\n", "return 6\n");
      wiki.commit("Idle longer");
      expect(await details(wiki)).toEqual([`a.py:6 was changed by ${hash} “Raise the size”: ${edits}`]);
    },
  );

  test("with a merged branch's own commit", async () => {
    const wiki = await audited("`a.py` — `size()`", { "a.py": SOURCE });
    wiki.startGit();
    wiki.git("checkout", "-b", "topic");
    wiki.edit("a.py", "check()", "verify()");
    wiki.commit("Verify");
    wiki.git("checkout", "main");
    wiki.edit("a.py", "return 5", "return 6");
    wiki.commit("Idle longer");
    wiki.git("merge", "--no-edit", "topic");
    expect(await details(wiki)).toEqual([
      expect.stringMatching(/^a.py:4 was changed by \w+ “Verify”: - `check\(\)` \+/),
    ]);
  });

  test("in part where it is long, with the command that shows the rest", async () => {
    const wiki = await audited("`run.sh` — it", { "run.sh": "a\nb\nc\nd\n" });
    wiki.startGit();
    wiki.write({ "run.sh": "1\n2\n3\n4\n" });
    const hash = wiki.git("rev-parse", "--short", "HEAD");
    expect(await details(wiki)).toEqual([
      "run.sh:1 was changed by an uncommitted edit: - `a` - `b` - `c` + `1` + `2` + `3` " +
        `and 2 more lines in \`git diff ${hash} -- run.sh\``,
    ]);
  });

  test("and the gate still knows an old one, though its commits differ from the base's", async () => {
    const wiki = await audited("`a.py` — `size()`", { "a.py": SOURCE });
    wiki.startGit();
    wiki.edit("a.py", "20", "21");
    wiki.commit();
    wiki.git("checkout", "-b", "topic");
    wiki.write({ "a.py": `# A note.\n${wiki.read("a.py")}` });
    wiki.write({ ".jig/config.yaml": "gate: { tools: [wiki] }\n" }).commit();
    const { code, stdout } = await wiki.run("jig", ["gate", "--no-review", "--base", "main"]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("faults that the base has too were not counted: 1")]);
    wiki.edit("a.py", "21", "22");
    expect((await wiki.run("jig", ["gate", "--no-review", "--base", "main"])).code).toBe(1);
  });

  test("with no lines where the audited code was never committed", async () => {
    const wiki = await audited("`a.py` — `size()`", { "a.py": SOURCE });
    wiki.edit("a.py", "20", "500");
    wiki.startGit();
    expect(await details(wiki)).toEqual([""]);
  });
});
