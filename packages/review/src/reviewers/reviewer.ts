import { CannotGrade, truncate } from "@jig/core/internal";
import type { RawFinding, Verdict } from "@jig/workflow/internal";
import type { ProjectFiles } from "../project/files.ts";
import type { Budget } from "./budget.ts";

/** What `submit_review` and the text envelope both come to. */
export interface Answer {
  verdict: Verdict;
  reasoning: string;
  findings: RawFinding[];
  notes?: string;
}

/** Something that is wrong with an answer. */
export interface Objection {
  /**
   * `ungrounded`: a blocker points at what is not there. `unquoted`: it points at a real line but quotes nothing.
   * `unaccounted`: an open blocker was passed over.
   */
  kind: "ungrounded" | "unquoted" | "unaccounted";
  text: string;
}

export interface Question {
  /** Ours and the rubric's. */
  instructions: string;
  /** What is judged, marked as data. */
  material: string;
  objections(answer: Answer): Objection[];
}

export interface Session {
  files: ProjectFiles;
  budget: Budget;
  /** Where the user ran the command. */
  cwd: string;
  /** The model that was asked for. */
  model?: string;
  /** Set by a reviewer that learns which model answered. */
  answeredBy?: string;
  command?: string;
}

export interface ModelReviewer {
  name: string;
  defaultModel?: string;
  /** Each call is a conversation of its own, which knows nothing of any other. */
  ask(question: Question, session: Session): Promise<Answer>;
}

/** What the API says of a refusal. */
export interface StopDetails {
  category?: string | null;
  explanation?: string | null;
}

export function stoppedEarly(reason: string | null, details?: StopDetails | null): CannotGrade {
  if (reason === "refusal") {
    const said = truncate([details?.category, details?.explanation].filter(Boolean).join(": "), 300);
    const advice =
      "Try another --model, or have a person review it: `review PASS --print-prompt`, then `review record-review`.";
    return new CannotGrade("MODEL_STOPPED", `the model stopped on refusal${said && ` (${said})`}`, advice);
  }
  const isTooLong = reason === "max_tokens" || reason === "model_context_window_exceeded";
  const advice = isTooLong ? "Review fewer files at once." : "Run it again, or try another --model.";
  return new CannotGrade("MODEL_STOPPED", `the model stopped on ${reason ?? "no stated reason"}`, advice);
}
