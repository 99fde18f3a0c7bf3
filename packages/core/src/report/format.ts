import { relative, resolve } from "node:path";
import { isInside, toPosix } from "../files/paths.ts";
import type { Report } from "./report.ts";

export interface Omission {
  code: string;
  message: string;
}

/** What a tool adds to the shared output formats. */
export interface View {
  /** The tool's own text, in place of a line for each finding. */
  text?: () => string;
  /** The tool's own summary. It is still cut to the limit. */
  summary?: () => string;
  /** The checked root, so that annotations can name files from the working directory. */
  root?: string;
  /** What was not measured, though it fails nothing. The formats that list only findings add these. */
  omissions?: readonly Omission[];
}

export type Formatter = (report: Report, view: View) => string;

/** Code hosts resolve a path from the checkout, which is where a CI step runs, and not from the checked root. */
export function pathForHost(file: string, { root }: View): string {
  if (root === undefined) return file;
  const checkout = process.env.GITHUB_WORKSPACE || process.cwd();
  return isInside(checkout, root) ? toPosix(relative(checkout, resolve(root, file))) : file;
}
