import { CannotGrade } from "@jig/core/internal";
import { lintCommand } from "../lint-command.ts";
import { combine, markByText, notChecked, result, type FileResult } from "../scan/result.ts";
import { parseShell, unwrapped } from "../shell/syntax.ts";
import { lineAt, type Source, type SourceFile } from "./source.ts";

/** A comment, or a block. A tag in backticks only speaks of one. */
const BLOCK = /^[ \t]*<!--[^]*?-->|(?<!`)<automated(?:\s[^<>]*)?>((?:(?!<automated[\s>])[^])*?)<\/automated>/dgm;
const WRAPPING = /^\s*(?:<!\[CDATA\[([^]*)\]\]>|```\w*\n([^]*?)```)\s*$/d;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" };

/** GSD writes MISSING where a task has no command yet. A command's name has no capital followed by small letters. */
const NO_COMMAND =
  /^(?:$|MISSING\b|N\/A\b|n\/a\b|(?:none|manual|TBD|TODO|SKIP|MANUAL)\b(?![-_./])|\p{Lu}\p{Ll}+[\s:])/u;

/** GSD's plans. An agent runs each `<automated>` block in a shell, at the top of the project. */
export const gsd: Source = {
  kind: "plans",
  matches: (path) => /[/-]PLAN(?:[-_.][^/]*)?\.md$/.test(path),
  lint(plan) {
    const blocks = [...plan.text.matchAll(BLOCK)].flatMap(({ 1: body, indices }) => {
      if (body === undefined) return [];
      const wrapped = WRAPPING.exec(body);
      const inner = wrapped?.[1] ?? wrapped?.[2] ?? body;
      const start = (indices?.[1]?.[0] ?? 0) + body.indexOf(inner.trim());
      const command = wrapped?.[1] === undefined ? decode(inner.trim()) : inner.trim();
      return [lintBlock(command, lineAt(plan.text, start), plan)];
    });
    return combine(blocks);
  },
};

function lintBlock(text: string, line: number, { file, path, cwd: project, packages }: SourceFile): FileResult {
  const command = (text.startsWith("`") && unwrapped(text)) || text;
  if (NO_COMMAND.test(command)) return notChecked(file, line, "the block holds words, and no command");
  const { error } = parseShell(command);
  if (error !== undefined) return notChecked(file, line, `the block is not valid shell: ${error}`);
  const cwd = /^(.*)\/\.planning\//.exec(path)?.[1] ?? project;
  try {
    const findings = lintCommand(command, { shell: true, cwd, packages });
    return result({ commands: 1, findings: findings.map((one) => markByText({ ...one, file, line }, command)) });
  } catch (error) {
    if (error instanceof CannotGrade) return notChecked(file, line, "the block is too large to follow");
    throw error;
  }
}

/** Plans are only half XML: some write `&amp;&amp;`, and others `&&`. */
function decode(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|apos|#39);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
