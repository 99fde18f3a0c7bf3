// Which commands run a test or a linter. CI does much else, and there `|| true` is nobody's business.
import { byCommand, list, toolName } from "../commands/names.ts";

export interface Checker {
  kind: "test" | "lint";
  /** The program, or the task. */
  name: string;
}

interface Known {
  kind: Checker["kind"];
  commands: string[];
  /** It checks only with one of these arguments. */
  needs?: RegExp;
}

const names = (text: string): string[] => text.split(",").map((name) => name.trim());

const KNOWN: Known[] = [
  {
    kind: "test",
    commands: list(`pytest py.test unittest nose2 nosetests tox nox behave robot jest vitest mocha _mocha ava tap tape
      uvu jasmine karma cucumber cucumber-js gotestsum ginkgo rspec phpunit pest behat ctest bats prove busted`),
  },
  {
    kind: "test",
    commands: names(`playwright test, cypress run, go test, cargo test, cargo nextest, cargo tarpaulin, cargo llvm-cov,
      cargo miri test, cross test, deno test, dotnet test, swift test, dart test, flutter test, mix test, zig test,
      ng test, react-scripts test, rails test, meson test, bazel test, stack test, cabal test, sbt test, forge test,
      hardhat test, php artisan test, hatch test, manage.py test, wasm-pack test`),
  },
  { kind: "test", commands: ["node", "tsx"], needs: /(^| )--test( |$)/ },
  { kind: "test", commands: ["mvn"], needs: /(^| )(test|verify)( |$)(?!.*-DskipTests)/ },
  { kind: "test", commands: ["xcodebuild"], needs: /(^| )test(-without-building)?( |$)/ },
  {
    kind: "lint",
    commands: list(`flake8 pylint pyflakes pycodestyle pydocstyle mypy pyright basedpyright bandit eslint oxlint xo
      standard stylelint tslint jshint knip svelte-check staticcheck golint revive gosec rubocop standardrb phpstan psalm
      phpcs shellcheck hadolint actionlint yamllint markdownlint markdownlint-cli2 ansible-lint tflint swiftlint ktlint
      detekt cppcheck clang-tidy luacheck codespell checklint code-health test-check wiki-check`),
  },
  {
    kind: "lint",
    commands: names(`ruff check, ty check, biome check, biome lint, biome ci, golangci-lint run, go vet, cargo clippy,
      cargo check, deno lint, deno check, dart analyze, flutter analyze, mix credo, next lint, ng lint, sqlfluff lint,
      pre-commit run, prek run, jig gate, jig check, jig ci, wiki check, workflow verify`),
  },
  { kind: "lint", commands: ["tsc", "vue-tsc", "tsgo"], needs: /--noEmit/i },
  {
    kind: "lint",
    commands: names("prettier, black, isort, ruff format, cargo fmt, rustfmt, deno fmt, terraform fmt, dotnet format"),
    needs: /(^| )(--?check(-only)?|-c|--list-different|--verify-no-changes)( |$)/,
  },
];

const knownAs = byCommand(KNOWN);

/** Programs that take the name of a task, a script or a file to run. */
const TASK_RUNNERS = new Set(
  list(`npm pnpm yarn bun npm-run-all run-s run-p make gmake just task rake gradle nx turbo lerna composer poe invoke
    mage mise grunt gulp sh bash node python deno`),
);
const VALUED = /^(-C|-w|-F|-x|-f|--(filter|prefix|dir|cwd|workspace|exclude-task|directory)|workspace)$/;
const NO_TASK = /^(i|ci|install|add|remove|uninstall|view|info|publish|link|ls|why|update|config|create)$/;

/** With these a tool mends, watches or only answers. */
const CHECKS_NOTHING =
  /^(--(fix|fix-only|write|apply|watch|watchAll|ui|version|help|init|list|listTests|collect-only|co|notest|no-run|install-types)|watch|report|clean|install)$/;

const TEST_WORD = /^(tests?|specs?|e2e|unittests?|runtests?|pytest|vitest|jest)$/;
const LINT_WORD = /^(lint|linters?|eslint|typecheck|clippy|vet|mypy)$/;
const CHORE_WORD =
  /^(fix|watch|dev|setup|prepare|install|build|compile|seed|clean|cleanup|teardown|report|reports|results?|summary|upload|deploy|publish|gen|generate|update|start|stop|up|down|serve|server|env|data|db|deps|merge|print|show|list|get|help|notify|open|ui|reset|kill|init|migrate|drop|create|remove|rm)$/;

/** `argv` is free of wrappers. */
export function checkerOf(argv: readonly string[]): Checker | undefined {
  // `cargo +nightly test`
  const words = argv.filter((word, index) => index !== 1 || !word.startsWith("+"));
  const [program = "", ...args] = words;
  const name = toolName(program);
  // These take several tasks, as in `mvn clean test`.
  const isOneOfMany = (word: string): boolean => /^(mvn|gradle|g?make|rake|sbt)$/.test(name) && !word.startsWith("-");
  const mends = (word: string): boolean =>
    CHECKS_NOTHING.test(word) && !(word === "--install-types" && /^[^-]/.test(args.at(-1) ?? "-"));
  if (args.some((word) => mends(word) && !isOneOfMany(word))) return undefined;
  const known = knownAs(words).find(({ entry }) => entry.needs?.test(args.join(" ")) ?? true);
  if (known) return { kind: known.entry.kind, name };
  if (name === "coverage") return args[0] === "run" ? { kind: "test", name } : undefined;
  if (!TASK_RUNNERS.has(name)) return program.includes("/") || name === "test" ? taskNamed(name) : undefined;

  const operands = args.filter((word, index) => !/^-|=/.test(word) && !takesValue(name, args[index - 1]));
  if (NO_TASK.test(operands[0] ?? "") || (name !== "make" && args.some((word) => /^-[ce]$/.test(word))))
    return undefined;
  const tasks = /^(run|exec|run-script|task)$/.test(operands[0] ?? "") ? operands.slice(1) : operands;
  // Only build tools take several tasks. To the others, the later words are arguments.
  const candidates = /make|gradle|rake|nx|turbo|run-/.test(name) ? tasks : tasks.slice(0, 1);
  const task = candidates.map((word) => taskNamed(name === "make" && word === "check" ? "test" : word)).find(Boolean);
  // `yarn eslint .` and `python manage.py test`
  return (
    task ??
    (/^(pnpm|yarn|bun|python|node)$/.test(name) && tasks[0] ? checkerOf(args.slice(args.indexOf(tasks[0]))) : undefined)
  );
}

/** To pnpm, `-w` is the workspace's root. To npm it comes before a name. */
function takesValue(program: string, flag = ""): boolean {
  return VALUED.test(flag) && !(program === "pnpm" && flag === "-w");
}

/** Judges a task, a script or an action by the words of its name: `test:unit`, `run_tests.sh`, `lintDebug`. */
export function taskNamed(path: string): Checker | undefined {
  const name = path.replace(/^.*\//, "");
  const words = name
    .replace(/type[-:_]?check|check[-:_]?types/i, "typecheck")
    .split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/)
    .map((word) => word.toLowerCase());
  if (words.some((word) => CHORE_WORD.test(word))) return undefined;
  if (words.some((word) => TEST_WORD.test(word))) return { kind: "test", name };
  return words.some((word) => LINT_WORD.test(word)) ? { kind: "lint", name } : undefined;
}

/** An action that lints, such as `golangci/golangci-lint-action@v8`. Those with `test` in their name mostly only report. */
export function actionNamed(uses: string): Checker | undefined {
  const name = uses.replace(/@.*/, "");
  const lints =
    /lint(er)?(-action)?(\/slim)?$|^pre-commit\/action$|\/(ruff|shellcheck|mypy|pyright)-action$|^psf\/black$/;
  return lints.test(name) && !/setup|install/.test(name) ? { kind: "lint", name } : undefined;
}
