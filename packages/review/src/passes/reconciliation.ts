import { wholeTarget } from "../prompt/target.ts";
import type { Pass } from "./pass.ts";

export const reconciliation: Pass = {
  name: "reconciliation",
  question: "Do the deviation log, the sweep and the docs tell the truth?",
  needsTarget: true,
  background: ({ target }) => (target ? [wholeTarget(target)] : []),
};
