import { copyFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { CannotGrade, shellQuote, withTemporaryFolder, writeAtomic } from "@jig/core/internal";
import type { Case } from "../cases/case.ts";
import { reviewCase, type Review } from "../run/review.ts";
import { turnFile } from "./layout.ts";

const RELAY = fileURLToPath(new URL("relay.js", import.meta.url));

/** Writes the prompt that `review` gives a reviewer, and the project beside it. */
export function writePrompt(one: Case, folder: string): Promise<void> {
  return withTemporaryFolder(async (scratch) => {
    const { prompts, outcome } = await relay(one, scratch, []);
    if (prompts[0] === undefined) throw "error" in outcome ? outcome.error : new Error("review asked no question");
    writeAtomic(join(folder, turnFile("prompt", 1)), prompts[0]);
    cpSync(join(scratch, "project"), join(folder, "project"), {
      recursive: true,
      filter: (path) => ![".git", "site"].includes(basename(path)),
    });
  });
}

/**
 * Plays the folder's replies to `review`, on a project that is built afresh. Where `review` has a further question,
 * that is written to the folder, and the case waits for its reply.
 */
export async function scoreReplies(one: Case, folder: string, flags: string[]): Promise<Review> {
  const reply = (turn: number): string => join(folder, turnFile("reply", turn));
  if (!existsSync(reply(1))) throw new CannotGrade("NO_REPLY", "there is no reply.md", "Answer its prompt.md.");
  return withTemporaryFolder(async (scratch) => {
    for (let turn = 1; existsSync(reply(turn)); turn++) copyFileSync(reply(turn), join(scratch, `${turn}.reply`));
    const { prompts, outcome } = await relay(one, scratch, flags);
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
