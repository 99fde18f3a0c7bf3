import { findProgram } from "@jig/core/internal";
import { item, type Examiner } from "./item.ts";

export const reviewers: Examiner = () => {
  const key = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"].find((name) => process.env[name]?.trim());
  const claude = findProgram("claude");
  return [
    item("reviewers", "anthropic", key && `${key} is set, so \`auto\` picks it`, "Set ANTHROPIC_API_KEY."),
    item("reviewers", "claude", claude && `${claude}, with --reviewer claude`, "Install Claude Code and log in."),
    item("reviewers", "rules", `built in; it judges tool summaries only${key ? "" : ", and `auto` picks it"}`, ""),
    item("reviewers", "other", "any program through --reviewer command, or a person through record-review", ""),
  ];
};
