// Finds what a branch is to meet: the specs, ours or another tool's, that it changed.
import { readdirSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import {
  CannotGrade,
  isDirectory,
  isFile,
  misuse,
  readText,
  relativePath,
  textOf,
  type Change,
} from "@jig/core/internal";
import type { Project } from "@jig/workflow/internal";

export interface Criteria {
  file: string;
  text: string;
}

/** A changed file that matches `sign` brings in the files of the same folder that `criteria` matches. */
const LAYOUTS: Record<string, { sign: RegExp; criteria: RegExp }> = {
  "spec-kit": { sign: /^specs\/\d+[^/]*\//, criteria: /^spec\.md$/ },
  OpenSpec: { sign: /^openspec\/changes\/(archive\/)?[^/]+\//, criteria: /^(proposal|specs\/.+\/spec)\.md$/ },
  Kiro: { sign: /^\.kiro\/specs\/[^/]+\//, criteria: /^(requirements|bugfix)\.md$/ },
  // A phase has several plans, each with a summary that is written as it is carried out.
  GSD: { sign: /^\.planning\/(phases|quick)\/[^/]+\/[^/]*?(?=(PLAN|SUMMARY)\.md$)/, criteria: /^PLAN\.md$/ },
};

const BEGUN = /^\W*status\W+(IN_PROGRESS|REVIEWED|RECONCILED|DONE)\b/im;
const MOST_CHARACTERS = 200_000;

/** A branch that changes nothing but prose is writing its spec, and not yet meeting it. */
export async function findCriteria({ docsRoot }: Project, change: Change): Promise<Criteria[]> {
  const changed = (await change.files()).filter(({ kind }) => kind !== "deleted").map(({ path }) => path);
  const isWork = (path: string): boolean => !/\.md$|^(specs|openspec|\.kiro|\.planning|\.specify|\.jig)\//.test(path);
  if (!changed.some(isWork)) return [];
  const prefixes = Object.values(LAYOUTS).flatMap(({ sign, criteria }) =>
    [...new Set(changed.flatMap((path) => sign.exec(path)?.[0] ?? []))].map((prefix) => ({ prefix, criteria })),
  );
  const all = prefixes.length > 0 ? await change.checkout.files() : [];
  const theirs = all.filter((path) =>
    prefixes.some(({ prefix, criteria }) => path.startsWith(prefix) && criteria.test(path.slice(prefix.length))),
  );
  const slices = changed.filter(
    (path) =>
      path.startsWith(posix.join(docsRoot, "specs/")) &&
      /^slice-[^/]*\.md$/.test(posix.basename(path)) &&
      !path.includes("/reviews/"),
  );
  const read = async (file: string): Promise<Criteria> => ({ file, text: textOf(await change.checkout.read(file)) });
  const ours = (await Promise.all(slices.map(read))).filter(({ text }) => BEGUN.test(text));
  return withinLimit(ours.length > 0 ? ours : await Promise.all(theirs.map(read)));
}

/** A Markdown file, or all of those in a folder. */
export function readCriteria(path: string, cwd: string, root: string): Criteria[] {
  const given = resolve(cwd, path);
  const inside = isDirectory(given)
    ? readdirSync(given, { recursive: true, encoding: "utf8" })
        .sort()
        .map((name) => join(given, name))
    : [given];
  const found = inside
    .filter((file) => /\.(md|markdown|mdx)$/i.test(file) && isFile(file))
    .map((file) => ({ file: relativePath(root, file), text: readText(file) }))
    .filter(({ text }) => text.trim() !== "");
  if (found.length === 0)
    throw misuse(`--spec names "${path}", which holds no Markdown`, "Name a Markdown file, or a folder of them.");
  return withinLimit(found);
}

function withinLimit(criteria: Criteria[]): Criteria[] {
  if (criteria.reduce((sum, { text }) => sum + text.length, 0) <= MOST_CHARACTERS) return criteria;
  throw new CannotGrade(
    "TOO_LARGE",
    "the criteria have more than 200,000 characters",
    "Name the ones that count with --spec.",
  );
}
