import type { Loss } from "../flow/state.ts";
import { describeLosses, type LossRule } from "../rule.ts";

export const maskedFailure: LossRule = ({ analysis }) => describeLosses(analysis.faults, describe);

function describe({ kind, by, step }: Loss): string | undefined {
  switch (kind) {
    case "pipe":
      return `\`${by}\` drops the status of \`${step.text}\`: a pipeline has only that of its last command.`;
    case "sequence":
    case "output":
      return `\`${by}\` drops the status of \`${step.text}\`.`;
    case "loop":
      return `The loop drops the status of \`${step.text}\` in every round but the last. Add \`|| exit 1\` to it.`;
    case "background":
      return `\`&\` drops the status of \`${step.text}\`, and no \`wait $!\` asks for it.`;
    default:
      return undefined;
  }
}
