import { join } from "node:path";
import { pathAtBase, textOf, truncate, type Finding } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { peek } from "../projects/peek.ts";
import type { Difference } from "./difference.ts";
import { findOld, type Side } from "./match.ts";

/** The comments and attributes that silence a tool, and that the base did not have. One that only moved is not new. */
export async function newSuppressions(difference: Difference): Promise<Finding[]> {
  const { top, change } = difference;
  const changes = difference.files.filter(({ path }) => patternFor(path));
  const today = suppressionsIn(changes.map(({ path }) => [path, peek(join(top, path))]));
  if (today.findings.length === 0) return [];
  const before = await change.readAtBase(changes.map(pathAtBase));
  const old = findOld(today, suppressionsIn([...before].map(([path, bytes]) => [path, textOf(bytes)])), difference);
  return today.findings.filter((finding) => !old.has(finding));
}

function suppressionsIn(texts: [path: string, text: string][]): Side {
  const files = new Map(texts.map(([path, text]) => [path, text.split("\n")]));
  const findings = [...files].flatMap(([file, lines]) => {
    const pattern = patternFor(file);
    return lines.flatMap((text, index): Finding[] => {
      const comment = pattern?.exec(text)?.[0].trim();
      if (comment === undefined) return [];
      return [
        { code: "NEW_SUPPRESSION", severity: "advisory", message: truncate(comment, 200), file, line: index + 1 },
      ];
    });
  });
  return { findings, lineAt: (file = "", line = 0) => files.get(file)?.[line - 1] ?? "" };
}

function patternFor(path: string): RegExp | undefined {
  return ECOSYSTEMS.find(({ sources }) => sources.test(path))?.suppression;
}
