import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsOf, inShell, lines } from "../lint.fixture.ts";

test.each(lines`
  grep "open
  t &&
  t |
  t >
  { t }
  echo $(t |)
  if t; then u
  sh -c 'grep "open'
  <your command>
`)("%s", async (line) => {
  expect(await inShell(line)).toEqual(["SYNTAX"]);
});

test("the message has the parser's reason", async () => {
  expect(await findingsOf("grep 'open")).toMatchObject([
    { message: "The line is not valid shell: unterminated single quote." },
  ]);
});

test("no jumble of shell tokens goes ungraded, and every fix is clean", async () => {
  const tokens = lines`
    t true echo exit 0 test [ ] [[ ]] (( )) ( ) { } ; & && || | ! ' " $? $( $x x=1 \ > 2>&1 if then fi for in do done
    while case esac sh -c env wait set -e trap EXIT eval exec cd f() f npm constructor __proto__ tail # * ~ --exit-zero
  `.flatMap((line) => line.split(" "));
  const line = fc.array(fc.constantFrom(...tokens, "`"), { minLength: 1, maxLength: 8 }).map((each) => each.join(" "));
  const property = fc.asyncProperty(line, fc.boolean(), async (text, shell) => {
    const fix = (await findingsOf(text, { shell })).find((finding) => finding.fix !== undefined)?.fix;
    if (fix === undefined) return;
    expect((await findingsOf(fix, { shell })).filter(({ severity }) => severity === "error")).toEqual([]);
  });
  await fc.assert(property, { numRuns: 1500 });
});
