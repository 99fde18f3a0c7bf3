import { inScript, type Rule } from "../rule.ts";

export const syntax: Rule = ({ line, analysis }) => {
  if (line.error !== undefined) return [`The line is not valid shell: ${line.error}.`];
  return analysis.notes
    .filter(({ kind }) => kind === "syntax")
    .map(({ text, reason, script }) => inScript(script, `\`${text}\` is not valid shell: ${reason}.`));
};
