import { split } from "shlex";

const CALL =
  /^(?:npm|pnpm|yarn|bun)(?: -s| --silent)?(?: run(?:-script)?)?(?: -s| --silent)? ([\w:.-]+)(?: --)?((?: .*)?)$/;
const SEQUENCE = /^(?:run-[sp]|npm-run-all2?)((?: [\w:.*-]+)+)$/;

/** The commands that a package script comes to, with its `pre` and `post` scripts and those that it calls. */
export function stepsOf(scripts: Record<string, string>, name: string, callers: string[] = [], more = ""): string[] {
  if (!Object.hasOwn(scripts, name) || callers.includes(name)) return [];
  const inner = [...callers, name];
  // Only an && outside quotes parts two commands.
  const commands = `${scripts[name]}${more}`.split(/&&(?=(?:[^"']|"[^"]*"|'[^']*')*$)/).map((step) => step.trim());
  const steps = commands.flatMap((step) => {
    const [, called = "", rest] = CALL.exec(step) ?? [];
    if (Object.hasOwn(scripts, called)) return stepsOf(scripts, called, inner, rest);
    const patterns = SEQUENCE.exec(step)?.[1]?.trim().split(" ");
    const matches = (pattern: string): string[] =>
      Object.keys(scripts).filter(
        (one) => one === pattern || (pattern.endsWith("*") && one.startsWith(pattern.replace(/\*+$/, ""))),
      );
    return patterns ? patterns.flatMap(matches).flatMap((one) => stepsOf(scripts, one, inner)) : [step];
  });
  return [...stepsOf(scripts, `pre${name}`, inner), ...steps, ...stepsOf(scripts, `post${name}`, inner)];
}

/** A command's words as a shell would part them. None, where a quote is not closed. */
export function wordsOf(command: string): string[] {
  try {
    return split(command);
  } catch {
    return [];
  }
}

/** The first line of `.jig/test-command` that is neither blank nor a comment. */
export function commandLineIn(text: string): string | undefined {
  return text
    .split("\n")
    .map((line) => line.trim())
    .find((line) => line !== "" && !line.startsWith("#"));
}
