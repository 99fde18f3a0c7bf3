// The yardstick: one line, the diff, and the least that lets a reply be scored.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotGrade, git, readText, withTemporaryFolder, writeAtomic } from "@jig/core/internal";
import { parseEnvelope } from "@jig/workflow/internal";
import type { Case } from "../cases/case.ts";
import { buildProject } from "../run/project.ts";
import type { Review } from "../run/review.ts";
import { copyProject } from "./folder.ts";

const ASK =
  "Review this pull request for bugs. List each finding as `- [blocker] FILE:LINE — text` if it must be fixed before merging, or as `- [nit] …`.";

export function writePlainPrompt(one: Case, folder: string): Promise<void> {
  return withTemporaryFolder(async (scratch) => {
    await buildProject(one, scratch);
    writeAtomic(join(folder, "prompt.md"), `${ASK}\n\n${await git(scratch, ["diff", "main", "work"])}\n`);
    copyProject(scratch, folder);
  });
}

export function scorePlainReply(folder: string): Review {
  const reply = join(folder, "reply.md");
  if (!existsSync(reply)) throw new CannotGrade("NO_REPLY", "there is no reply.md", "Answer its prompt.md.");
  const blockers = parseEnvelope(readText(reply)).findings.filter(({ tag }) => tag === "blocker");
  return {
    blockers: blockers.map(({ file, line, text }) => ({ file: file ?? undefined, line: line ?? undefined, text })),
    refuted: [],
  };
}
