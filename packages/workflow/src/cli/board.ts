import { parseArguments, plural, present, type Output, type Report } from "@jig/core/internal";
import { checkBoard, writeBoard } from "../board/board.ts";
import { findProject } from "../project/project.ts";
import { atMost, findingLines } from "./shared.ts";

export async function write(args: string[]): Promise<Output> {
  // The Python jig's --force overrides its check for a race. Here a lock prevents the race.
  const { positionals, format } = parseArguments("workflow status-board", args, { force: { type: "boolean" } });
  atMost(1, "status-board", positionals);
  const project = findProject(positionals[0]);
  const report = await writeBoard(project);
  const lines = [...findingLines(report.findings), ...report.written.map((file) => `wrote ${file}`)];
  const text = (): string => [...lines, `spec board: up to date (${counts(report)})`].join("\n");
  return present(report, format, { root: project.root, text });
}

export function check(args: string[]): Output {
  const { positionals, format } = parseArguments("workflow check-board", args, {});
  atMost(1, "check-board", positionals);
  const project = findProject(positionals[0]);
  const report = checkBoard(project);
  const text = report.status === "clean" ? (): string => `spec board: clean\n  checked: ${counts(report)}` : undefined;
  return present(report, format, { root: project.root, text });
}

function counts({ checked: { specs = 0, slices = 0 } }: Report): string {
  return `${plural(specs, "spec")}, ${plural(slices, "slice")}`;
}
