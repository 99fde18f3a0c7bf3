import type { Pass } from "./pass.ts";

export const compliance: Pass = {
  name: "compliance",
  aliases: ["implementation"],
  question: "Does the code meet each acceptance criterion, and does a test show it?",
};
