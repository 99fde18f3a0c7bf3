import { linesOf } from "../project/files.ts";
import { numberedProse, requirementsPiece } from "../prompt/target.ts";
import type { Pass } from "./pass.ts";

export const frameCritique: Pass = {
  name: "frame-critique",
  question: "Before the work: is it the right problem, on true assumptions?",
  needsTarget: true,
  background({ target, files }) {
    if (target === undefined) return [];
    // The problem and the assumptions are often stated once, in the spec.
    const file = target.kind === "slice" ? `${target.folder}/spec.md` : target.file;
    const text = file === target.file ? undefined : files.read(file).text;
    const spec = text === undefined ? [] : [{ file, label: `the spec, ${file}`, lines: numberedProse(linesOf(text)) }];
    return [...spec, requirementsPiece(target)];
  },
};
