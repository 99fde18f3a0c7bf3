import { posix } from "node:path";
import type { Clause, Span } from "./clauses.ts";
import { isFileName, readPath } from "./paths.ts";

/** Nouns for code that is not the cited file's. */
const OTHER_CODE =
  "(?:library|stdlib|package|crate|gem|framework|dependency|sdk|runtime|browser|driver|plugin|kernel|caller|" +
  "(?:base|parent|super) ?class|parent|mixin)s?";
/** Words that follow `in`, `of` or `from` and name no code. */
const NO_PLACE = new Set(
  (
    "a an the this that these those it its them their each every all any both one two some which what there here " +
    "turn order place parallel sequence series full part total case time advance production development debug test " +
    "tests memory disk cache scratch start input output bytes seconds milliseconds minutes hours days batches chunks " +
    "loops lines code file files course"
  ).split(" "),
);

/** As in `` `a()`, `b()` and `c()` in `other.py` ``. */
const LIST_JOINT = /^(?:,|,? (?:and|or)) $/;
const PARTICIPLE = "(?:(?:defined|declared|set|implemented|imported|found|lives?|comes?|provided|exported) )?";
const LEADS_TO_PLACE = `^[ (,]*(?:(?:which|that|both|all) )?(?:(?:is|are) )?${PARTICIPLE}(?:in|of|from|see)`;
const BEFORE_SPAN = new RegExp(`${LEADS_TO_PLACE} (?:the )?$|^,? (?:which|that) $`);
const BEFORE_WORD = new RegExp(`${LEADS_TO_PLACE} ([\\p{L}][\\p{L}\\p{N}_-]*)`, "u");
const AFTER = new RegExp(
  `${LEADS_TO_PLACE} (?:(?:the|an?|its) (?:[\\w.\`-]+ ){0,2}${OTHER_CODE}|(?:another|other) \\w+|the (?!same)[\\w.\`-]+ module)\\b|` +
    `^[ (,]*(?:which )?(?:is )?${PARTICIPLE}(?:elsewhere|upstream|inherited)\\b`,
  "i",
);
const BEFORE = new RegExp(
  `\\b(?:${OTHER_CODE}['’]s?(?: own)?|inherit(?:s|ed)|built-?in|upstream|(?:caught|consumed|imported) by|mirrors|same as) $`,
  "i",
);
/** `httpcore's`, but not `the client's`, which may well be a class of the cited file. */
const NAMED_OWNER =
  /(?<!\b(?:the|an?|its|this|that|each|every) (?:\w+ )?)(?<![\w`])(?!(?:it|that|there)\b)[\w.-]+['’]s (?:own )?$/i;
const LONGEST_LEAD = 60;

/**
 * Whether the prose says that a name belongs to other code than the files at `paths`, as in "httpcore's `Pool`" and
 * "`quote()` from the standard library". `text` is the whole footnote's.
 */
export function isPlacedElsewhere(text: string, clause: Clause, span: Span, paths: string[]): boolean {
  const { spans } = clause;
  const gap = (index: number): string =>
    text.slice(spans[index - 1]?.end ?? clause.start, spans[index]?.start ?? clause.start + clause.text.length);
  let [first, last] = [spans.indexOf(span), spans.indexOf(span)];
  while (first > 0 && LIST_JOINT.test(gap(first))) first--;
  while (last + 1 < spans.length && LIST_JOINT.test(gap(last + 1))) last++;

  const [before, after] = [gap(first).slice(-LONGEST_LEAD), text.slice(spans[last]?.end)];
  const isOwn = (name: string): boolean =>
    paths.some((path) => `/${path}`.endsWith(`/${name}`) || posix.parse(path).name === name);
  const isPlace = (other: Span | undefined): boolean => other !== undefined && namesCode(other) && !isOwn(other.code);
  const word = BEFORE_WORD.exec(after)?.[1];
  return (
    BEFORE.test(before) ||
    NAMED_OWNER.test(before) ||
    (/^['’]s? (?:own )?$/.test(before) && isPlace(spans[first - 1])) ||
    AFTER.test(after) ||
    (BEFORE_SPAN.test(gap(last + 1)) && isPlace(spans[last + 1])) ||
    (word !== undefined && !NO_PLACE.has(word) && !isOwn(word)) ||
    spans.slice(0, first).some(({ code }) => isSibling(code, paths) && !isOwn(code))
  );
}

/** A file, a folder, or a module such as `httpcore` or `node:fs`. A class or function may be the cited file's own. */
function namesCode({ code, line }: Span): boolean {
  const path = readPath(code, line);
  return (path !== undefined && isFileName(path)) || /^@?[a-z_][a-z\d_./:-]*$/.test(code);
}

/** Another file in the same language, to which the prose has turned. */
function isSibling(code: string, paths: string[]): boolean {
  const extension = posix.extname(code);
  return extension !== "" && paths.some((path) => path.endsWith(extension));
}
