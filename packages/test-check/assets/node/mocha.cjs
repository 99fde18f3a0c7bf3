// Has mocha report each test beside its own reporter, and go on past a file that does not load.
const { describeError, openEvents } = require("./events.cjs");

exports.watch = (exported, job, leave) => {
  const { prototype } = exported.Mocha ?? exported.default ?? exported;
  const { loadFilesAsync, run } = prototype;
  let write;
  const begin = () => {
    if (write) return;
    write = openEvents(job.folder);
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
    const carryOn = (suite) => [suite.bail(false), suite.suites.forEach(carryOn)];
    carryOn(this.suite);
    const report = (status) => (test, error) => {
      // A hook's failure belongs to the test that it ran for.
      const own = (test.type === "hook" && test.ctx?.currentTest) || test;
      write({
        status,
        file: own.file ?? own.parent?.file,
        titles: own.titlePath(),
        ...(status === "failed" && describeError(error)),
      });
    };
    return run
      .apply(this, args)
      .on("test", report("started"))
      .on("pass", report("passed"))
      .on("fail", report("failed"))
      .on("pending", report("skipped"))
      .on("end", () => write({ status: "done" }));
  };
};
