import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BARE_NODE, medians, ours, peakMemory, ratio, type Figure, type Job, type Suite } from "../measure.ts";

const FILES = 20_000;
const PROSE = "The export keeps each invoice's currency, and rounds only when it prints a total.\n";
const COMMANDS = ["pytest -q tests/test_@.py", "npm test -- @", "go test ./pkg@/... 2>&1 | tail -5", "make @ || true"];

export const suite: Suite = (folder) => [
  ...oneEntry(folder),
  ...scan(join(folder, "sparse"), 200),
  ...scan(join(folder, "dense"), 1000),
];

function oneEntry(folder: string): Figure[] {
  const [plain, configured] = [join(folder, "plain"), join(folder, "configured")];
  const entry = `# Report\n\n${PROSE.repeat(20)}\nCHECK: pytest -q tests/test_export.py\n`;
  write(plain, "entry.md", entry);
  write(configured, "entry.md", entry);
  write(join(configured, ".jig"), "config.yaml", "gate:\n  strict: true\nchecklint:\n  timeout: 300\n");
  const argv = ours("checklint", "entry.md");
  const ms = medians({ node: BARE_NODE, plain: { argv, cwd: plain }, configured: { argv, cwd: configured } }, 31);
  return [
    ratio("checklint, one entry / `node -e 0`", ms.plain, ms.node, { atMost: 2 }),
    ratio("checklint, one entry and a settings file / `node -e 0`", ms.configured, ms.node, { atMost: 2 }),
  ];
}

/** Files of 1 to 8 KB, 100 to a folder, one in 50 binary. The CHECK lines all differ, and half of them are faulty. */
function scan(cwd: string, entries: number): Figure[] {
  for (let n = 0; n < FILES; n++) {
    const entry = (n * entries) / FILES;
    const command = Number.isInteger(entry) && COMMANDS[entry % COMMANDS.length]?.replace("@", String(n));
    const text = (n % 50 === 1 ? "\0" : "") + PROSE.repeat(12 + (n % 89)) + (command ? `CHECK: ${command}\n` : "");
    write(join(cwd, `part-${Math.floor(n / 100)}`), `${n}.md`, text);
  }
  const job: Job = { argv: ours("checklint", "--scan", "."), cwd, exitCode: 1 };
  const ms = medians({ grep: { argv: ["grep", "-rI", "^CHECK:", "."], cwd }, job }, 9);
  const name = `checklint --scan, 20,000 files, ${entries} CHECK lines`;
  return [ratio(`${name} / \`grep -rI\``, ms.job, ms.grep, { atMost: 3 }), peakMemory(`${name}, memory`, job, 200)];
}

function write(folder: string, name: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
}
