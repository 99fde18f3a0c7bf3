import { dirname } from "node:path";
import { isMapping, messageOf } from "@jig/core/internal";
import { lintSteps } from "../steps/lint-steps.ts";
import type { CiStep } from "../steps/step.ts";
import { lineAt, malformed, type Source } from "./source.ts";

/** A package manager runs each script with `sh -c`, and sets no option. */
export const packageScripts: Source = {
  kind: "ci",
  matches: (path) => path.endsWith("/package.json"),
  lint(source) {
    const steps = Object.entries(scriptsOf(source.text, source.file)).flatMap(([name, text]): CiStep[] => {
      if (typeof text !== "string") return [];
      return [
        {
          owner: `script "${name}"`,
          text,
          lineOf: () => lineOfScript(source.text, name, text),
          shell: { kind: "posix" },
          cwd: dirname(source.path),
          excuses: [],
          isNamedAsCheck: /^(test|lint|typecheck)$/.test(name),
        },
      ];
    });
    return lintSteps(steps, source);
  },
};

function scriptsOf(text: string, file: string): Record<string, unknown> {
  try {
    const manifest: unknown = JSON.parse(text);
    return isMapping(manifest) && isMapping(manifest.scripts) ? manifest.scripts : {};
  } catch (error) {
    throw malformed(file, `it is not valid JSON: ${messageOf(error)}`);
  }
}

/** The text is valid JSON, so each quote that a match starts at opens a string. */
function lineOfScript(text: string, name: string, script: string): number {
  const strings = text.matchAll(/("(?:[^"\\]|\\.)*")(?:\s*:\s*("(?:[^"\\]|\\.)*"))?/g);
  const pair = [...strings].findLast(
    ([, key = "", value]) => value && JSON.parse(key) === name && JSON.parse(value) === script,
  );
  return lineAt(text, pair?.index ?? 0);
}
