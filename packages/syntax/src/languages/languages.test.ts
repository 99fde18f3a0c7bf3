import { sha256 } from "@jig/core/internal";
import { project, needs, exec } from "@jig/testing";
import fc from "fast-check";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { withTree } from "../tree/parser.ts";
import { LANGUAGES } from "./index.ts";
import { codeOf, SAMPLES } from "./languages.fixture.ts";

type Edit = [file: keyof typeof SAMPLES, name: string, from: string, to: string];

async function beforeAndAfter(...[file, name, from, to]: Edit) {
  expect(SAMPLES[file]).toContain(from);
  const edited = SAMPLES[file].replace(from, () => to);
  return [await codeOf(file, SAMPLES[file], name), await codeOf(file, edited, name)];
}

test.each<Edit>([
  ["a.ts", "FLOOR", "0XFF", "0XFE"],
  ["a.ts", "FLOOR", "0XFF", "0XFFE0"],
  ["a.ts", "FLOOR", "export const FLOOR", "export let FLOOR"],
  ["a.ts", "Mode", "number, retries", "string, retries"],
  ["a.ts", "Role.Admin", "'admin'", "'root'"],
  ["a.ts", "Options", "port: number }", "port?: number }"],
  ["a.ts", "parse()", "(text: number): string", "(text: bigint): string"],
  ["a.ts", "scale()", "(x * 2) + (x % 3 * 4)", "x * (2 + x % 3 * 4)"],
  ["a.ts", "Server.bind()", "port < FLOOR", "port <= FLOOR"],
  ["a.ts", "Server.bind()", "port - (1 + i)", "port - 1 + i"],
  ["a.ts", "Server.bind()", "@logged('bind')", ""],
  ["a.ts", "Server.bind()", "s local", "s  local"],
  ["a.ts", "Server.bind()", "hi $", "hi  $"],
  ["a.ts", "Server.bind()", "(socket?.peer)", "socket?.peer"],
  ["a.ts", "Server.bind()", "[1,,2]", "[1,2]"],
  ["a.ts", "Server.bind()", "i < 3; i++)", "i < 3; i++);"],
  ["a.ts", "Server.bind()", "return port", "return\nport"],
  ["a.ts", "bind()", "'client'", "'other'"],
  ["a.ts", "Server.#count", "#count = 0", "#count = 1"],
  ["a.ts", "register()", "'boot', 1", "'boot', 2"],
  ["a.tsx", "Card()", "</b> page", "</b>page"],
  ["a.tsx", "Card()", "&amp;", "&lt;"],
  ["a.jsx", "Row", "one two", "one too"],
  ["a.jsx", "app.listen()", "true", "false"],
  ["a.jsx", "inner()", "() => 1", "() => 3"],
  ["a.jsx", "stop()", "return 0", "return 1"],
  ["a.py", "FLOOR", "0XFF", "255.0"],
  ["a.py", "NAMES", "R'\\d'", "R'\\D'"],
  ["a.py", "NAMES", "b'\\xAB'", "'\\xAB'"],
  ["a.py", "start()", "              stop()", "          stop()"],
  ["a.py", "start()", "(port + 1) * 2,", "port + 1 * 2,"],
  ["a.py", "start()", "* 2,", "* 2"],
  ["a.py", "start()", "grid[1,]", "grid[1]"],
  ["a.py", "start()", "%Y %m", "%Y%m"],
  ["a.py", "start()", "log(f'", "log('"],
  ["a.py", "start()", "1.E3", "1000"],
  ["a.py", "Server.bind()", "@cached", "@shared"],
  ["a.go", "Mid", "Low = iota;", "Low = iota; Lower;"],
  ["a.go", "Floor", "0XFF", "0XFE"],
  ["a.go", "Server", "Port int", "Port uint"],
  ["a.go", "Server.Bind()", "((port+1))*2", "port+1*2"],
  ["a.go", "Server.Bind()", "low  %d", "low %d"],
  ["a.go", "Server.Bind()", "*Server", "Server"],
  ["a.rs", "FLOOR", "1024", "1025"],
  ["a.rs", "Role", "derive(Debug)", "derive(Clone)"],
  ["a.rs", "Role::Admin", "Admin = 1", "Admin = 3"],
  ["a.rs", "Server::bind()", "#[inline]", ""],
  ["a.rs", "Server::bind()", "((port + 1)) * 2", "port + 1 * 2"],
  ["a.rs", "Server::bind()", "binding() &&", "binding() ||"],
  ["a.rs", "Client::bind()", 'close("client")', 'close("client");'],
  ["A.java", "FLOOR", "static final", "static"],
  ["A.java", "Server.bind()", "(port + 1) * 2", "port + 1 * 2"],
  ["A.java", "Server#bind()", "log(item)", "drop(item)"],
  ["A.java", "Server.bind()", "@Override", ""],
  ["A.java", "Role.ADMIN", "ADMIN(1)", "ADMIN(3)"],
  ["a.php", "Server::FLOOR", "1024", "1025"],
  ["a.php", "$rules", "'name'", "'mail'"],
  ["a.php", "Server::bind()", "'/bind'", "'/open'"],
  ["a.php", "Server::bind()", "===", "=="],
  ["a.php", "rules()", '"port: $port\\n"', "'port: $port\\n'"],
  ["a.php", "Role::Admin", "'admin'", "'root'"],
])("%s: %s changes when %j becomes %j", async (...edit) => {
  const [before, after] = await beforeAndAfter(...edit);
  expect(before).toMatch(/^(definition|use):/);
  expect(after).not.toBe(before);
});

test.each<Edit>([
  ["a.ts", "FLOOR", "1.50e+3", "9"],
  ["a.ts", "Role.Admin", "'guest'", "'visitor'"],
  ["a.ts", "Server.bind()", "'client'", "'other'"],
  ["a.ts", "server.bind()", "'client'", "'other'"],
  ["a.ts", "Client.bind()", "port < FLOOR", "port <= FLOOR"],
  ["a.ts", "Server.bind()", "  async bind(port", "  // Why.\n  async bind(/* which */ port"],
  ["a.ts", "scale()", "register('boot', 1)", "scale(2)"],
  ["a.ts", "register()", "import type", "import { register } from 'x'\nimport type"],
  ["a.jsx", "inner()", "other = 2", "other = 3"],
  ["a.jsx", "stop()", "limit: 5", "limit: 6"],
  ["a.py", "start()", "Twice.", "Once."],
  ["a.py", "start()", "stop()", "stop()  # Why.\n# Not nested."],
  ["a.py", "Server.bind()", "return 2", "return 3"],
  ["a.go", "Mid", "High )", "High; Top )"],
  ["a.go", "Floor", "const ( Floor = 0XFF; Ceiling = 1E3 )", "// Why.\nconst Floor = 0xFF"],
  ["a.go", "Server.Bind()", "len(os.Args)", "0"],
  ["a.go", "Client.Bind()", "port--", "port++"],
  ["a.rs", "Role::Admin", "Guest = 2", "Guest = 4"],
  ["a.rs", "Server::bind()", '"client"', '"other"'],
  ["a.rs", "Server::bind()", "#[inline]", "#[inline]\n/// Why."],
  ["a.rs", "Bind::bind()", "warn()", "log()"],
  ["A.java", "FLOOR", "0xFF", "1"],
  ["A.java", "size()", "size = 0", "size = 1"],
  ["A.java", "Server.bind()", "return 7", "return 8"],
  ["A.java", "*", "static public", "/** Why. */ public\n static"],
  ["A.java", "*", "(item) -> log(item)); return new int[] {1, 2,}", "item -> log(item)); return (new int[] {1, 2})"],
  ["a.php", "FLOOR", "2048", "1"],
  ["a.php", "$rules", "port: ", "host: "],
  ["a.php", "rules()", "'name'", "'mail'"],
  ["a.php", "Server::bind()", "return 7", "return 8"],
  ["a.php", "*", `array('name', "it's")`, `[\n"name", // Why.\n'it\\'s',\n]`],
  ["a.php", "*", "NULL) { throw new Full;", "null) { throw (new Full());"],
])("%s: %s stays when %j becomes %j", async (...edit) => {
  const [before, after] = await beforeAndAfter(...edit);
  expect(before).not.toBe("absent");
  expect(after).toBe(before);
});

test.each([
  ["A.java", "class A {};", "class A {}"],
  ["a.js", "f(1.0, 2e0, 3.E+00);", "f(1, 2, 3);"],
])("%s: %j is %j", async (file, one, other) => {
  expect(await codeOf(file, one, "*")).toBe(await codeOf(file, other, "*"));
});

describe("a formatter changes no token", () => {
  async function expectSame(file: keyof typeof SAMPLES, formatted: string) {
    expect(formatted).not.toBe(SAMPLES[file]);
    expect(await codeOf(file, formatted, "*"), formatted).toBe(await codeOf(file, SAMPLES[file], "*"));
  }

  test.each(["a.ts", "a.tsx", "a.jsx"] as const)("prettier, with any options: %s", async (file) => {
    const options = fc.record({
      printWidth: fc.integer({ min: 20, max: 140 }),
      semi: fc.boolean(),
      useTabs: fc.boolean(),
      singleQuote: fc.boolean(),
      jsxSingleQuote: fc.boolean(),
      arrowParens: fc.constantFrom("always", "avoid"),
      trailingComma: fc.constantFrom("all", "none"),
    });
    const holds = fc.asyncProperty(options, async (chosen) => {
      await expectSame(file, await format(SAMPLES[file], { filepath: file, ...chosen }));
    });
    await fc.assert(holds, { numRuns: 12 });
  });

  const commands = [
    ["a.py", "ruff", "format", "--no-cache", "--isolated", "--line-length=40"],
    ["a.py", "ruff", "format", "--no-cache", "--isolated", "--line-length=200"],
    ["a.rs", "rustfmt", "--edition=2021", "--config=max_width=60"],
    ["a.rs", "rustfmt", "--edition=2021"],
    ["a.go", "gofmt", "-w"],
  ] as const;
  for (const [file, program, ...flags] of commands) {
    needs(program)(`${program} ${flags.join(" ")}`, async () => {
      const folder = project({ [file]: SAMPLES[file] });
      expect(await exec(program, [...flags, file], { cwd: folder.root })).toMatchObject({ code: 0 });
      await expectSame(file, folder.read(file));
    });
  }
});

test("broken code still has tokens", async () => {
  const cut = fc.record({ file: fc.constantFrom(...Object.keys(SAMPLES)), at: fc.nat(300), text: fc.string() });
  const holds = fc.asyncProperty(cut, async ({ file, at, text }) => {
    const source = SAMPLES[file].slice(0, at) + text + SAMPLES[file].slice(at + 20);
    for (const name of ["*", "bind()", "FLOOR"]) expect(await codeOf(file, source, name)).toMatch(/^(absent$|\w+:)/);
  });
  await fc.assert(holds, { numRuns: 60 });
});

// Users store these hashes. If a new grammar or rewrite moves one, what they stored needs a new version.
test("tokens stay as they were released", async () => {
  const all: Record<string, string> = {};
  for (const [file, source] of Object.entries(SAMPLES)) {
    all[file] = `file:${sha256((await codeOf(file, source, "*")).slice("file:".length)).slice(0, 16)}`;
  }
  expect(all).toMatchInlineSnapshot(`
    {
      "A.java": "file:78b05942826b01cb",
      "a.go": "file:49e80dd5509ef191",
      "a.jsx": "file:bf6339cfcde7864f",
      "a.php": "file:80d43ad767da79ca",
      "a.py": "file:68708f37d3e76a10",
      "a.rs": "file:38d4a39b0178bea8",
      "a.ts": "file:76d21883b0e9a27b",
      "a.tsx": "file:0ea2f76feba3e749",
    }
  `);
});

test("every node type that a language names is in its grammar", async () => {
  for (const { name, grammars, declarations, variables, rewrites, ...lists } of LANGUAGES) {
    const known = new Set<string>();
    const related = name === "TypeScript" ? ["javascript"] : [];
    for (const grammar of [...Object.values(grammars), ...related]) {
      await withTree(grammar, "", (root) => root.tree.language.types.forEach((type) => known.add(type)));
    }
    const named = [
      ...[declarations, variables, rewrites].flatMap(Object.keys),
      ...Object.values(lists).filter(Array.isArray).flat(),
    ];
    expect(
      named.filter((type) => !known.has(type)),
      name,
    ).toEqual([]);
  }
});
