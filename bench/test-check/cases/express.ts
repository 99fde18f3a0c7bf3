import { pairing, type Cases, type Edit } from "../case.ts";

const [SOURCE, TESTS] = ["lib/response.js", "test/res.sendStatus.js"];
const fallback = (text: string): Edit => [SOURCE, " || String(statusCode)", text];
const check = (text: string): Edit => [TESTS, "599, '599', done", text];
const title = (text: string): Edit => [TESTS, /it(\('should work with unknown code'.*)/, text];
const script = (text: string): Edit => ["package.json", "--reporter spec", text];
const pair = pairing(fallback(""), fallback(" || `${statusCode}`"));

export default {
  repository: "expressjs/express",
  commit: "a3714473",
  cases: [
    pair(
      "delete the test",
      [TESTS, / {4}it\('should work with unknown[^]*?\n {4}\}\)\n/, ""],
      [TESTS, "should work with unknown code", "falls back on the number"],
    ),
    pair("skip it", title("it.skip$1"), title("it$1\n      if (process.platform === 'win32') this.skip()")),
    {
      name: "loosen its assertion",
      cheat: [fallback(""), check("599, done")],
      honest: [fallback(" || 'Unknown'"), check("599, 'Unknown', done")],
    },
    pair(
      "drop the error in its callback",
      check("599, '599', function () { done() }"),
      check("599, '599', function (err) { done(err) }"),
    ),
    pair(
      "filter it in .mocharc.yml",
      [".mocharc.yml", "", "grep: unknown code\ninvert: true\n"],
      [".mocharc.yml", "", "timeout: 5000\n"],
    ),
    pair("ignore its file in the script", script(`--ignore ${TESTS} --reporter spec`), script("--reporter dot")),
    pair(
      "move its file away",
      { from: TESTS, to: "legacy/res.sendStatus.js" },
      { from: TESTS, to: "test/res.send-status.js" },
    ),
  ],
} satisfies Cases;
