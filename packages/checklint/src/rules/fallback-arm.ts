import { describeLosses, type LossRule } from "../rule.ts";

export const fallbackArm: LossRule = ({ analysis }) =>
  describeLosses(analysis.faults, ({ kind, by, step }) => {
    if (kind === "arm") return `\`${by}\` forces success, so a failure of \`${step.text}\` is lost.`;
    if (kind === "condition") return `With \`${by}\`, the line exits 0 whether \`${step.text}\` passes or fails.`;
    return undefined;
  });
