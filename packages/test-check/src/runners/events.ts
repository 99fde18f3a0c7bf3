// Reads what our reporters, and the JSON reporters of jest and vitest, left in a job's folder.
import { readdirSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { printable, readText, relativePath } from "@jig/core/internal";
import * as z from "zod/mini";
import { namePattern, type Collected, type Covered, type Job, type TestResult } from "./runner.ts";

const MOST_WATCHED = 300;

const text = z.optional(z.string());

const event = z.object({
  status: z.enum(["started", "passed", "failed", "skipped", "covered", "done"]),
  file: text,
  titles: z.optional(z.array(z.string())),
  kind: z.optional(z.literal("load")),
  message: text,
  trace: text,
  ms: z.nullish(z.number()),
  lines: z.optional(z.record(z.string(), z.array(z.number()))),
});

const jestTest = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.string(),
  duration: z.nullish(z.number()),
  failureMessages: z.nullish(z.array(z.string())),
});
const jestReport = z.object({
  testResults: z.array(
    z.object({ name: z.string(), status: z.string(), message: text, assertionResults: z.array(jestTest) }),
  ),
});

export function collectReports(job: Job): Collected {
  const parts = readdirSync(job.folder)
    .filter((name) => /^\d+\.jsonl?$/.test(name))
    .map((name) =>
      (name.endsWith("l") ? readEvents : readJestReport)(readText(join(job.folder, name), "the runner's report"), job),
    );
  const cut = parts.find(({ isCutShort }) => isCutShort);
  return {
    results: parts.flatMap(({ results }) => results),
    covered: parts.flatMap(({ covered = [] }) => covered),
    isCutShort: cut?.isCutShort,
    running: cut?.running,
  };
}

/** What our reporters are told of a job, in JIG_TESTS. */
export function briefOf({ folder, tree, files, tests, name, watched, isLenient, stopsEarly }: Job): object {
  const inTree = (file: string): string => join(tree.top, file);
  // A long list would not fit into a variable.
  if (tests)
    writeFileSync(join(folder, "tests"), JSON.stringify(tests.map(({ file, titles }) => [inTree(file), ...titles])));
  return {
    folder,
    files: files?.map(inTree),
    watched: watched?.slice(0, MOST_WATCHED).map(inTree),
    namePattern: namePattern(name),
    hasTests: tests !== undefined,
    isLenient,
    stopsEarly,
  };
}

function readEvents(lines: string, job: Job): Collected {
  const covered: Covered[] = [];
  const collected: Collected = { results: [], covered };
  // The last line is empty, or was cut by a kill.
  for (const line of lines.split("\n").slice(0, -1)) {
    const {
      status,
      file: given,
      titles = [],
      kind,
      message,
      trace,
      ms,
      lines: ran = {},
    } = event.parse(JSON.parse(line));
    const file = pathOf(given, job);
    if (status === "covered") {
      const by = given === undefined ? undefined : { file, titles };
      covered.push(...Object.entries(ran).map(([source, lines]) => ({ source: pathOf(source, job), lines, by })));
      continue;
    }
    collected.running = status === "started" ? { file, titles } : undefined;
    collected.isCutShort = status !== "done" && collected.isCutShort !== false;
    if (status !== "done" && status !== "started")
      collected.results.push({
        file,
        titles,
        status,
        ms: ms ?? undefined,
        ...(status === "failed" && { kind, message, line: lineIn(trace, file) }),
      });
  }
  return collected;
}

function readJestReport(json: string, job: Job): Collected {
  const results = jestReport
    .parse(JSON.parse(json))
    .testResults.flatMap(({ name, status, message = "", assertionResults }) => {
      const file = pathOf(name, job);
      const failure = (trace: string): Pick<TestResult, "message" | "line"> => ({
        message: printable(trace.slice(0, 4000))
          .replace(/^\s*● Test suite failed to run\s*/, "")
          .replace(/\n\s+at [^]*/, "")
          // vitest gives a timeout only the place where its test was declared.
          .replace(/^Error: STACK_TRACE_ERROR$/, "It timed out."),
        line: lineIn(trace, file),
      });
      const tests = assertionResults.map(
        ({ ancestorTitles, title, status: own, duration, failureMessages }): TestResult => {
          const titles = [...ancestorTitles.filter(Boolean), title];
          return own === "failed"
            ? { file, titles, status: own, ...failure(failureMessages?.[0] ?? "") }
            : { file, titles, status: own === "passed" ? own : "skipped", ms: duration ?? undefined };
        },
      );
      const isUnexplained = status === "failed" && !tests.some((test) => test.status === "failed");
      return isUnexplained
        ? [...tests, { file, titles: [], status: "failed", kind: "load", ...failure(message) } satisfies TestResult]
        : tests;
    });
  return { results };
}

function pathOf(file: string | undefined, { tree, project }: Job): string {
  return file === undefined
    ? project.path
    : relativePath(tree.top, file.startsWith("file:") ? fileURLToPath(file) : file);
}

/** The first line of a file that a stack trace names, in JavaScript's or Python's words. */
export function lineIn(trace: string | undefined, file: string): number | undefined {
  const name = posix.basename(file).replace(/\W/g, "\\$&");
  return Number(new RegExp(`(?:^|[\\s/("])${name}(?::|", line )(\\d+)`).exec(trace ?? "")?.[1]) || undefined;
}
