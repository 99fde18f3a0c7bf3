// Has mocha report each test beside its own reporter, and go on past a file that does not load.
const { startCoverage } = require("./coverage.cjs");
const { describeError, openEvents } = require("./events.cjs");

exports.watch = (exported, job, leave) => {
  const { prototype } = exported.Mocha ?? exported.default ?? exported;
  const { loadFilesAsync, run } = prototype;
  let write, takeCoverage;
  const begin = () => {
    if (write) return;
    write = openEvents(job.folder);
    takeCoverage = startCoverage(job.watched);
    leave();
  };

  prototype.loadFilesAsync = async function (...args) {
    begin();
    // A file that holds no test may set the others up.
    const files = this.files.filter(
      (file) =>
        !job.files || job.files.includes(file) || /setup|helper|support|hooks/i.test(file.replace(process.cwd(), "")),
    );
    for (const file of files) {
      this.files = [file];
      write({ status: "started", file, titles: [] });
      await loadFilesAsync
        .apply(this, args)
        .catch((error) => write({ status: "failed", file, titles: [], kind: "load", ...describeError(error) }));
    }
    this.files = files;
  };

  prototype.run = function (...args) {
    begin();
    if (job.namePattern) this.grep(new RegExp(job.namePattern));
    const setBail = (suite) => [suite.bail(job.stopsEarly === true), suite.suites.forEach(setBail)];
    setBail(this.suite);
    if (job.stopsEarly) this.suite.suites.sort((a, b) => job.files?.indexOf(a.file) - job.files?.indexOf(b.file));
    // What ran while the files loaded belongs to none of them.
    let current;
    const moveTo = (file) => {
      if (takeCoverage && file !== current) write({ status: "covered", file: current, lines: takeCoverage() });
      current = file;
    };
    const report = (status) => (test, error) => {
      // A hook's failure belongs to the test that it ran for.
      const own = (test.type === "hook" && test.ctx?.currentTest) || test;
      write({
        status,
        file: own.file ?? own.parent?.file,
        titles: own.titlePath(),
        ms: own.duration,
        ...(status === "failed" && describeError(error)),
      });
    };
    return run
      .apply(this, args)
      .on("suite", (suite) => suite.file && moveTo(suite.file))
      .on("test", (test) => moveTo(test.file))
      .on("test", report("started"))
      .on("pass", report("passed"))
      .on("fail", report("failed"))
      .on("pending", report("skipped"))
      .on("end", () => moveTo(undefined))
      .on("end", () => write({ status: "done" }));
  };
};
