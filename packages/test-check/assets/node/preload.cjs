// Loaded through NODE_OPTIONS into every Node process of a test script. It acts only in the one that is the runner, and
// there has it report each test. So it works whatever the script wraps the runner in.
const { realpathSync } = require("node:fs");
const { delimiter, join } = require("node:path");

const job = JSON.parse(process.env.JIG_TESTS ?? "null");

/** Tests that start a runner of their own must not report to us. */
function leave() {
  delete process.env.JIG_TESTS;
  process.env.NODE_OPTIONS = (process.env.NODE_OPTIONS ?? "").replace(job.nodeOptions, "").trim();
  process.env.PATH = process.env.PATH.replace(join(job.folder, "bin") + delimiter, "");
}

/** Takes these switches, and these flags with their values, out of the runner's arguments, and adds others. */
function rewrite(switches, flags, added) {
  const given = process.argv.splice(2);
  const kept = given.filter(
    (word, index) => !switches.test(word) && !flags.test(word.split("=")[0]) && !flags.test(given[index - 1] ?? ""),
  );
  process.argv.push(...kept, ...added);
  if (job.isLenient) process.throwDeprecation = false;
}

function vitest() {
  const hasReporter = process.argv.some((word) => /^--reporter(=(?!json)|$)/.test(word));
  rewrite(/^(-u|--update(=.*)?|-w|--watch|watch|dev|--ui|--run)$/, /^--(outputFile(\.json)?|bail)$/, [
    ...[
      "--run",
      "--no-update",
      `--bail=${job.stopsEarly ? 1 : 0}`,
      "--reporter=json",
      ...(hasReporter ? [] : ["--reporter=dot"]),
    ],
    `--outputFile.json=${join(job.folder, `${process.pid}.json`)}`,
    ...(job.files ? ["--coverage.enabled=false", "--passWithNoTests", ...job.files] : []),
    ...(job.namePattern ? [`--testNamePattern=${job.namePattern}`] : []),
  ]);
  leave();
}

function jest() {
  rewrite(/^(-u|--updateSnapshot|--watch(All)?(=.*)?|-b|--bail(=.*)?)$/, /^--(outputFile|coverageDirectory)$/, [
    ...[
      "--ci",
      "--watchAll=false",
      "--bail=0",
      "--forceExit",
      "--json",
      `--outputFile=${join(job.folder, `${process.pid}.json`)}`,
    ],
    `--coverageDirectory=${join(job.folder, "coverage")}`,
    ...(job.namePattern ? [`--testNamePattern=${job.namePattern}`] : []),
    ...(job.files ? ["--coverage=false", ...job.files.map((file) => file.replace(/[^\w/]/g, "\\$&"))] : []),
  ]);
  leave();
}

function reportCoverage(file) {
  const take = require("./coverage.cjs").startCoverage(job.watched);
  const write = take && require("./events.cjs").openEvents(job.folder);
  if (take) process.on("exit", () => write({ status: "covered", file, lines: take() }));
}

function findScript() {
  try {
    return realpathSync(process.argv[1]).replaceAll("\\", "/");
  } catch {
    return "";
  }
}

if (job && require("node:worker_threads").isMainThread) {
  const script = findScript();
  const [, mocha] = /^(.*\/mocha)\/(bin\/_?mocha(\.c?js)?|lib\/cli\/cli\.c?js)$/.exec(script) ?? [];
  if (process.env.NODE_TEST_CONTEXT) {
    // One file's process under `node --test`.
    if (job.files && !job.files.includes(script)) process.exit(0);
    if (job.isLenient) process.throwDeprecation = false;
    if (job.watched) reportCoverage(script);
    leave();
  } else if (/\/vitest\/vitest\.mjs$/.test(script)) vitest();
  else if (/\/jest(-cli)?\/bin\/jest\.js$/.test(script)) jest();
  else if (mocha) {
    // A test that fails often leaves a server open, and the runner would wait for it for ever.
    rewrite(/^(-w|--watch)$/, /^--watch-files$/, ["--no-watch", "--exit"]);
    require("./mocha.cjs").watch(require(mocha), job, leave);
  }
}
