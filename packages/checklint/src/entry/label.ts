import { isRemark, isResult, readsAsProse } from "./prose.ts";

const PLAIN_LABEL = "CHECK:";

const BOX = /^\[[ xX]\]\s*/;
/** The label, with the marks that open before it and those that close before its colon. */
const LABEL = /^([*_]{0,3}(?:`{1,3} ?[*_]{0,3})?)CHECK([*_`]{0,6}):/;
const COMMAND_MARK = /^(?:`+|\*{1,3}(?=[^\s/.])|__(?=\S))/;

/** Whether a line's content, which is what follows its list marker, begins with the label in any decoration. */
export function startsWithLabel(content: string): boolean {
  return LABEL.test(content.replace(BOX, ""));
}

/** The command of a line that has no decoration around its label. Backticks stay, since a harness would pass them on. */
export function plainCommand(content: string): string {
  const command = content.slice(PLAIN_LABEL.length).trim();
  return command.startsWith("**") ? withoutMarks(command) : command;
}

/** The command of a line in a list item, a box, bold, italics or backticks. Undefined where the line is only prose. */
export function decoratedCommand(content: string): string | undefined {
  const unboxed = content.replace(BOX, "");
  const [label, opening = "", beforeColon = ""] = LABEL.exec(unboxed) ?? [];
  if (label === undefined) return undefined;
  const closing = [...opening.replace(" ", "")].reverse().join("");
  const afterLabel = beforeColon + unboxed.slice(label.length);
  const closedAtLabel = sharedStart(closing, afterLabel);
  if (closedAtLabel.length < beforeColon.length) return undefined;

  const stillOpen = closing.slice(closedAtLabel.length);
  const rest = afterLabel.slice(closedAtLabel.length).trim();
  if (readsAsProse(rest, closedAtLabel.includes("`"))) return undefined;
  return stillOpen.includes("`") ? inCodeSpan(rest, stillOpen, unboxed !== content) : inText(rest, stillOpen);
}

/** A whole line in backticks is also how a sentence quotes one. So outside a box, only a result may follow it. */
function inCodeSpan(rest: string, closing: string, isBoxed: boolean): string | undefined {
  const span = splitAt(rest, closing);
  return span && (isBoxed ? isRemark(span.after) : isResult(span.after)) ? span.inside : undefined;
}

function inText(rest: string, closing: string): string {
  const span = closing === "" ? undefined : splitAt(rest, closing);
  if (!span) return withoutMarks(rest);
  return withoutMarks(isRemark(span.after) ? span.inside : span.inside + span.after);
}

/** Takes off backticks or bold, unless what follows them could be more of the command. */
function withoutMarks(command: string): string {
  const mark = COMMAND_MARK.exec(command)?.[0];
  const span = mark && splitAt(command.slice(mark.length), mark);
  if (!span || !isRemark(span.after)) return command;
  return !mark.startsWith("`") && span.inside.startsWith("`") ? withoutMarks(span.inside) : span.inside;
}

/** A code span ends at its first closing mark. Bold ends at the last one, since a glob may hold `**`. */
function splitAt(text: string, closing: string): { inside: string; after: string } | undefined {
  const end = closing.includes("`") ? text.indexOf(closing) : text.lastIndexOf(closing);
  return end < 0 ? undefined : { inside: text.slice(0, end).trim(), after: text.slice(end + closing.length) };
}

function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
