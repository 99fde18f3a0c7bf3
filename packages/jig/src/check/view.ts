import { resolve } from "node:path";
import { oneLine, SUMMARY_BYTES, truncate, type View } from "@jig/core/internal";
import type { ProjectReport, ToolResult } from "./report.ts";

const STATUS_WORDS = { clean: "passed", findings: "failed", ungraded: "not graded", skipped: "skipped" } as const;

/** One section for each tool, then the verdict. `folder` is the one that was checked. */
export function checkView(report: ProjectReport, folder: string): View {
  const share = Math.floor((SUMMARY_BYTES - 800) / report.tools.length);
  return {
    root: resolve(folder),
    omissions: report.tools.flatMap(({ omissions }) => omissions),
    text: () => [...report.tools.map(section), verdict(report)].join("\n"),
    summary: () => [verdict(report), ...report.tools.map((result) => truncate(section(result), share))].join("\n"),
  };
}

function section({ tool, status, summary }: ToolResult): string {
  const heading = `${tool}: ${STATUS_WORDS[status]}`;
  if (status === "skipped") return `${heading} (${oneLine(summary)})`;
  const lines = summary.replace(new RegExp(`^${tool}: `, "gm"), "").split("\n");
  return [heading, ...lines.map((line) => `  ${line}`)].join("\n");
}

function verdict({ tools }: ProjectReport): string {
  const groups = (["findings", "ungraded", "clean", "skipped"] as const).flatMap((wanted) => {
    const names = tools.filter(({ status }) => status === wanted).map(({ tool }) => tool);
    return names.length > 0 ? [`${names.length} ${STATUS_WORDS[wanted]} (${names.join(", ")})`] : [];
  });
  return `jig: ${groups.join(", ")}`;
}
