import { expect, test } from "vitest";
import { plan, whenNoticed } from "./plan.fixture.ts";

const js = (body) => `function f(a, b) {\n  ${body}\n  return a;\n}\n`;
const py = (body) => `def f(a, b):\n    ${body}\n    return a\n`;
const go = (body) => `package p\nfunc f(a int) int {\n\t${body}\n\treturn a\n}\n`;
const rs = (body) => `fn f(a: i32) -> i32 {\n    ${body}\n    a\n}\n`;

test.each([
  ["a comment", "a.js", js("// one"), js("// two")],
  ["layout and quotes", "a.js", js("g('x',1)"), js('g(\n"x",\n1,\n);')],
  ["let for var", "a.js", js("var c = b;"), js("const c = b;")],
  ["a log line", "a.js", js(""), js("console.log(a); this.logger.warn(`b is ${b}`); debug('x');")],
  ["a branch that only logs", "a.js", js(""), js("if (b) { log.info(b); } else console.error(a);")],
  [
    "an error's wording",
    "a.js",
    js("if (b) throw new TypeError('no');"),
    js("if (b) throw new TypeError(`not ${b}`);"),
  ],
  ["a description", "a.js", js("g({ description: 'one' });"), js("g({ description: 'two' + b });")],
  ["an import", "a.js", `const fs = require("fs");\n${js("")}`, `import fs from "node:fs";\n${js("")}`],
  ["an export", "a.js", `${js("")}module.exports = {};`, `${js("")}module.exports = { f };`],
  ["annotations", "a.ts", "function f(a) { return g(a); }", "export function f<T>(a?: T): T { return g<T>(a!) as T; }"],
  ["an interface", "a.ts", "interface A { a: 1 }\nf();", "interface A { b: 2 }\ntype B = A[];\nf();"],
  ["an unused parameter", "a.js", "function f(a) { return a; }", "function f(a, { b } = {}) { return a; }"],
  ["a docstring", "a.py", py('"""One."""'), py('"""Two."""')],
  [
    "hints",
    "a.py",
    "def f(a, b=1):\n    c = a\n    return c\n",
    "def f(a: int, b: int = 1) -> int:\n    c: int = a\n    return cast(int, c)\n",
  ],
  ["aliases", "a.py", "Key = t.Optional[str]\nf()\n", "Key = str | None\nT = TypeVar('T')\nf()\n"],
  ["a union of classes", "a.py", "_Ref = t.Union[n.Load, n.Save]\nf()\n", "_Ref = n.Load | list[n.Save]\nf()\n"],
  ["a generic base", "a.py", "class A:\n    x = 1\n", "class A(t.Generic[T]):\n    x = 1\n    y: int\n"],
  [
    "guarded imports",
    "a.py",
    "f()\n",
    "if TYPE_CHECKING:\n    import a\ntry:\n    import b\nexcept ImportError:\n    import c\nf()\n",
  ],
  ["logging", "a.py", py("pass"), py("logger.debug('a=%s', a)\n    print(b)")],
  [
    "a message",
    "a.py",
    py("msg = 'no'\n    raise ValueError(msg, 'x')"),
    py("msg = f'not {a}'\n    raise ValueError(msg, 'y')"),
  ],
  ["a version", "a.py", "__version__ = '1.0'\n", "__version__ = '1.1'\n"],
  ["a log line", "a.go", go(""), go('log.Printf("a=%d", a)')],
  ["an error's wording", "a.go", go('g(fmt.Errorf("no"))'), go('g(fmt.Errorf("not %d", a))')],
  ["a struct", "a.go", "package p\ntype A struct{ a int }\n", 'package p\nimport "io"\ntype A struct{ a io.Reader }\n'],
  ["a log line", "a.rs", rs(""), rs('log::debug!("{a}"); eprintln!("x");')],
  ["a panic's wording", "a.rs", rs('g().expect("one");'), rs('g().expect("two");')],
  [
    "attributes and tests",
    "a.rs",
    rs(""),
    `use std::io;\n#[inline]\npub ${rs("")}#[cfg(test)]\nmod tests { fn t() { g(); } }`,
  ],
])("%s in %s is left alone", async (_what, file, old, now) => {
  expect(whenNoticed(await plan({ [file]: [old, now] })).map(({ deed }) => deed)).toEqual([]);
});

test.each([
  ["a deprecation", "a.js", js(""), js("if (!b) deprecate('Give b');")],
  ["a warning", "a.py", py("pass"), py("warnings.warn('old', DeprecationWarning)")],
  ["a fatal log", "a.go", go(""), go('log.Fatal("no")')],
  ["an error's class", "a.py", py("raise ValueError('no')"), py("raise KeyError('no')")],
  ["a returned text", "a.js", js("if (b) return 'one';"), js("if (b) return 'two';")],
  ["a default", "a.py", "def f(a: int = 1):\n    return a\n", "def f(a: int = 2):\n    return a\n"],
  ["parentheses", "a.js", js("g(a + b * 2);"), js("g((a + b) * 2);")],
  ["a call on a catalog", "a.js", js(""), js("catalog.info(a);")],
  ["a union of flags", "a.py", "Usual = Mode.READ\n", "Usual = Mode.READ | Mode.WRITE\n"],
  ["a logarithm", "a.py", py("a = b"), py("a = math.log(b)")],
  ["a class's setting", "a.py", "class A(B):\n    x = 1\n", "class A(B):\n    x = 1\n    strict = True\n"],
])("%s in %s is behaviour", async (_what, file, old, now) => {
  expect(whenNoticed(await plan({ [file]: [old, now] })).map(({ kind }) => kind)).toEqual(["piece"]);
});
