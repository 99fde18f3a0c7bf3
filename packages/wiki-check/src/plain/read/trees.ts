/** A directory tree, as a code block draws it. */
export interface DrawnTree {
  /** Each after its parent. */
  entries: TreeEntry[];
}

export interface TreeEntry {
  /** Without a `/` at its end. */
  name: string;
  /** The whole line after the branches, since a name may have spaces in it. */
  label: string;
  line: number;
  parent?: TreeEntry;
}

const BRANCH = /^([\s│┃|]*(?:[├└┣┗╰][─━-]*[┬┳]?|[|`+\\]--+)\s*)(\S.*)$/;
const INDENTED = /^(\s*)(\S.*)$/;
const PICTOGRAM = /^(?:\p{Extended_Pictographic}\uFE0F?\s*)+/u;
/** One name, and perhaps a comment that is set off from it. */
const LISTED = /^\s*[\w.@*<>{}[\]/-]+(?:\s+(?:#|\/\/|<-|←|—|--?\s|\().*|\s{2,}\S.*)?\s*$/;
const PLAIN_LANGUAGE = /^(?:|text|txt|plain(?:text)?|tree|none|sh|bash|shell|console)$/;

/** Reads a tree that is drawn with branches, or only by indents below folders that end with `/`. */
export function readTree(lines: readonly string[], firstLine: number, language: string): DrawnTree | undefined {
  const hasBranches = lines.some((line) => BRANCH.test(line));
  if (!hasBranches && !(PLAIN_LANGUAGE.test(language) && isIndentedTree(lines))) return undefined;
  const entries: TreeEntry[] = [];
  const above: { column: number; entry: TreeEntry }[] = [];
  lines.forEach((text, index) => {
    const isName = !hasBranches || LISTED.test(text) || BRANCH.test(lines[index + 1] ?? "");
    const [, lead, rest] = BRANCH.exec(text) ?? (isName ? INDENTED.exec(text) : null) ?? [];
    // A line of upright bars only carries on a comment.
    if (lead === undefined || rest === undefined || /^[│┃|#$]/.test(rest)) return;
    while ((above.at(-1)?.column ?? -1) >= lead.length) above.pop();
    const label = rest.replace(PICTOGRAM, "").trimEnd();
    const name = (label.split(/\s/)[0] ?? "").replace(/(?<=.)\/$/, "");
    const entry = { name, label, line: firstLine + index, parent: above.at(-1)?.entry };
    entries.push(entry);
    above.push({ column: lead.length, entry });
  });
  return entries.length > 1 ? { entries } : undefined;
}

function isIndentedTree(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== "");
  const opensFolder = (line: string, index: number): boolean =>
    /^\s*\S+\/(?:\s|$)/.test(line) && (filled[index + 1]?.search(/\S/) ?? -1) > line.search(/\S/);
  return filled.some(opensFolder) && filled.every((line) => LISTED.test(line));
}
