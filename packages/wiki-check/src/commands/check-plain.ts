import {
  CannotGrade,
  Checkout,
  describeOutcome,
  loadSettings,
  misuse,
  present,
  SETTINGS_FILE,
  type Format,
  type Output,
} from "@jig/core/internal";
import type { Place } from "../model/place.ts";
import { checkDocs } from "../plain/check.ts";
import { createWikiReport } from "../report.ts";
import { problemCounts, problemLines } from "./check-view.ts";
import { wikiLines } from "./outcome.ts";

export interface PlainOptions {
  format: Format;
  base?: string;
  summary?: boolean;
}

/** `wiki check --plain`. Like the wiki's check, it lists the problems on stderr. */
export async function checkPlain(
  place: Place,
  paths: string[],
  { format, base, summary }: PlainOptions,
): Promise<Output> {
  const settings = await loadSettings(place.root);
  const globs = settings.settings.docs?.include ?? [];
  if (paths.length === 0 && globs.length === 0) {
    throw misuse(
      "--plain needs files or folders",
      `Name some, as in \`wiki check --plain README.md docs\`, or set docs.include in ${SETTINGS_FILE}.`,
    );
  }
  const change = base === undefined ? undefined : await new Checkout(place.root).change(base);
  const result = await checkDocs({ place, settings, selection: paths.length > 0 ? { paths } : { globs } }, change);
  const { files, checked, findings, ungraded, omissions } = result;
  if (files.length === 0 && ungraded.length === 0) {
    throw new CannotGrade(
      "NOTHING_CHECKED",
      "no Markdown file is left to check",
      `See docs.include and exclude in ${SETTINGS_FILE}.`,
    );
  }

  const report = { ...createWikiReport({ findings, ungraded }), checked, pages: files.length };
  const notes = summary ? [] : omissions.map(({ message }) => message);
  const text = (): string => [wikiLines(notes), describeOutcome(report)].filter(Boolean).join("\n");
  const output = present(report, format, { root: place.root, text, omissions });
  if (format !== "text") return output;
  const problems = summary ? problemCounts(report) : problemLines(report);
  return { ...output, stderr: [problems, output.stderr].filter(Boolean).join("\n") };
}
