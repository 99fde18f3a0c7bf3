// Writes one line of JSON for each event, at once, so that a crash or a hang loses none.
const { openSync, writeSync } = require("node:fs");
const { join } = require("node:path");

exports.openEvents = (folder) => {
  const descriptor = openSync(join(folder, `${process.pid}.jsonl`), "a");
  return (event) => writeSync(descriptor, `${JSON.stringify(event)}\n`);
};

exports.describeError = (error) => ({
  message:
    `${error?.name && !String(error.message).startsWith(error.name) ? `${error.name}: ` : ""}${error?.message ?? error}`.slice(
      0,
      2000,
    ),
  trace: String(error?.stack ?? "").slice(-4000),
});
