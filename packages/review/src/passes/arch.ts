import type { Pass } from "./pass.ts";

export const arch: Pass = {
  name: "arch",
  aliases: ["arch-review"],
  question: "Does it keep to the project's boundaries, contracts and decisions?",
};
