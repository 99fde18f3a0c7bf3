import { dirname } from "node:path";
import { isMapping, messageOf } from "@jig/core/internal";
import { notChecked } from "../scan/result.ts";
import { taskNamed } from "../steps/checkers.ts";
import { lintSteps } from "../steps/lint-steps.ts";
import type { CiStep } from "../steps/step.ts";
import { lineAt, malformed, type Source } from "./source.ts";

/** A package manager runs each script with `sh -c`, and sets no option. */
export const packageScripts: Source = {
  kind: "ci",
  matches: (path) => path.endsWith("/package.json"),
  lint(source) {
    let manifest: unknown;
    try {
      manifest = JSON.parse(source.text);
    } catch (error) {
      // Below the top, such a file is nearly always a template.
      if (source.file !== "package.json") return notChecked(source.file, 1, "it is not valid JSON");
      throw malformed(source.file, `it is not valid JSON: ${messageOf(error)}`);
    }
    const scripts = isMapping(manifest) && isMapping(manifest.scripts) ? manifest.scripts : {};
    const steps = Object.entries(scripts).flatMap(([name, text]): CiStep[] => {
      if (typeof text !== "string") return [];
      return [
        {
          owner: `script "${name}"`,
          text,
          lineOf: () => lineOfScript(source.text, name, text),
          shell: { kind: "posix" },
          cwd: dirname(source.path),
          excuses: [],
          isNamedAsCheck: taskNamed(name) !== undefined,
        },
      ];
    });
    return lintSteps(steps, source);
  },
};

/** The text is valid JSON, so each quote that a match starts at opens a string. */
function lineOfScript(text: string, name: string, script: string): number {
  const strings = text.matchAll(/("(?:[^"\\]|\\.)*")(?:\s*:\s*("(?:[^"\\]|\\.)*"))?/g);
  const pair = [...strings].findLast(
    ([, key = "", value]) => value && JSON.parse(key) === name && JSON.parse(value) === script,
  );
  return lineAt(text, pair?.index ?? 0);
}
