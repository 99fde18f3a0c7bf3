import { describeLosses, type LossRule } from "../rule.ts";

export const forcedExit: LossRule = ({ analysis }) =>
  describeLosses(analysis.faults, ({ kind, by, step }) => {
    if (kind !== "flag") return undefined;
    const when = by === "--if-present" ? "although there is no such script" : "whatever it finds";
    return `\`${by}\` makes \`${step.text}\` exit 0 ${when}.`;
  });
