import { list, toolName, withoutPackageManager } from "./names.ts";

export interface NeverFail {
  /** Absent for a flag that means the same to every tool that has it. */
  tools?: string;
  /** `--flag=value` also stands for `--flag value`. */
  flags: string;
  /** The tools that are known to have a flag of the first kind. */
  seenIn?: string;
}

/** Flags that make a tool exit 0 although it found a fault. */
export const NEVER_FAIL: NeverFail[] = [
  { flags: "--exit-zero", seenIn: "ruff flake8 pylint bandit" },
  { flags: "--issues-exit-code=0", seenIn: "golangci-lint" },
  { flags: "--soft-fail", seenIn: "checkov tfsec" },
  { tools: "ruff", flags: "-e" },
  { tools: "prospector", flags: "--zero-exit -0" },
  { tools: "sqlfluff", flags: "--nofail" },
  { tools: "safety", flags: "--continue-on-error" },
  { tools: "pmd", flags: "--no-fail-on-violation" },
  { tools: "zizmor", flags: "--no-exit-codes" },
  { tools: "pylint", flags: "--fail-under=0" },
  { tools: "pytest", flags: "--suppress-tests-failed-exit-code" },
  { tools: "jest", flags: "--testFailureExitCode=0" },
  { tools: "mocha", flags: "--pass-on-failing-test-suite" },
  { tools: "rspec", flags: "--failure-exit-code=0" },
  { tools: "robot pabot rebot", flags: "--nostatusrc --NoStatusRC" },
  { tools: "newman", flags: "--suppress-exit-code -x" },
  { tools: "knip hlint", flags: "--no-exit-code" },
  { tools: "trivy gitleaks", flags: "--exit-code=0" },
  { tools: "gosec", flags: "-no-fail" },
  { tools: "hadolint", flags: "--no-fail" },
  { tools: "tflint", flags: "--force" },
  { tools: "vale", flags: "--no-exit" },
  { tools: "cppcheck", flags: "--error-exitcode=0" },
  { tools: "brakeman", flags: "--no-exit-on-warn" },
  { tools: "credo mix", flags: "--mute-exit-status" },
  { tools: "npm", flags: "--audit-level=none" },
  { tools: "make gmake", flags: "-i --ignore-errors" },
  { tools: "mvn", flags: "-fn --fail-never -Dmaven.test.failure.ignore -Dmaven.test.failure.ignore=true" },
];

/** Flags that name faults for which a tool fails after all. */
const FAILS_ANYWAY: Record<string, string> = { "--soft-fail": "--hard-fail-on", "--fail-under=0": "--fail-on" };

/** `-ki`: only letters that take no value may come first, since `-Cinfra` names a folder. */
const MAKE_IGNORES = /^-[BbdekLmrRsSw]*i/;

const FLAGS_OF_ALL = NEVER_FAIL.flatMap(({ tools, flags }) => (tools ? [] : list(flags)));
const FLAGS_OF = new Map(
  NEVER_FAIL.flatMap(({ tools = "", flags }) => list(tools).map((tool) => [tool, [...list(flags), ...FLAGS_OF_ALL]])),
);

export interface FoundFlag {
  text: string;
  /** The indexes of its words, where taking them out is all that the command needs. */
  words: number[];
  /** Where the word joins several short flags, the one letter to take out of it. */
  letter?: string;
}

export function findNeverFailFlag(argv: readonly string[]): FoundFlag | undefined {
  const tool = toolName(withoutPackageManager(argv)[0] ?? "");
  // To these, a flag is as likely to be the text that is looked for.
  if (/^(e?grep|rg|git|sed|awk)$/.test(tool)) return undefined;
  if (tool === "find" && argv.includes(";")) return { text: "-exec … \\;", words: [] };
  const isOverruled = (flag: string): boolean => argv.some((word) => word.split("=")[0] === FAILS_ANYWAY[flag]);
  const flags = (FLAGS_OF.get(tool) ?? FLAGS_OF_ALL).filter((flag) => !isOverruled(flag));
  for (const [index, word] of argv.entries()) {
    const next = argv[index + 1];
    if (flags.includes(word)) return { text: word, words: [index] };
    if (/^g?make$/.test(tool) && MAKE_IGNORES.test(word)) return { text: word, words: [index], letter: "i" };
    if (flags.includes(`${word}=${next}`)) return { text: `${word} ${next}`, words: [index, index + 1] };
  }
  return undefined;
}
