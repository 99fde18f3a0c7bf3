// Asks V8 which lines of the watched files have run.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

/** Gives a function that returns the lines which ran since its last call, by file. Gives none where coverage cannot be had. */
exports.startCoverage = (watched) => {
  // Reading V8's counters clears them, which would spoil the project's own coverage.
  if (!watched?.length || process.env.NODE_V8_COVERAGE || process.execArgv.join().includes("test-coverage")) return;
  const session = new (require("node:inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  const files = new Map(watched.map((file) => [pathToFileURL(file).href, { file, text: readFileSync(file, "utf8") }]));
  const asWritten = new Set();
  return () => {
    const lines = {};
    session.post("Profiler.takePreciseCoverage", (_error, { result = [] } = {}) => {
      for (const { url, scriptId, functions } of result) {
        const { file, text } = files.get(url) ?? {};
        if (file === undefined) continue;
        const ranges = functions.flatMap((one) => one.ranges);
        // The offsets in a script that was compiled from the file say nothing about its lines.
        if (ranges[0].startOffset === 0 && ranges[0].endOffset === text.length) asWritten.add(scriptId);
        if (asWritten.has(scriptId)) lines[file] = [...(lines[file] ?? []), ...linesRun(text, ranges)];
      }
    });
    return lines;
  };
};

/** An inner range comes after the one around it, and overrules it. */
function linesRun(text, ranges) {
  const hasRun = new Uint8Array(text.length);
  for (const { startOffset, endOffset, count } of ranges) hasRun.fill(count > 0, startOffset, endOffset);
  let start = 0;
  return text.split("\n").flatMap((line, index) => {
    const first = line.search(/\S/);
    start += line.length + 1;
    return first >= 0 && hasRun[start - line.length - 1 + first] ? [index + 1] : [];
  });
}
