import { answersInOutput } from "../commands/weak.ts";
import { unwrap } from "../commands/wrappers.ts";
import type { Step } from "../flow/state.ts";
import { valueOf, wordsOf } from "../shell/words.ts";
import { describeLosses, inScript, type Rule } from "../rule.ts";
import { soleCommand } from "../shell/syntax.ts";

export const weakCheck: Rule = ({ analysis, line, shell }) => {
  const { notes, subjects, skippable, handled, faults, canPass, canFail } = analysis;
  const flags = notes
    .filter(({ kind }) => kind === "weak" || kind === "idle")
    .map(({ text, reason, script }) => inScript(script, `\`${text}\` ${reason}.`));
  // Advice on the shape of a line is noise while that shape is an error.
  if (faults.length > 0 || !canPass || !canFail || (!shell && !soleCommand(line.script))) return flags;

  const chore = subjects.findLast(({ role }) => role === "chore");
  return [
    ...flags,
    ...(chore ? [`Nothing here tests the work: \`${chore.text}\` ${chore.reason}.`] : []),
    ...(skippable ? [`The line can exit 0 without running \`${skippable.text}\`.`] : []),
    ...describeLosses(handled, ({ kind, step }) =>
      kind === "output" && !answersInOutput(commandOf(step))
        ? `The status of \`${step.text}\` is lost: only its output is judged.`
        : undefined,
    ),
  ];
};

function commandOf({ node }: Step): string[] {
  const argv = node.type === "Command" ? wordsOf(node).map(valueOf) : [];
  return argv.slice(unwrap(argv)?.start);
}
