// A reporter for node:test that prints nothing, and writes an event for each test.
const { resolve } = require("node:path");
const { describeError, openEvents } = require("./events.cjs");

const { folder } = JSON.parse(process.env.JIG_TESTS);

module.exports = async function* report(source) {
  const write = openEvents(folder);
  const open = [];
  const complaints = new Map();
  for await (const { type, data } of source) {
    if (type === "test:start") open.splice(data.nesting, Infinity, data);
    if (type === "test:stderr")
      complaints.set(resolve(data.file), ((complaints.get(resolve(data.file)) ?? "") + data.message).slice(-4000));
    if (!["test:pass", "test:fail", "test:dequeue"].includes(type)) continue;

    const file = (open[0] && data.nesting > 0 ? open[0] : data).file;
    const isFile = data.nesting === 0 && file !== undefined && resolve(data.name) === file;
    const error = data.details?.error;
    if (type === "test:dequeue") {
      if (isFile) write({ status: "started", file, titles: [] });
    } else if (isFile) {
      // An empty file is a pass to node, and no test to us.
      const trace = complaints.get(file) ?? "";
      const message =
        /^\w*Error\b.*/m.exec(trace)?.[0] ??
        `its process ${error?.signal ? `was ended by ${error.signal}` : `exited ${error?.exitCode}`}`;
      if (error && error.failureType !== "subtestsFailed")
        write({ status: "failed", file, titles: [], kind: "load", message, trace });
    } else if (error?.failureType !== "subtestsFailed" && (error || data.details?.type !== "suite")) {
      const titles = [...open.slice(0, data.nesting), data].map(({ name }) => name);
      const status = data.skip || data.todo ? "skipped" : error ? "failed" : "passed";
      write({
        status,
        file,
        titles,
        ms: data.details?.duration_ms,
        ...(status === "failed" && describeError(error.cause ?? error)),
      });
    }
  }
  write({ status: "done" });
  yield "";
};
