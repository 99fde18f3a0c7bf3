import { realpathSync } from "node:fs";
import { listSome, plural, shellQuote, toUngraded, truncate } from "@jig/core/internal";
import { quote } from "../../checks/quote.ts";
import { ProjectFiles } from "../moves/project-files.ts";
import { isSameCode } from "../reading/reading.ts";
import type { Citation, Target } from "../survey/citation.ts";
import { changedLines, changedLinesAround, type ChangedLine } from "./changed-lines.ts";
import { findAuditedVersions, type AuditedPart, type AuditedVersion } from "./versions.ts";

/** Each file costs some runs of git and of the parser, so only the first ones of a run are explained. */
const MOST_FILES = 50;
const MOST_LINES = 6;
const LONGEST_LINE = 120;
const SAYS_NOTHING = /^\s*(?:$|#\s|\/\/|\/?\*[\s*/])/;

/** For each changed target whose audited version git has: the commits and the lines that changed it, as a sentence. */
export async function explainTargets(root: string, citations: readonly Citation[]): Promise<Map<Target, string>> {
  const files = new ProjectFiles(realpathSync.native(root));
  const byPath = new Map<string, Map<string, AuditedPart & { targets: Target[] }>>();
  for (const { cited, targets, recorded } of citations) {
    for (const target of targets.filter(({ state }) => state === "changed")) {
      const { part } = target;
      const print = recorded?.parts.get(part.key) ?? "";
      const parts = byPath.get(cited.path) ?? new Map();
      const name = `${part.key} ${print}`;
      parts.set(name, { part, print, targets: [...(parts.get(name)?.targets ?? []), target] });
      byPath.set(cited.path, parts);
    }
  }
  const sentences = new Map<Target, string>();
  for (const [path, parts] of [...byPath].slice(0, MOST_FILES)) {
    const versions = await findAuditedVersions(files.root, path, [...parts.values()]).catch((error: unknown) => {
      // Without git the change is still reported.
      if (toUngraded(error).code === "INTERNAL") throw error;
      return undefined;
    });
    for (const audited of parts.values()) {
      const [version, [first]] = [versions?.get(audited), audited.targets];
      if (!version || !first) continue;
      const sentence = describe(path, version, first, files.read(path).text);
      for (const target of audited.targets) sentences.set(target, sentence);
    }
  }
  return sentences;
}

function describe(path: string, version: AuditedVersion, { part, extents, print = "" }: Target, text: string): string {
  const isLines = part.kind === "lines";
  const all = isLines ? changedLinesAround(version, text) : changedLines(version, { text, extents });
  const telling = all.filter((line) => !SAYS_NOTHING.test(line.text));
  const lines = telling.length > 0 ? telling : all;
  const shown = firstOf(lines);
  const isCommitted = version.commits.length > 0 && (isLines || isSameCode(version.committedPrint, print));
  const commits = version.commits.map(({ hash, subject }) => `${hash} ${quote(subject)}`);
  const causes = listSome([...(isCommitted ? [] : ["an uncommitted edit"]), ...commits], 3);
  const command = `\`git diff ${shellQuote(version.revision)} -- ${shellQuote(path)}\``;
  if (shown[0] === undefined) return `${path} was changed by ${causes}; see ${command}`;
  const edits = shown.map(({ sign, text: line }) => `${sign} \`${truncate(line.trim(), LONGEST_LINE)}\``).join(" ");
  const rest =
    lines.length > shown.length ? ` and ${plural(lines.length - shown.length, "more line")} in ${command}` : "";
  const place = isLines || extents.length > 0 ? `${path}:${shown[0].number}` : path;
  return `${place} was changed by ${causes}: ${edits}${rest}`;
}

/** Where not all fit, removed and added lines get half of the room each. */
function firstOf(lines: ChangedLine[]): ChangedLine[] {
  if (lines.length <= MOST_LINES) return lines;
  const firstWith = (sign: string): ChangedLine[] =>
    lines.filter((line) => line.sign === sign).slice(0, MOST_LINES / 2);
  const kept = new Set([...firstWith("-"), ...firstWith("+")]);
  return lines.filter((line) => kept.has(line));
}
