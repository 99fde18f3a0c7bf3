import { inScript, type Rule } from "../rule.ts";

export const tautology: Rule = ({ analysis: { canPass, canFail, faults, scripts, notes } }) => {
  const holding = notes.filter(({ kind }) => kind === "holds");
  if (holding.length > 0) return holding.map(({ text, reason, script }) => inScript(script, `\`${text}\` ${reason}.`));
  // Where a failure is lost, the rule that names the place says more.
  if ((canPass && canFail) || faults.length > 0) return [];
  const through = scripts.length > 0 ? `Through ${scripts.at(-1)}, the` : "The";
  const result = canPass ? "always exits 0" : "can never exit 0";
  return [`${through} line ${result}, whatever the state of the work. Name a command that tests it.`];
};
