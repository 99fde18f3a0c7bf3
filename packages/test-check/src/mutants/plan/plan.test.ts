import fc from "fast-check";
import { expect, test } from "vitest";
import { plan, textOf, whenNoticed } from "./plan.fixture.ts";
import { isWellFormed, render } from "./render.ts";

const texts = async (files) => whenNoticed(await plan(files)).map(textOf);

test("a function is one piece, at its first changed line, and splits into its hunks", async () => {
  const [piece, ...others] = await plan({
    "a.js": [
      "function f() {\n  keep();\n  a(1);\n  keep();\n  b(1);\n}",
      "function f() {\n  keep();\n  a(2);\n  keep();\n  b(2);\n}",
    ],
  });
  expect([piece.line, piece.deed, others]).toEqual([3, "the 2 changes in `f` are undone", []]);
  expect(piece.next.ifNoticed.map((hunk) => [hunk.line, textOf(hunk)])).toEqual([
    [3, "function f() { keep(); a(1); keep(); b(2); }"],
    [5, "function f() { keep(); a(2); keep(); b(1); }"],
  ]);
});

test("a change inside a long string is marked at its own line", async () => {
  const [piece] = await plan({ "a.py": ['X = """\na\nb\n"""\n', 'X = """\na\nc\n"""\n'] });
  expect([piece.line, piece.shown]).toEqual([3, { instead: "b", now: "c" }]);
});

test.each([
  [
    "a dropped import",
    { "a.js": ['import { a, k } from "x";\nf(a);', 'import { b, k } from "x";\nf(b);'] },
    'import { b, k } from "x"; import { a } from "x"; f(a);',
  ],
  [
    "a dropped require",
    { "a.js": ['const { a } = require("x");\nf(a);', "f(1);"] },
    'const { a } = require("x"); f(a, );',
  ],
  [
    "a dropped import",
    { "a.py": ["from x import a as c, k\nf(c)\n", "from x import k\nf(k)\n"] },
    "from x import k from x import a as c f(c)",
  ],
  [
    "a dropped use",
    { "a.rs": ["use x::{a, y::k};\nfn f() { k(); }", "use x::a;\nfn f() { a(); }"] },
    "use x::a; use x::y::k; fn f() { k(); }",
  ],
  [
    "Go's imports",
    { "a.go": ['package p\nimport "os"\nfunc f() { g(os.A) }', 'package p\nimport "io"\nfunc f() { g(io.A) }'] },
    'package p import _ "io" import "os" func f() { g(os.A) }',
  ],
  [
    "a helper that was deleted from another file",
    {
      "a.py": ["def f():\n    return b.old()\n", "def f():\n    return 1\n"],
      "b.py": ["def old():\n    return 2\nX = 1\n", "X = 1\n"],
    },
    "def f(): return b.old() | def old(): return 2 X = 1",
  ],
  [
    "the users of a renamed variable",
    { "a.js": ["function f() {\n let a = 1;\n\n g(a);\n}", "function f() {\n let b = 2;\n\n g(b);\n}"] },
    "function f() { let a = 1; g(a); }",
  ],
  [
    "the parameters that an old call needs",
    {
      "a.go": [
        "package p\nfunc f() { g(1) }\nfunc g(a int) { h(a) }",
        "package p\nfunc f() { g(1, 2) }\nfunc g(a int, b int) { h(a + b) }",
      ],
    },
    "package p func f() { g(1, ) } func g(a int) { h(a, ) }",
  ],
])("a piece goes back with %s", async (_what, files, wanted) => {
  expect((await texts(files))[0]).toBe(wanted);
});

test("a new entry is taken out by itself", async () => {
  expect(await texts({ "a.ts": ["f({ a: 1 });", "f({ b: 2, a: 1, c });"] })).toEqual([
    "f({ a: 1, c });",
    "f({ b: 2, a: 1, });",
  ]);
});

test.each([
  ["a.js", "const f = (a) => a + 1;", "const f = (a) => undefined;"],
  [
    "a.js",
    "class A extends B { constructor() { super(); g(); } }",
    "class A extends B { constructor() { super(); return; g(); } }",
  ],
  ["a.py", 'def f(a):\n    """Doc."""\n    return a\n', 'def f(a): """Doc.""" return return a'],
  [
    "a.go",
    "package p\nfunc f() ([]int, error) { return g() }",
    "package p func f() ([]int, error) { return *new([]int), *new(error); return g() }",
  ],
  ["a.rs", "fn f() -> io::Result<u8> { g() }", "fn f() -> io::Result<u8> { return Ok(Default::default()); g() }"],
  ["a.rs", "fn f() -> Own { g() }", 'fn f() -> Own { if true { panic!("jig-trap") }; g() }'],
])("a new function in %s is emptied: %s", async (file, now, wanted) => {
  expect(await texts({ [file]: ["", now] })).toEqual([wanted]);
});

test("a function that only moved, or that does nothing, has no mutant", async () => {
  const moved = "def f(a):\n    return a + 1\n";
  expect(await texts({ "a.py": [`${moved}X = 1\n`, "X = 1\n"], "b.py": ["", `${moved}def g():\n    pass\n`] })).toEqual(
    [],
  );
});

test("a line has one condition mutant, which coverage chooses", async () => {
  const files = { "a.js": ["", "function f(a) {\n  if (a ? g() : h()) {\n    return 1;\n  }\n}"] };
  const deeds = async (wasRun) => whenNoticed(await plan(files, wasRun)).map(({ line, deed }) => `${line} ${deed}`);
  expect(await deeds(() => true)).toEqual(["1 `f` is emptied", "2 the condition `a ? g() : h()` is negated"]);
  expect((await deeds((_file, { first }) => first !== 3))[1]).toBe("2 the condition `a ? g() : h()` is never true");
});

const STYLES = {
  "a.js": { head: "", open: (name) => `function ${name}(x) {`, branch: (n) => `if (x > ${n}) {`, close: "}", end: ";" },
  "a.py": { head: "", open: (name) => `def ${name}(x):`, branch: (n) => `if x > ${n}:`, close: "", end: "" },
  "a.go": {
    head: "package p\n",
    open: (name) => `func ${name}(x int) {`,
    branch: (n) => `if x > ${n} {`,
    close: "}",
    end: "",
  },
  "a.rs": { head: "", open: (name) => `fn ${name}(x: i32) {`, branch: (n) => `if x > ${n} {`, close: "}", end: ";" },
};

const small = fc.nat(2);
const { block } = fc.letrec((tie) => ({
  block: fc.array(
    fc.oneof(
      { maxDepth: 2 },
      fc.record({ call: small, values: fc.array(small, { maxLength: 3 }) }),
      fc.record({ limit: small, body: tie("block") }),
    ),
    { minLength: 1, maxLength: 4 },
  ),
}));

function program(file, bodies) {
  const { head, open, branch, close, end } = STYLES[file];
  const lines = (statements, indent) =>
    statements.flatMap(({ call, values, limit, body }) =>
      body
        ? [indent + branch(limit), ...lines(body, `${indent}    `), indent + close]
        : [`${indent}g${call}(${values.join(", ")})${end}`],
    );
  return head + bodies.flatMap((body, index) => [open(`f${index}`), ...lines(body, "    "), close, ""]).join("\n");
}

test.each(Object.keys(STYLES))(
  "in %s every mutant parses, and all pieces together give the base again",
  async (file) => {
    for (const [a, b, c, d] of fc.sample(fc.tuple(block, block, block, block), { seed: 14, numRuns: 60 })) {
      const [old, now] = [program(file, [a, b]), program(file, [c, [...b, ...d]])];
      const pieces = await plan({ [file]: [old, now] });
      for (const mutant of whenNoticed(pieces)) expect(await isWellFormed(mutant), textOf(mutant)).toBe(true);
      expect((await plan({ [file]: [old, render(pieces).get(file)] })).map(textOf), `${old}\n${now}`).toEqual([]);
    }
  },
);
