import { toolName } from "../commands/names.ts";
import { readShellOptions, SHELLS } from "../commands/shell-options.ts";
import { parseShell, simpleCommand } from "../shell/syntax.ts";
import type { StepShell } from "../steps/step.ts";
import { get, listOf, textsOf, type Value } from "./yaml.ts";

const ONLY_ON_WINDOWS = /==\s*'windows|(?<!!\s*)\b(?:startsWith|contains)\([^)]*'windows/i;

/** The shell that GitHub gives a step. `named` is its `shell`, or the default of its job or workflow. */
export function shellOf(named: string | undefined, step: Value, job: Value): StepShell {
  const name = named?.trim() ?? (isOnWindows(step, job) ? "pwsh" : "sh");
  if (name === "bash") return { kind: "posix", errexit: true, pipefail: true };
  if (name === "sh") return { kind: "posix", errexit: true };
  // A template, such as `bash -l {0}`, has only the options that it names.
  const command = simpleCommand(parseShell(name).script.commands[0]);
  if (command?.name === undefined || !SHELLS.has(toolName(command.name.value))) return { kind: "other", name };
  return { kind: "posix", ...readShellOptions([...command.args]).options };
}

/** A step that runs on Windows and elsewhere too is judged as it runs elsewhere. */
function isOnWindows(step: Value, job: Value): boolean {
  const condition = get(step, "if")?.text ?? "";
  if (ONLY_ON_WINDOWS.test(condition) && !condition.includes("||")) return true;
  const runner = get(job, "runs-on");
  const labels = textsOf(get(runner, "labels") ?? runner).join(" ");
  const keys = /\bmatrix\.([\w.-]+)/.exec(labels)?.[1]?.split(".");
  if (keys === undefined) return /windows/i.test(labels);
  const [first = "", ...inner] = keys;
  const matrix = get(job, "strategy", "matrix");
  const rows = [...listOf(get(matrix, first)), ...listOf(get(matrix, "include")).map((row) => get(row, first))];
  const systems = rows.flatMap((row) => textsOf(get(row, ...inner)).join(" ") || []);
  return systems.length > 0 && systems.every((system) => /windows/i.test(system));
}
