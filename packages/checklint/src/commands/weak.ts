import { onlyPrintsAnswer } from "./inline.ts";
import { byCommand, list, toolName, withoutPackageManager } from "./names.ts";

interface Weakness {
  commands: string[];
  /** It is weak with any of these flags, */
  with?: string;
  /** or with none of these. */
  without?: string;
  reason: string;
}

const NO_TESTS = "passes when it finds no test";
const RUNS_NONE = "runs no test";
const REWRITES = "rewrites what it should compare";
const ONLY_FORMATS = "formats, and checks nothing";
const ONLY_PRINTS = "exits 0 whatever it reports";

/** Commands that can fail, but for less than they seem to. */
const WEAKNESSES: Weakness[] = [
  { commands: ["jest", "vitest", "react-scripts", "nx", "npm"], with: "--passWithNoTests", reason: NO_TESTS },
  { commands: ["playwright"], with: "--pass-with-no-tests", reason: NO_TESTS },
  { commands: ["pytest"], with: "--suppress-no-test-exit-code", reason: NO_TESTS },
  { commands: ["pytest"], with: "--collect-only --co --setup-plan --setup-only --fixtures", reason: RUNS_NONE },
  { commands: ["jest"], with: "--listTests --showConfig", reason: RUNS_NONE },
  { commands: ["vitest list"], reason: RUNS_NONE },
  { commands: ["playwright test"], with: "--list", reason: RUNS_NONE },
  { commands: ["mocha", "rspec"], with: "--dry-run", reason: RUNS_NONE },
  { commands: ["go test"], with: "-list -c -run=^$", reason: RUNS_NONE },
  { commands: ["cargo test"], with: "--no-run --list", reason: RUNS_NONE },
  { commands: ["mvn"], with: "-DskipTests -DskipTests=true -Dmaven.test.skip=true", reason: RUNS_NONE },
  { commands: ["gradle"], with: "-x=test --exclude-task=test --dry-run -m", reason: RUNS_NONE },
  { commands: ["make"], with: "-n --dry-run --just-print", reason: "only prints its commands" },
  { commands: ["jest", "vitest"], with: "-u --updateSnapshot --update", reason: REWRITES },
  { commands: ["prettier"], without: "--check -c --list-different -l", reason: ONLY_FORMATS },
  { commands: ["ruff format"], without: "--check --diff", reason: ONLY_FORMATS },
  {
    commands: ["black", "isort", "cargo fmt", "rustfmt", "terraform fmt", "tofu fmt", "mix format", "dotnet format"],
    without: "--check --check-only -c -check --check-formatted --verify-no-changes",
    reason: ONLY_FORMATS,
  },
  { commands: ["clang-format"], without: "-Werror --Werror", reason: ONLY_FORMATS },
  { commands: ["autopep8"], without: "--exit-code", reason: ONLY_FORMATS },
  { commands: ["dart format"], without: "--set-exit-if-changed", reason: ONLY_FORMATS },
  { commands: ["go fmt"], reason: ONLY_FORMATS },
  { commands: ["gofmt", "goimports", "gofumpt"], without: "-l -d", reason: ONLY_FORMATS },
  { commands: ["go mod tidy"], without: "-diff", reason: REWRITES },
  {
    commands: list("none None N/A n/a TODO TBD manual Manual manually Manually"),
    reason: "reads like words, not a command",
  },
  { commands: ["gofmt", "goimports", "gofumpt"], with: "-l", reason: ONLY_PRINTS },
  {
    commands: ["radon", "cloc", "tokei", "comm", "pip list", "pip freeze", "go list", "deadcode"],
    reason: ONLY_PRINTS,
  },
  ...Object.entries({
    trivy: "--exit-code",
    grype: "--fail-on -f",
    semgrep: "--error ci",
    cppcheck: "--error-exitcode",
    golint: "-set_exit_status",
    revive: "-set_exit_status -config",
    "cargo outdated": "--exit-code",
    "terraform plan": "-detailed-exitcode",
    "git ls-files": "--error-unmatch",
  }).map(([command, without]) => ({
    commands: [command],
    without,
    reason: `${ONLY_PRINTS}, unless it has ${list(without)[0]}`,
  })),
  {
    commands: ["curl"],
    without: "-f --fail --fail-with-body",
    reason: "exits 0 on an HTTP error, unless it has --fail",
  },
];

const weaknessesOf = byCommand(WEAKNESSES);

export function findWeakness(argv: readonly string[]): string | undefined {
  const words = withoutPackageManager(argv);
  const has = (flags: string): boolean => list(flags).some((flag) => hasFlag(words, flag));
  if (onlyPrintsAnswer(words)) return "prints its answer, and exits 0 either way";
  return weaknessesOf(words).find(
    ({ entry }) =>
      (entry.with === undefined || has(entry.with)) && (entry.without === undefined || !has(entry.without)),
  )?.entry.reason;
}

/** Whether a command's answer is what it prints, so that nothing is lost where only that is judged. */
export function answersInOutput(argv: readonly string[]): boolean {
  const reason = findWeakness(argv) ?? "";
  const isFetch = /^(curl|wget|https?|jq|yq)$/.test(toolName(argv[0] ?? ""));
  return isFetch || /^(exits 0|prints|formats)/.test(reason);
}

function hasFlag(argv: readonly string[], flag: string): boolean {
  // curl's letters are nearly always run together, as in `-fsS`.
  const isLetter = argv[0] === "curl" && flag.length === 2;
  return argv.some(
    (word, index) =>
      word === flag ||
      (word.startsWith(`${flag}=`) && !word.endsWith("=false")) ||
      `${word}=${argv[index + 1]}` === flag ||
      (isLetter && /^-[a-zA-Z]+$/.test(word) && word.includes(flag.slice(1))),
  );
}
