import { posix } from "node:path";
import { relativePath } from "@jig/core/internal";
import * as z from "zod/mini";
import type { Collected, CompileError, Job, TestResult } from "./runner.ts";

interface Span {
  file_name: string;
  line_start: number;
  column_start: number;
  is_primary: boolean;
  expansion?: { span: Span } | null;
}

const message = z.object({
  executable: z.nullish(z.string()),
  target: z.optional(z.object({ src_path: z.string() })),
  message: z.optional(z.object({ level: z.string(), message: z.string(), spans: z.array(z.custom<Span>()) })),
});

/** The test program that is running. */
interface Program {
  /** Its root file. Empty for the examples in the docs. */
  root: string;
  tests: Map<string, TestResult>;
  /** The last test that it called slow. */
  slow?: string;
  /** Why it crashed. */
  last: string;
}

const STATUSES: Record<string, TestResult["status"]> = { ok: "passed", FAILED: "failed", ignored: "skipped" };
const KEPT_LINES = 12;

/** Reads Cargo's JSON messages, and then what each test program prints. */
export class CargoReader {
  hasBegun = false;
  readonly #job: Job;
  readonly #files: Set<string>;
  readonly #results: TestResult[] = [];
  readonly #compileErrors: CompileError[] = [];
  /** The root file of each test program, by the program's name. */
  readonly #roots = new Map<string, string>();
  #program: Program | undefined;
  /** The failed test whose output is being printed. */
  #failure: { result: TestResult; lines: string[] } | undefined;

  constructor(job: Job) {
    this.#job = job;
    this.#files = new Set(job.tree.files);
  }

  add(line: string): void {
    if (!this.#program && line.startsWith('{"reason":')) return this.#readMessage(line);
    const [, name, isDocs] = /^ +(?:Running .*\(.*\/([^/]+)\)|(Doc-tests) \S+)$/.exec(line) ?? [];
    if (isDocs || this.#roots.has(name ?? "")) {
      this.hasBegun = true;
      this.#endProgram();
      this.#program = { root: this.#roots.get(name ?? "") ?? "", tests: new Map(), last: "" };
    } else if (line.startsWith("test result: "))
      this.#closeProgram(Number(/finished in ([\d.]+)s/.exec(line)?.[1] ?? 0));
    else if (this.#program) this.#readTestLine(line, this.#program);
  }

  finish(): Collected {
    const { root = "", slow } = this.#program ?? {};
    const running = slow === undefined ? undefined : this.#place(root, slow);
    this.#endProgram();
    const errors = this.#results.length === 0 ? this.#compileErrors.slice(0, 1) : [];
    const unbuilt = errors.map(({ file, line, message }): TestResult => ({
      file,
      line,
      message,
      titles: [],
      status: "failed",
      kind: "load",
    }));
    return { results: [...this.#results, ...unbuilt], running, compileErrors: this.#compileErrors };
  }

  #readTestLine(line: string, program: Program): void {
    const [, name, outcome = ""] = /^test (.+?)(?: - should panic)? \.\.\. (\w*)/.exec(line) ?? [];
    const failed = program.tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? "");
    const status = STATUSES[outcome];
    program.slow = /^test (\S+) has been running for/.exec(line)?.[1] ?? program.slow;
    if (/overflowed its stack|signal: |exit status: /.test(line)) program.last ||= line.trim();
    if (failed) this.#failure = { result: failed, lines: [] };
    else if (this.#failure) this.#readFailure(line, this.#failure);
    else if (name !== undefined && status) {
      const result = { ...this.#place(program.root, name), status };
      program.tests.set(name, result);
      this.#results.push(result);
    }
  }

  #readFailure(line: string, { result, lines }: { result: TestResult; lines: string[] }): void {
    const [, file, number] = /panicked at (.*?):(\d+):\d+:?$/.exec(line) ?? [];
    if (line === "failures:") this.#failure = undefined;
    else if (file !== undefined) {
      // What the test printed before its panic is not the assertion's message.
      lines.length = 0;
      result.line = result.file.endsWith(file) ? Number(number) : undefined;
    } else if (line.trim() !== "" && !line.startsWith("note: run with") && lines.length < KEPT_LINES) {
      lines.push(line.trim());
      result.message = lines.join("\n");
    }
  }

  /** Only a whole program is timed, so its tests share that time. */
  #closeProgram(seconds: number): void {
    const tests = [...(this.#program?.tests.values() ?? [])];
    for (const test of tests) test.ms = (seconds * 1000) / tests.length;
    this.#program = this.#failure = undefined;
  }

  /** A program that ends with no closing line has crashed, and its other tests did not run. */
  #endProgram(): void {
    const { root, last } = this.#program ?? {};
    this.#program = this.#failure = undefined;
    if (root)
      this.#results.push({
        file: root,
        titles: [],
        status: "failed",
        kind: "crash",
        message: last || "The test program ended early.",
      });
  }

  #readMessage(line: string): void {
    const { tree, project } = this.#job;
    // A line that was cut is a long warning.
    const {
      executable,
      target,
      message: said,
    } = (line.endsWith("}") && message.safeParse(JSON.parse(line)).data) || {};
    if (executable && target) this.#roots.set(posix.basename(executable), relativePath(tree.top, target.src_path));
    let span = said?.level === "error" ? said.spans.find((one) => one.is_primary) : undefined;
    while (span?.expansion) span = span.expansion.span;
    if (!span || !said) return;
    const file = posix.join(project.path, span.file_name);
    this.#compileErrors.push({ file, line: span.line_start, column: span.column_start, message: said.message });
  }

  /** A test's name begins with the path of its module, of which the first parts may be files. */
  #place(root: string, name: string): Pick<TestResult, "file" | "titles"> {
    const [, page, item = ""] = /^(.+\.rs) - (.*?) ?\(line \d+\)/.exec(name) ?? [];
    if (page !== undefined)
      return { file: posix.join(this.#job.project.path, page), titles: ["doc", item || "module"] };
    const titles = name.split("::");
    let [file, folder] = [root, posix.dirname(root)];
    while (titles.length > 1) {
      folder = posix.join(folder, titles[0] ?? "");
      const inner = [`${folder}.rs`, `${folder}/mod.rs`].find((path) => this.#files.has(path));
      if (inner === undefined) break;
      file = inner;
      titles.shift();
    }
    return { file, titles };
  }
}
