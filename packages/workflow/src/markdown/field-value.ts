/** A value in front matter, which may take several lines. */
export interface Value {
  value: string | string[];
  /** Its key's line is one of them. */
  lineCount: number;
  /** The comment on its key's line, with the spaces before it. Empty where there is none. */
  comment: string;
  /** The comments on its other lines. */
  innerComments: string[];
}

const BLOCK_MARK = /^[|>][-+\d]{0,2}$/;
const ITEM = /^\s*-\s+/;
const KEY = /^\s*[^\s#][^:#]*:(\s|$)/;
const QUOTED = String.raw`"(?:\\[^]|[^"\\])*"|'(?:''|[^'])*'(?!')`;
const LEADING_QUOTE = new RegExp(String.raw`^\s*(?:-\s+)?(?:${QUOTED})`);
const CLOSED_QUOTE = new RegExp(`^(?:${QUOTED})`);

/** `first` is what follows the key's colon, and `under` are the lines that could belong to it. */
export function readValue(first: string, under: readonly string[]): Value {
  const { text, comment } = splitComment(first);
  if (BLOCK_MARK.test(text)) return { ...readBlock(text, under), comment, innerComments: [] };
  const quoted = readLongQuote(first, under);
  if (quoted) return quoted;

  const isClosed = text !== "" && !/^[[{][^\]}]*$/.test(text);
  // Below a value that is whole, a key or an item at the margin is a slip of the user's, and no part of it.
  const stray = isClosed ? under.findIndex((line) => line.startsWith("-") || KEY.test(line)) : -1;
  const parts = (stray < 0 ? under : under.slice(0, stray)).map(splitComment);
  const own = parts.slice(0, parts.findLastIndex((part) => part.text.trim() !== "") + 1);
  const texts = [text, ...own.map((part) => part.text)].filter((line) => line.trim() !== "");
  return {
    value: isClosed ? inlineValue(first) : valueOfLines(texts),
    lineCount: 1 + own.length,
    comment,
    innerComments: own.map((part) => part.comment.trim()).filter(Boolean),
  };
}

export function scalar(text: string): string {
  const value = text.trim();
  const quoted = /^(["'])(.*?)\1\s*(#.*)?$/.exec(value)?.[2];
  return quoted ?? (value.split("#", 1)[0] ?? "").trimEnd();
}

/** A folded or literal value. In it, `#` and `:` are text. */
function readBlock(mark: string, under: readonly string[]): Pick<Value, "value" | "lineCount"> {
  const end = under.findIndex((line) => /^\S/.test(line));
  const lines = (end < 0 ? under : under.slice(0, end)).map((line) => line.trim());
  return {
    value: lines.filter(Boolean).join(mark.startsWith(">") ? " " : "\n"),
    lineCount: 2 + lines.findLastIndex(Boolean),
  };
}

/** A quoted value that ends on a later line. */
function readLongQuote(first: string, under: readonly string[]): Value | undefined {
  if (!/^["']/.test(first) || CLOSED_QUOTE.test(first)) return undefined;
  const whole = [first, ...under].join("\n");
  const quoted = CLOSED_QUOTE.exec(whole)?.[0];
  if (quoted === undefined) return undefined;
  const lines = quoted.slice(1, -1).split("\n");
  const { comment } = splitComment(whole.slice(quoted.length).split("\n", 1).join());
  return { value: lines.map((line) => line.trim()).join(" "), lineCount: lines.length, comment, innerComments: [] };
}

/** A list of `- ` items, or a value that is wrapped. A nested mapping gives no text. */
function valueOfLines(lines: string[]): string | string[] {
  const [first = ""] = lines;
  if (!/^\s*[["']/.test(first)) {
    const items = lines.filter((line) => ITEM.test(line));
    if (KEY.test(first) && !ITEM.test(first)) return "";
    if (items.length > 0) return items.map((line) => scalar(line.replace(ITEM, "")));
  }
  return inlineValue(lines.map((line) => line.trim()).join(" "));
}

function inlineValue(text: string): string | string[] {
  const list = /^\[(.*?)\]\s*(#.*)?$/.exec(text)?.[1];
  return list === undefined ? scalar(text) : list.split(",").map(scalar).filter(Boolean);
}

/** Any `#` outside quotes starts a comment. */
function splitComment(line: string): { text: string; comment: string } {
  const hash = line.indexOf("#", LEADING_QUOTE.exec(line)?.[0].length ?? 0);
  const text = (hash < 0 ? line : line.slice(0, hash)).trimEnd();
  return { text, comment: hash < 0 ? "" : line.slice(text.length) };
}
