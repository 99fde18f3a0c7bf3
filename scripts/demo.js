import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT } from "./paths.js";

const REVIEW = "code-health check | review code-health --summary-file - --reviewer rules";
const TRANSITION = "workflow transition REVIEWED";

/** Shows jig at work on a temporary copy of examples/invoices. Throws if any step ends as it should not. */
export function demonstrate() {
  const folder = mkdtempSync(join(tmpdir(), "jig-demo-"));
  try {
    const { edit, git, show } = copyOfExample(folder);
    edit("src/csv.js", 'value == ""', 'value === ""');
    git("init", "--initial-branch=main");
    git("add", ".");
    git("commit", "--message=Export invoices");
    git("switch", "--create", "export");

    console.log('# An agent breaks the export, skips the test that notices, and says "all tests pass".');
    edit("src/csv.js", 'value === ""', "!value");
    edit("test/csv.test.js", 'test("a total', 'test.skip("a total');
    show("jig gate", 1, { upTo: "\n\nChecked" });

    console.log("\n# It puts the test back and tries `==`. With a spec, the work cannot move on.");
    git("restore", "test");
    edit("src/csv.js", "!value", 'value == ""');
    show("code-health check --no-advisory", 1);
    show(REVIEW, 1);
    show(TRANSITION, 1);

    console.log("\n# The fault is fixed, and the work moves on.");
    edit("src/csv.js", 'value == ""', 'value === "" || value === null');
    show(REVIEW, 0);
    show(TRANSITION, 0);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {string} folder */
function copyOfExample(folder) {
  const cwd = join(folder, "invoices");
  cpSync(join(ROOT, "examples", "invoices"), cwd, { recursive: true });
  const options = { cwd, env: environment(folder), timeout: 600_000 };
  return {
    /** @param {string} file @param {string} from @param {string} to */
    edit(file, from, to) {
      writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replace(from, to));
    },
    /** @param {string[]} args */
    git(...args) {
      const author = ["-c", "user.name=demo", "-c", "user.email=demo@example.com"];
      execFileSync("git", [...author, ...args], { ...options, stdio: "pipe" });
    },
    /** @param {string} line @param {number} expected @param {{ upTo?: string }} [shown] */
    show(line, expected, { upTo } = {}) {
      const { status, stdout, stderr } = spawnSync(line, { ...options, shell: true, encoding: "utf8" });
      const output = (stdout + stderr).trimEnd();
      const isCut = upTo !== undefined && status === expected && output.includes(upTo);
      console.log(`$ ${line}    # exit ${status}\n${isCut ? `${output.slice(0, output.indexOf(upTo))}\n…` : output}`);
      if (status !== expected) throw new Error(`\`${line}\` exited ${status}, not ${expected}`);
    },
  };
}

/**
 * The demo asks no model, leaves nothing behind, and is the same in CI as in a terminal.
 * @param {string} folder
 */
function environment(folder) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(ANTHROPIC|CI$|CI_|GITHUB_|GITLAB_|GIT_)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    // The example has no packages of its own, and borrows this checkout's ESLint.
    PATH: [join(ROOT, "bin"), join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter),
    XDG_CACHE_HOME: join(folder, "cache"),
    GIT_CONFIG_GLOBAL: devNull,
  };
}
