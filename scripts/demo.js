import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT } from "./paths.js";

const REVIEW = "code-health check | review code-health --summary-file - --reviewer rules";
const GATE = "workflow transition REVIEWED";

/** Runs the whole pipeline on a temporary copy of examples/invoices. Throws if any step ends as it should not. */
export function demonstrate() {
  const copy = mkdtempSync(join(tmpdir(), "jig-demo-"));
  try {
    cpSync(join(ROOT, "examples", "invoices"), copy, { recursive: true });

    console.log("\n# The agent says that the CSV export is done. ESLint disagrees, and the gate refuses.");
    step(copy, "code-health check", 1);
    step(copy, REVIEW, 1);
    step(copy, GATE, 1);

    console.log("\n# The fault is mended: `==` becomes `===` in src/csv.js. The gate clears.");
    const source = join(copy, "src", "csv.js");
    writeFileSync(source, readFileSync(source, "utf8").replace(" == ", " === "));
    step(copy, REVIEW, 0);
    step(copy, GATE, 0);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** @param {string} cwd @param {string} line @param {number} expected */
function step(cwd, line, expected) {
  console.log(`\n$ ${line}`);
  // The example has no packages of its own, and borrows this checkout's ESLint.
  const PATH = [join(ROOT, "bin"), join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  const { status } = spawnSync(line, {
    cwd,
    shell: true,
    env: { ...process.env, PATH },
    stdio: ["ignore", 1, 1],
    timeout: 600_000,
  });
  console.log(`(exit ${status})`);
  if (status !== expected) throw new Error(`\`${line}\` exited ${status}, not ${expected}`);
}
