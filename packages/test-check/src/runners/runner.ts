import type { Project } from "../projects/discover.ts";
import type { Tree } from "../projects/tree.ts";

export interface TestResult {
  /** From the top of the repository. */
  file: string;
  /** Those of its groups, then its own. Empty for a failure of the whole file. */
  titles: string[];
  status: "passed" | "failed" | "skipped";
  /** The assertion's own message. */
  message?: string;
  /** Where in `file` it failed. */
  line?: number;
  /** `load`: it could not be loaded or compiled. `crash`: it ended its process. `command`: no test failed, and the command did. */
  kind?: "load" | "crash" | "command";
  /** How long it took, where the runner says. */
  ms?: number;
}

export type TestName = Pick<TestResult, "file" | "titles">;

/** The lines of one watched file that ran. */
export interface Covered {
  source: string;
  lines: number[];
  /** With no titles, any test of that file. Absent where the runner cannot tell which test it was. */
  by?: TestName;
}

export interface CompileError {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** One run of a project's tests. */
export interface Job {
  project: Project;
  /** The top of the tree that it runs in, which may be a copy. */
  tree: Tree;
  /** The top of the user's own tree, where the dependencies are installed. */
  original: string;
  /** An empty folder outside both. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Only the tests of these files are wanted. A runner may run more. */
  files?: string[];
  /** The project's command is known to run each of `files`, so they may stand in place of those that it names. */
  areFilesKnown?: boolean;
  /** Likewise for a test's name, as the user typed it. */
  name?: string;
  /** What the user typed, for a command's `{test}`. */
  selector?: string;
  /** A run in a copy: deprecation warnings fail nothing, and the script's linters are left out. */
  isLenient?: boolean;
  /** The examples in doc comments are not wanted. They are slow, and are a part of the source. */
  withoutDocs?: boolean;
  /** Of `files`, only these tests are wanted, and in this order. A runner may run more. */
  tests?: TestName[];
  /** The first failure is all that is wanted. */
  stopsEarly?: boolean;
  /** The source files whose coverage is wanted, where the runtime gives it with nothing installed. */
  watched?: string[];
  /** A folder outside the tree in which Python may keep its bytecode. */
  bytecode?: string;
  /** Tests that ended their process in an earlier round, and kept others from running. */
  crashed?: TestResult[];
}

export interface Collected {
  results: TestResult[];
  /** The test that had started, and had no result, when the run ended. */
  running?: TestName;
  /** The runner ended before its last test. */
  isCutShort?: boolean;
  compileErrors?: CompileError[];
  covered?: Covered[];
}

export interface Plan {
  argv: string[];
  /** Added to the job's. */
  env?: NodeJS.ProcessEnv;
  /** Hears each line of the output, cut to a bounded length. */
  onLine?: (line: string) => void;
  /** For a runner that compiles first: whether the lines so far show that a test has started. */
  hasBegun?: () => boolean;
  /** `exitCode` is absent where the run did not come to its own end. */
  collect: (exitCode: number | undefined) => Collected;
}

/** How to run one test runner, and to read its result for each test. */
export interface Runner {
  /** As `detect` prints it. */
  name: string;
  /** Matches a command line that starts it. */
  mention: RegExp;
  /** The part of a suite that shares a process: a file, or a Go package. Undefined where all tests do. */
  unitOf?: (file: string) => string;
  /** A crash keeps the rest of its unit from running, and another round can leave that test out. */
  canResume?: boolean;
  /** It heeds `Job.tests`. Any other runs whole files. */
  picksTests?: boolean;
  plan: (job: Job) => Promise<Plan> | Plan;
}

/** A pattern for the runner's own filter that matches at least the test which the user named. */
export function namePattern(name: string | undefined): string | undefined {
  return name
    ?.split(/::| > |[ ./]/)
    .map((part) => part.replace(/[^\w]/g, "."))
    .join(".*");
}
