import type { Pass } from "./pass.ts";

export const craft: Pass = {
  name: "craft",
  aliases: ["pr-review"],
  question: "Will the change work for every input that can reach it?",
};
