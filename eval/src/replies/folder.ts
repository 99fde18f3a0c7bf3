import { copyFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { CannotGrade, oneLine, shellQuote, withTemporaryFolder, writeAtomic } from "@jig/core/internal";
import type { Case } from "../cases/case.ts";
import { reviewCase, type Review } from "../run/review.ts";
import { turnFile } from "./layout.ts";

const RELAY = fileURLToPath(new URL("relay.js", import.meta.url));

/**
 * Writes the prompt that `review` gives a reviewer, and the project beside it. With `isPlanted`, the first answer is the
 * case's own blocker, and the prompt is that of the second look.
 */
export function writePrompt(one: Case, folder: string, isPlanted = false): Promise<void> {
  return withTemporaryFolder(async (scratch) => {
    const given = isPlanted ? plant(one, scratch) : 0;
    const { prompts, outcome } = await relay(one, scratch, []);
    const prompt = prompts[given];
    if (prompt === undefined) throw "error" in outcome ? outcome.error : new Error("review asked no question");
    writeAtomic(join(folder, turnFile("prompt", 1)), prompt);
    copyProject(join(scratch, "project"), folder);
  });
}

export function copyProject(root: string, folder: string): void {
  const filter = (path: string): boolean => basename(path) !== ".git" && !path.endsWith("/wiki/site");
  cpSync(root, join(folder, "project"), { recursive: true, verbatimSymlinks: true, filter });
}

/** Gives the number of turns that it answers. The blocker has no quote, so `review` asks for one, once. */
function plant({ real }: Case, scratch: string): number {
  if (real?.planted === undefined) throw new CannotGrade("NO_BLOCKER", "it has no blocker to plant", "Give it one.");
  const { file, line, text } = real.planted;
  const answer = `VERDICT: needs-changes\nSPECIFIC ISSUES:\n- [blocker] ${file}:${line} — ${oneLine(text)}\n`;
  for (const turn of [1, 2]) writeAtomic(join(scratch, `${turn}.reply`), answer);
  return 2;
}

/**
 * Plays the folder's replies to `review`, on a project that is built afresh. Where `review` has a further question,
 * that is written to the folder, and the case waits for its reply.
 */
export async function scoreReplies(one: Case, folder: string, flags: string[], isPlanted = false): Promise<Review> {
  const reply = (turn: number): string => join(folder, turnFile("reply", turn));
  if (!existsSync(reply(1))) throw new CannotGrade("NO_REPLY", "there is no reply.md", "Answer its prompt.md.");
  return withTemporaryFolder(async (scratch) => {
    const given = isPlanted ? plant(one, scratch) : 0;
    for (let turn = 1; existsSync(reply(turn)); turn++)
      copyFileSync(reply(turn), join(scratch, `${given + turn}.reply`));
    const { prompts: all, outcome } = await relay(one, scratch, flags);
    const prompts = all.slice(given);
    const asked = join(folder, turnFile("prompt", 1));
    const outdated = existsSync(asked) && readFileSync(asked, "utf8") !== prompts[0];
    if ("review" in outcome) return { ...outcome.review, outdated };
    const [turn, question] = [prompts.length, prompts.at(-1)];
    if (question === undefined || existsSync(reply(turn))) throw outcome.error;
    writeAtomic(join(folder, turnFile("prompt", turn)), question);
    const cause = `review has a further question (a correction, or the second look) in ${turnFile("prompt", turn)}`;
    throw new CannotGrade("NO_REPLY", cause, `Answer it in ${turnFile("reply", turn)}, and score again.`);
  });
}

interface Exchange {
  prompts: string[];
  outcome: { review: Review } | { error: unknown };
}

async function relay(one: Case, scratch: string, flags: string[]): Promise<Exchange> {
  const command = [process.execPath, RELAY, scratch].map(shellQuote).join(" ");
  const reviewer = ["--reviewer", "command", "--reviewer-command", command];
  const outcome = await reviewCase(one, join(scratch, "project"), [...reviewer, ...flags]).then(
    (review) => ({ review }),
    (error: unknown) => ({ error }),
  );
  const prompts: string[] = [];
  const next = (): string => join(scratch, `${prompts.length + 1}.prompt`);
  while (existsSync(next())) prompts.push(readFileSync(next(), "utf8"));
  return { prompts, outcome };
}
