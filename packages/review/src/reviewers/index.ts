import { misuse, suggest, type Settings } from "@jig/core/internal";
import { credential } from "./anthropic/credential.ts";
import { anthropic } from "./anthropic/index.ts";
import { claude } from "./claude.ts";
import { command } from "./command.ts";
import type { ModelReviewer } from "./reviewer.ts";

const MODEL_REVIEWERS: readonly ModelReviewer[] = [anthropic, claude, command];

export const RULES = "rules";
export const REVIEWER_NAMES = ["auto", ...MODEL_REVIEWERS.map(({ name }) => name), RULES];

export interface Choice {
  name: string;
  /** Absent for `rules`. */
  reviewer?: ModelReviewer;
  model?: string;
  command?: string;
  notice?: string;
}

export interface Wish {
  reviewer?: string;
  reviewerCommand?: string;
  model?: string;
}

/** Chooses once, before any call, so that `rules` can never stand in for a model that failed. */
export function chooseReviewer(wish: Wish, settings: Settings["review"] = {}): Choice {
  const { reviewerCommand } = wish;
  const wanted = wish.reviewer ?? (reviewerCommand === undefined ? (settings.reviewer ?? "auto") : command.name);
  if (!REVIEWER_NAMES.includes(wanted)) throw misuse(`unknown reviewer "${wanted}"`, suggest(wanted, REVIEWER_NAMES));
  if (wanted === command.name && !reviewerCommand?.trim()) {
    throw misuse("the command reviewer has no program to run", "Name it with --reviewer-command.");
  }
  if (wanted !== command.name && reviewerCommand !== undefined) {
    throw misuse(`--reviewer-command contradicts --reviewer ${wanted}`, "Give one of them.");
  }
  if (wanted === "auto" && credential() === undefined) {
    return {
      name: RULES,
      notice: "Neither ANTHROPIC_API_KEY nor ANTHROPIC_AUTH_TOKEN is set, so the reviewer is rules.",
    };
  }
  const reviewer = wanted === "auto" ? anthropic : MODEL_REVIEWERS.find(({ name }) => name === wanted);
  if (reviewer === undefined) return { name: RULES };
  const model = wish.model || settings.model || reviewer.defaultModel;
  return { name: reviewer.name, reviewer, model, command: reviewerCommand };
}
