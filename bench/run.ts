// Usage: npm run bench [-- SUITE…]. Prints a Markdown table, and exits 1 if a target is missed.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { withTemporaryFolder } from "@jig/core/internal";
import type { Figure, Suite } from "./measure.ts";

function row({ name, value, unit, target, detail }: Figure): string {
  const show = (amount: number): string => (unit === "×" ? `${Number(amount.toFixed(2))}×` : `${amount.toFixed(0)} MB`);
  if (target === undefined) return `| ${name} | ${show(value)} | | ${detail} |`;
  const isMet = "atMost" in target ? value <= target.atMost : value >= target.atLeast;
  if (!isMet) process.exitCode = 1;
  const goal = "atMost" in target ? `at most ${show(target.atMost)}` : `at least ${show(target.atLeast)}`;
  return `| ${name} | ${show(value)} | ${goal}${isMet ? "" : ", **missed**"} | ${detail} |`;
}

const all = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores (${cpus()[0]?.model})\n`,
);
console.log("| Figure | Measured | Target | Medians |\n|---|---|---|---|");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const { suite } = (await import(`./suites/${name}.ts`)) as { suite: Suite };
  for (const figure of await withTemporaryFolder(suite)) console.log(row(figure));
}
