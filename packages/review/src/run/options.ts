import type { Settings } from "@jig/core/internal";
import type { BranchBrief, BranchOptions } from "../branch/brief.ts";
import type { Limits } from "../reviewers/budget.ts";
import type { Choice } from "../reviewers/index.ts";

/** What is reviewed. Paths are relative to `cwd`. */
export interface SubjectOptions extends BranchOptions {
  /** The working directory by default. */
  cwd?: string;
  /** A spec.md, its folder, a slice file or a decision record. Left out, the slice that is being worked on. */
  spec?: string;
  slice?: string;
  /** Files and folders to judge, in place of the change. */
  deliverables?: readonly string[];
  base?: string;
  /** Where the evidence goes. With it, no slice is selected unless one is named. */
  out?: string;
  /** A ref to take the settings and the rubric from, in place of the work tree. */
  settingsFrom?: string;
  /** Judges the whole subject again, whatever evidence there is. */
  force?: boolean;
  /** @internal What the branch is held to, where the caller has worked that out. */
  branch?: BranchBrief;
  /** @internal In place of the `exclude` setting. */
  isExcluded?: (path: string) => boolean;
}

/** Who reviews, and what that may cost. Each beats its setting. */
export interface ReviewerOptions {
  /** `auto`, `anthropic`, `claude`, `command` or `rules`. */
  reviewer?: string;
  reviewerCommand?: string;
  model?: string;
  secondLook?: boolean;
  maxTurns?: number;
  maxTokens?: number;
  timeoutSeconds?: number;
  /** Hears what each pass is doing, in a word or two. */
  onProgress?: (pass: string, step: string) => void;
}

export interface PromptOptions extends SubjectOptions {
  pass: string;
  /** The text of the tool's summary, for a pass that has a tool. */
  summary?: string;
  /** The name or path of a skill to use as the rubric, where scaffold.json names none. */
  skill?: string;
}

export interface ReviewOptions extends PromptOptions, ReviewerOptions {}

export interface ModelOptions extends Pick<Choice, "model" | "command"> {
  limits: Limits;
  secondLook: boolean;
  onProgress: (step: string) => void;
}

export function modelOptions(
  pass: string,
  choice: Choice,
  given: ReviewerOptions,
  { review = {} }: Settings,
): ModelOptions {
  return {
    model: choice.model,
    command: choice.command,
    secondLook: given.secondLook ?? review.second_look ?? true,
    onProgress: (step) => given.onProgress?.(pass, step),
    limits: {
      maxTurns: given.maxTurns ?? review.max_turns ?? 40,
      maxTokens: given.maxTokens ?? review.max_tokens ?? 5_000_000,
      timeoutSeconds: given.timeoutSeconds ?? review.timeout ?? 1200,
    },
  };
}
