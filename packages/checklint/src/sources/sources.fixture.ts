import { project } from "@jig/testing";
import { scanFolder } from "../index.ts";

export const WORKFLOW = ".github/workflows/ci.yml";

export const scan = (files: Record<string, string>) => scanFolder(project(files).root, { also: ["plans", "ci"] });

/** Each finding as `line CODE`, with `?` after a warning. */
export async function found(files: Record<string, string>) {
  const { findings, ungraded } = await scan(files);
  if (ungraded.length > 0) throw new Error(ungraded[0].cause);
  return findings.map(({ line, code, severity }) => `${line} ${code}${severity === "error" ? "" : "?"}`);
}

/** A workflow of one job, whose steps start at line 4. */
export const workflow = (...steps: string[]) =>
  `jobs:\n  test:\n    steps:\n${steps.map((step) => `      - ${step.replaceAll("\n", "\n        ")}\n`).join("")}`;

/** A step whose first command is one line below it. */
export const run = (script: string) => `run: |\n  ${script.replaceAll("\n", "\n  ")}`;
