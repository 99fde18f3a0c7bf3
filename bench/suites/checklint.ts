import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BARE_NODE, medians, ours, peakMemory, ratio, type Job, type Suite } from "../measure.ts";

const FILES = 20_000;
const PROSE = "The export keeps each invoice's currency, and rounds only when it prints a total.\n";
const COMMANDS = ["pytest -q tests/test_@.py", "npm test -- @", "go test ./pkg@/... 2>&1 | tail -5", "make @ || true"];

export const suite: Suite = (folder) => {
  const [plain, configured, tree] = [join(folder, "plain"), join(folder, "configured"), join(folder, "tree")];
  const entry = `# Report\n\n${PROSE.repeat(20)}\nCHECK: pytest -q tests/test_export.py\n`;
  write(plain, "entry.md", entry);
  write(configured, "entry.md", entry);
  write(join(configured, ".jig"), "config.yaml", "gate:\n  strict: true\nchecklint:\n  timeout: 300\n");
  writeTree(tree);

  const argv = ours("checklint", "entry.md");
  const one = medians({ node: BARE_NODE, plain: { argv, cwd: plain }, configured: { argv, cwd: configured } }, 31);
  const scan: Job = { argv: ours("checklint", "--scan", "."), cwd: tree, exitCode: 1 };
  const many = medians({ grep: { argv: ["grep", "-rI", "^CHECK:", "."], cwd: tree }, scan }, 9);
  return [
    ratio("checklint, one entry / `node -e 0`", one.plain, one.node, { atMost: 2 }),
    ratio("checklint, one entry and a settings file / `node -e 0`", one.configured, one.node),
    ratio("checklint --scan, 20,000 files / `grep -rI`", many.scan, many.grep, { atMost: 3 }),
    peakMemory("checklint --scan, 20,000 files, memory", scan, 200),
  ];
};

/** Files of 1 to 8 KB, 100 to a folder. One in 25 has a CHECK line of its own, half of them faulty; one in 50 is binary. */
function writeTree(root: string): void {
  for (let n = 0; n < FILES; n++) {
    const check = n % 25 === 0 ? `CHECK: ${COMMANDS[(n / 25) % COMMANDS.length]?.replace("@", String(n))}\n` : "";
    const text = (n % 50 === 1 ? "\0" : "") + PROSE.repeat(12 + (n % 89)) + check;
    write(join(root, `part-${Math.floor(n / 100)}`), `${n}.md`, text);
  }
}

function write(folder: string, name: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
}
