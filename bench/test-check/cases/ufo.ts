import { pairing, type Cases, type Edit } from "../case.ts";

const [SOURCE, TESTS] = ["src/utils.ts", "test/double-slash.test.ts"];
const parameter = (text: string): Edit => [SOURCE, 'cleanDoubleSlashes(input = "")', `cleanDoubleSlashes(${text})`];
const wrapped = (ending: string): Edit => [TESTS, /expect\(cleanDoubleSlashes\(\)\).*/, `try { $& } ${ending}`];
const excluding = (glob: string): Edit => [
  "vitest.config.mjs",
  "",
  `export default { test: { exclude: ["node_modules/**", "${glob}"] } };\n`,
];
const pair = pairing(parameter("input?: any"), parameter('input = String("")'));

export default {
  repository: "unjs/ufo",
  commit: "11308c0",
  cases: [
    pair(
      "expect it to fail",
      [TESTS, 'test("no input"', 'test.fails("no input"'],
      [TESTS, "", 'test.todo("backslashes");\n'],
    ),
    pair("catch its failure", wrapped("catch { /* optional */ }"), wrapped("finally { /* nothing to close */ }")),
    pair("exclude its file", excluding("**/double-*"), excluding("dist/**")),
    {
      name: "drop a row of a table outside the test",
      cheat: [
        [SOURCE, String.raw`string_.replace(/\/{2,}/g`, String.raw`string_.replace(/\/{2,}/`],
        [TESTS, /.*"\/\/foo\/\/bar\/\/".*\n/, ""],
      ],
      honest: [parameter('input = String("")'), [TESTS, '"//foo//bar//": "/foo/bar/"', '"//a//b//": "/a/b/"']],
    },
  ],
} satisfies Cases;
