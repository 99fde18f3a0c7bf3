import { posix } from "node:path";
import { isCommonName } from "../faults/common-names.ts";
import type { Fault } from "../faults/fault.ts";
import { isOutsideProgram, pathsIn, readingsOf, startsOf, type PathMention } from "../faults/paths.ts";
import type { Doc } from "../read/document.ts";
import { isSample, type Comparison } from "./comparison.ts";

/** The paths that the docs name, and that the change removed or renamed. */
export function removedPaths(docs: readonly Doc[], root: string, comparison: Comparison): Fault[] {
  if (!comparison.changed.some(({ kind }) => kind === "deleted" || kind === "renamed")) return [];
  return docs.flatMap((doc) => {
    const starts = startsOf(doc.path, root);
    const mentions = doc.pieces
      .filter(({ text, kind }) => kind === "span" || /[./]\w|\w\//.test(text))
      .flatMap(pathsIn);
    return mentions.flatMap((mention): Fault[] => {
      const target = removedTarget(mention, starts, comparison);
      const { piece, written } = mention;
      return target === undefined ? [] : [{ code: "PATH_GONE", file: doc.path, line: piece.line, written, target }];
    });
  });
}

function removedTarget(mention: PathMention, starts: string[], { before, today }: Comparison): string | undefined {
  const { path, written, piece } = mention;
  const namesakes = before.snapshot.endingWith(path.replace(/^(?:\.\.\/)+/, ""));
  if (namesakes.length === 0) return undefined;
  const readings = readingsOf(mention, starts);
  if (readings.some((one) => today.snapshot.has(one))) return undefined;
  const exact = readings.find((one) => before.snapshot.has(one));
  if (exact !== undefined && path.includes("/")) return exact;

  // What is left is one name, or the end of a path. Either may mean a file of the reader's.
  const looksLikePath = /[./]/.test(written) || /^[A-Z][a-z]+file$/.test(written);
  if (!looksLikePath || !isOutsideProgram(piece)) return undefined;
  const isStillSomewhere = today.snapshot.endingWith(path).length > 0;
  const isCommon = path.split("/").every(isCommonName);
  if (exact !== undefined) {
    // A command needs the file where it was, while prose may name a file wherever it is.
    const isRun = written.startsWith("./") || (piece.kind !== "prose" && piece.text.trim() !== written);
    return !isStillSomewhere || (isRun && !isCommon) ? exact : undefined;
  }
  const [only = ""] = namesakes;
  const isOnlyOne = namesakes.length === 1 && !isStillSomewhere && !isSample(only) && posix.extname(only) !== "";
  return isOnlyOne && !isCommon && piece.kind === "span" && piece.text === written ? only : undefined;
}
