import { project } from "@jig/testing";
import { lintEntry } from "./index.ts";

/** Has no package.json at or above it. */
const { root } = project();

export async function findingsOf(command: string, options = {}) {
  const { findings, ungraded } = await lintEntry(`CHECK: ${command}`, { cwd: root, ...options });
  if (ungraded.length > 0) throw new Error(ungraded[0].cause);
  return findings;
}

/** The distinct codes, in alphabetical order. */
export async function codesOf(command: string, options = {}) {
  return [...new Set((await findingsOf(command, options)).map(({ code }) => code))];
}

export const inShell = (command: string) => codesOf(command, { shell: true });

/** The lines of a template, for tables of commands that are full of quotes. */
export function lines(text: TemplateStringsArray) {
  return text.raw[0]
    .replaceAll("\\${", "${")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
