import { writeFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@jig/core/internal";
import { generateWiki } from "../generate-wiki.ts";
import { medians, ours, peakMemory, ratio, type Figure, type Job, type Suite } from "../measure.ts";

const MKDOCS_SETTINGS = `site_name: Billing
docs_dir: docs/wiki/pages
site_dir: ../mkdocs-site
markdown_extensions: [footnotes]
`;

/** One rule, with a few of the words that our own wording check refuses. */
const VALE_RULE = `extends: existence
message: "'%s' says nothing."
level: error
ignorecase: true
tokens: [simply, easily, obviously, usually, probably, currently, various, someone, in order to]
`;

export const suite: Suite = (folder) => {
  const small = checkJob(join(folder, "small"), 1000);
  const large = checkJob(join(folder, "large"), 10_000);
  writeFileSync(join(folder, "small", "mkdocs.yml"), MKDOCS_SETTINGS);
  const mkdocs: Job = { argv: ["mkdocs", "build", "--strict"], cwd: small.cwd };
  const times = medians({ small, mkdocs, large }, 3);
  return [
    ratio("`mkdocs build --strict` against `wiki check`, 1,000 pages", times.mkdocs, times.small, { atLeast: 10 }),
    ...againstVale(folder, small),
    ratio("`wiki check`, 10,000 pages against 1,000", times.large, times.small, { atMost: 12 }),
    peakMemory("`wiki check`, 10,000 pages", large, 800),
  ];
};

/** `wiki check` on a new wiki whose dates are recorded and whose pages are all audited. */
export function checkJob(cwd: string, pages: number): Job {
  generateWiki(cwd, pages);
  const build: Job = { argv: ours("wiki", "publish", `${cwd}-site`), cwd };
  medians({ build, audit: { argv: ours("wiki", "audit", "--all"), cwd } }, 1, 0);
  return { argv: ours("wiki", "check"), cwd };
}

/** No figure where Vale is not installed: beating it is an aim, not a target. */
function againstVale(folder: string, check: Job): Figure[] {
  if (findProgram("vale") === undefined) return [];
  mkdirSync(join(folder, "styles", "Wiki"), { recursive: true });
  writeFileSync(join(folder, "styles", "Wiki", "Empty.yml"), VALE_RULE);
  writeFileSync(join(folder, "vale.ini"), "StylesPath = styles\n\n[*.md]\nBasedOnStyles = Wiki\n");
  const vale: Job = { argv: ["vale", "--config", join(folder, "vale.ini"), "docs/wiki/pages"], cwd: check.cwd };
  const times = medians({ check, vale }, 5);
  return [ratio("Vale with one rule against `wiki check`, 1,000 pages", times.vale, times.check)];
}
