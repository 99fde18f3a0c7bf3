import { posix } from "node:path";
import { memoize, relativePath } from "@jig/core/internal";
import * as z from "zod/mini";
import { ownCommand } from "./command-words.ts";
import { lineIn } from "./events.ts";
import { coverageFlags, moduleName, readCoverage } from "./go-coverage.ts";
import type { Collected, CompileError, Job, Runner, TestResult } from "./runner.ts";

const text = z.optional(z.string());
const event = z.object({
  Action: z.string(),
  Package: text,
  Test: text,
  Output: text,
  Elapsed: z.optional(z.number()),
});

const STATUSES: Record<string, TestResult["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };
const KEPT_LINES = 30;
const MOST_NAMES = 1000;

export const goTest: Runner = {
  name: "go test",
  mention: /\bgo test\b/,
  unitOf: (file) => posix.dirname(file),
  canResume: true,
  picksTests: true,

  plan(job) {
    const { project, files, name, tests, crashed = [], isLenient, stopsEarly } = job;
    const packages = files
      ? [...new Set(files.map((file) => `./${posix.relative(project.path, posix.dirname(file))}`))]
      : ["./..."];
    const flags = [
      (job.env.GOFLAGS ?? "").replace(/-mod=mod\b/, "-mod=readonly"),
      "-json -count=1",
      // An old test need not please today's vet.
      isLenient && "-vet=off",
      stopsEarly && "-failfast",
      crashed.length > 0 && `-skip=^(${crashed.map(({ titles }) => titles[0]).join("|")})$`,
    ];
    const names = name === undefined ? tests?.map(({ titles }) => titles[0]) : [name.split(/\/|::| > /)[0]];
    const only = names && names.length <= MOST_NAMES ? [`-run=^(${[...new Set(names)].join("|")})$`] : [];
    const reader = new EventReader(job);
    return {
      argv: ownCommand(job) ?? ["go", "test", ...only, ...coverageFlags(job), ...packages],
      env: { GOFLAGS: flags.filter(Boolean).join(" ") },
      onLine: (line) => reader.add(line),
      hasBegun: () => reader.hasBegun,
      collect: () => ({ ...reader.finish(), covered: readCoverage(job) }),
    };
  },
};

/** Reads the events of `go test -json`, and keeps only the first lines that each running test prints and its last. */
class EventReader {
  hasBegun = false;
  readonly #job: Job;
  readonly #results: TestResult[] = [];
  readonly #compileErrors: CompileError[] = [];
  /** By package, then by test. The package's own lines are under an empty name. */
  readonly #running = new Map<string, Map<string, string[]>>();

  constructor(job: Job) {
    this.#job = job;
  }

  add(line: string): void {
    const {
      Action,
      Package,
      Test = "",
      Output = "",
      Elapsed = 0,
    } = parseEvent(line) ?? { Action: "build-output", Output: line };
    if (Package === undefined) return this.#readCompileError(Output);
    if (!this.#running.has(Package)) this.#running.set(Package, new Map());
    const tests = this.#running.get(Package) as Map<string, string[]>;
    this.hasBegun ||= Action === "run";
    if (Action === "run" || !tests.has(Test)) tests.set(Test, []);
    const lines = tests.get(Test) as string[];
    if (Action === "output" && !/^\s*(=== |--- |FAIL\b|PASS$|$)/.test(Output) && lines.push(Output.trim()) > KEPT_LINES)
      lines.splice(KEPT_LINES / 2, 1);
    const status = STATUSES[Action];
    if (status === undefined) return;
    if (Test === "") return this.#endPackage(Package, status);
    tests.delete(Test);
    this.#record(Package, Test, { status, ms: Elapsed * 1000 }, lines);
  }

  finish(): Collected {
    const [running] = [...this.#running].flatMap(([name, tests]) =>
      [...tests.keys()]
        .filter(Boolean)
        .slice(-1)
        .map((test) => this.#place(name, test)),
    );
    // A test whose subtest failed is no second failure.
    const parents = new Set(
      this.#results
        .filter(({ status }) => status === "failed")
        .flatMap(({ file, titles }) => titles.map((_, index) => `${file} ${titles.slice(0, index)}`)),
    );
    const results = this.#results.filter(
      ({ file, titles, kind }) => kind !== undefined || !parents.has(`${file} ${titles}`),
    );
    return { results, running, compileErrors: this.#compileErrors };
  }

  #record(
    name: string,
    test: string,
    { status, kind, ms }: Pick<TestResult, "status" | "kind" | "ms">,
    lines: string[],
  ): void {
    const place = this.#place(name, test);
    const panic = lines.find((line) => /^(panic|fatal error): /.test(line));
    const message = (panic ?? lines.join("\n")).replace(/^\S+\.go:\d+: /gm, "") || "It ended the process.";
    const failure = { message, line: lineIn(lines.join("\n"), place.file), kind: panic ? "crash" : kind } as const;
    this.#results.push({ ...place, status, ms, ...(status === "failed" && failure) });
  }

  #endPackage(name: string, status: TestResult["status"]): void {
    const tests = this.#running.get(name) ?? new Map<string, string[]>();
    this.#running.delete(name);
    const [unfinished, lines = []] = [...tests].findLast(([test]) => test !== "") ?? [];
    if (unfinished) return this.#record(name, unfinished, { status: "failed", kind: "crash" }, lines);
    const folder = this.#folderOf(name);
    if (
      status !== "failed" ||
      this.#results.some((one) => one.status === "failed" && posix.dirname(one.file) === folder)
    )
      return;
    const error = this.#compileErrors.find(({ file }) => posix.dirname(file) === folder) ?? this.#compileErrors[0];
    const file = error && posix.dirname(error.file) === folder ? error.file : this.#place(name, "").file;
    const message = error
      ? `${error.file}:${error.line}: ${error.message}`
      : tests.get("")?.join("\n") || "The package could not be built.";
    this.#results.push({
      file,
      titles: [],
      status,
      kind: "load",
      message,
      line: file === error?.file ? error.line : undefined,
    });
  }

  #readCompileError(output: string): void {
    const [, file, line, column, message = ""] = /^(?:vet: )?(\S.*?\.go):(\d+):(\d+): (.*)/.exec(output) ?? [];
    if (file === undefined || this.#compileErrors.length >= 1000) return;
    const { tree, project } = this.#job;
    const path = relativePath(tree.top, posix.isAbsolute(file) ? file : posix.join(project.path, file));
    this.#compileErrors.push({ file: path, line: Number(line), column: Number(column), message });
  }

  #place(name: string, test: string): Pick<TestResult, "file" | "titles"> {
    const titles = test.split("/");
    const folder = this.#folderOf(name);
    const files = this.#filesOf(folder);
    return { file: files.get(titles[0] ?? "") ?? files.values().next().value ?? folder, titles };
  }

  readonly #folderOf = memoize((name: string): string => {
    const { tree, project } = this.#job;
    const module = moduleName(tree.read(posix.join(project.path, "go.mod")));
    return posix.join(project.path, name.startsWith(module) ? `.${name.slice(module.length)}` : ".");
  });

  /** Go does not say which file a test is in. */
  readonly #filesOf = memoize((folder: string): Map<string, string> => {
    const { tree } = this.#job;
    const files = tree.files.filter((file) => file.endsWith("_test.go") && posix.dirname(file) === folder);
    return new Map(
      files.flatMap((file) =>
        [...tree.read(file).matchAll(/^func ((?:Test|Example|Fuzz)\w*)/gm)].map(([, test = ""]) => [test, file]),
      ),
    );
  });
}

function parseEvent(line: string): z.infer<typeof event> | undefined {
  try {
    return event.parse(JSON.parse(line));
  } catch {
    // Before Go 1.24 the compiler's errors were plain lines.
    return undefined;
  }
}
