import type { Pass } from "./pass.ts";

export const security: Pass = {
  name: "security",
  question: "Can someone outside use the change to read, alter or run what they should not?",
  readScan: async (text) => (await import("../summary/scan.ts")).readScan(text),
};
