import { expect, test } from "vitest";
import { codesOf, findingsOf, inShell, lines } from "../lint.fixture.ts";

test.each([
  ...lines`
  t $HOME
  t "\${HOME}"
  t $(u)
  t $((1 + 1))
  t $'a\n'
  t < in.txt
  t <(u)
  t a{b,c}
  t;
  (t)
  { t; }
  A=$B t
  [[ -f out.json ]]
`,
  "t `u`",
  "`which python` -m pytest",
])("%s needs a shell", async (line) => {
  expect(await codesOf(line)).toEqual(["METACHAR"]);
  expect(await inShell(line)).toEqual([]);
});

test.each(lines`
  grep -Eq 'cat|dog' pets.txt
  python -c "import a; assert a.f() > 1"
  grep -q end$ notes.txt
  grep -q \$HOME notes.txt
  find . -exec t {} +
  sh -c 'cd api && t'
  t # fast (no network)
`)("%s has only characters that a shell leaves alone, which --strict counts", async (line) => {
  expect(await codesOf(line)).toEqual([]);
  expect(await codesOf(line, { strict: true })).toEqual(["METACHAR"]);
});

test.each(lines`
  CI=1 t ~/a tests/*.py 'a b'
  pytest tests/a.py::test_b[1]
  ! grep -q TODO notes.txt
  t a\\
`)("%s is bare, even under --strict", async (line) => {
  expect(await codesOf(line, { strict: true })).toEqual([]);
});

test("the message lists the characters that act, and not the quoted ones", async () => {
  expect((await findingsOf("grep 'a|b' f > out && t"))[0].message).toBe(
    "Not one bare command: it has `>`, `&`. Move it into a script, or use --shell if a shell will run it.",
  );
});

test.each([
  ["``npm test``", ["METACHAR"], "npm test"],
  ["$(npm test)", ["METACHAR"], "npm test"],
  ["`t || true`", ["FALLBACK_ARM", "METACHAR"], "t"],
  ["`true`", ["METACHAR", "TAUTOLOGY"], undefined],
  ["`npm test` passes", ["METACHAR"], undefined],
])("a shell would run the output of %s", async (line, codes, fix) => {
  expect(await inShell(line)).toEqual(codes);
  expect((await findingsOf(line, { shell: true }))[0].fix).toBe(fix);
});
