import { CannotGrade } from "@jig/core/internal";
import type { ModelReviewer } from "../reviewer.ts";
import { credential } from "./credential.ts";

export const DEFAULT_MODEL = "claude-opus-5-6";

export const anthropic: ModelReviewer = {
  name: "anthropic",
  defaultModel: DEFAULT_MODEL,
  async ask(question, session) {
    if (credential() === undefined) {
      const advice = "Set ANTHROPIC_API_KEY, or choose another --reviewer.";
      throw new CannotGrade("NO_KEY", "the anthropic reviewer has no key", advice);
    }
    const { converse } = await import("./conversation.ts");
    return converse(question, session, session.model ?? DEFAULT_MODEL);
  },
};
