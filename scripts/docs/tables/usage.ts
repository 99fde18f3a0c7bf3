import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../paths.js";

/** A command's `--help`, read from its source. The manual has its own examples, and one table of exit codes. */
export function generate(command: string, ...args: string[]): string {
  const entry = join(ROOT, "packages", command, "src", "bin.ts");
  const help = execFileSync(process.execPath, [...process.execArgv, entry, ...args, "--help"], { encoding: "utf8" });
  const kept = help.replace(/^Examples?:\n( .*\n)+|^(Exit|Every command takes) .*\n/gm, "").replace(/\n{3,}/g, "\n\n");
  return `\`\`\`text\n${kept.trim()}\n\`\`\``;
}
