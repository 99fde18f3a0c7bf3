import { lstatSync } from "node:fs";
import { join } from "node:path";
import { pathAtBase, positionOfNew } from "@jig/core/internal";
import { findSecrets, type Secret } from "@jig/core/secrets";
import type { Difference } from "../base/difference.ts";
import type { Fact } from "../fail-on/facts.ts";
import { peekSource, sourceTextOf } from "../projects/source-text.ts";
import type { Tree } from "../projects/tree.ts";

type Placed = Secret & { file: string };

export function allSecrets({ root, files }: Tree): Fact[] {
  return secretsIn(root, files).map(toFact);
}

/** Each secret of the base accounts for one of today's with the same value, so one that only moved is not new. */
export async function newSecrets({ top, change, files, hunks }: Difference): Promise<Fact[]> {
  const today = secretsIn(
    top,
    files.map(({ path }) => path),
  );
  if (today.length === 0) return [];
  const unclaimed = new Map<string, number>();
  for (const [path, bytes] of await change.readAtBase(files.map(pathAtBase))) {
    for (const { value } of findSecrets(sourceTextOf(path, bytes), path))
      unclaimed.set(value, (unclaimed.get(value) ?? 0) + 1);
  }
  const isTouched = ({ file, line }: Placed): number => Number("hunk" in positionOfNew(hunks.get(file) ?? [], line));
  return today
    .sort((a, b) => isTouched(a) - isTouched(b))
    .filter(({ value }) => {
      const left = unclaimed.get(value) ?? 0;
      unclaimed.set(value, left - 1);
      return left <= 0;
    })
    .map(toFact);
}

/** What a link leads to is not committed with it. */
function secretsIn(root: string, files: string[]): Placed[] {
  return files
    .filter((file) => isRegularFile(join(root, file)))
    .flatMap((file) => findSecrets(peekSource(join(root, file)), file).map((secret) => ({ ...secret, file })));
}

function isRegularFile(path: string): boolean {
  try {
    return lstatSync(path).isFile();
  } catch {
    return false;
  }
}

function toFact({ kind, file, line }: Placed): Fact {
  return {
    code: "SECRET",
    message: `A credential (${kind}) is written in the file.`,
    fix: "Take it out of the file and the branch's commits. If it was ever pushed, revoke it.",
    file,
    line,
    isFault: true,
  };
}
