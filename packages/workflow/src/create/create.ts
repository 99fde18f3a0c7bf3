import { join } from "node:path";
import { misuse, writeAtomic } from "@jig/core/internal";
import { withLock } from "../project/lock.ts";
import { decisionsFolder, specsFolder, type Project } from "../project/project.ts";
import { DECISION_FILE } from "../specs/decisions.ts";
import { namesIn } from "../specs/list.ts";
import { decisionTemplate, sliceTemplate, specTemplate } from "./templates.ts";

/** Writes a spec with the next number, and its first slice. Returns the two files. */
export async function createSpec(
  project: Project,
  slug: string,
  { slice = "tbd" }: { slice?: string } = {},
): Promise<string[]> {
  requireSlug(slice);
  return create(project, specsFolder(project), slug, /^(\d+)-/, (next, title) => {
    const number = next.padStart(3, "0");
    return {
      [`${number}-${slug}/spec.md`]: specTemplate(number, title),
      [`${number}-${slug}/slice-01-${slice}.md`]: sliceTemplate(number, slice),
    };
  });
}

/** Writes a decision record with the next number. Returns the file, in a list. */
export function createDecision(project: Project, slug: string): Promise<string[]> {
  return create(project, decisionsFolder(project), slug, DECISION_FILE, (next, title) => {
    const number = next.padStart(4, "0");
    return { [`adr-${number}-${slug}.md`]: decisionTemplate(number, title) };
  });
}

async function create(
  { root }: Project,
  folder: string,
  slug: string,
  numbered: RegExp,
  filesFor: (next: string, title: string) => Record<string, string>,
): Promise<string[]> {
  requireSlug(slug);
  const title = slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll("-", " ").trimEnd();
  return withLock(join(root, folder), () => {
    const highest = Math.max(0, ...namesIn(join(root, folder)).map((name) => Number(numbered.exec(name)?.[1] ?? 0)));
    return Object.entries(filesFor(String(highest + 1), title)).map(([name, text]) => {
      writeAtomic(join(root, folder, name), text);
      return `${folder}/${name}`;
    });
  });
}

function requireSlug(slug: string): void {
  if (/^[a-z][a-z0-9-]{0,99}$/.test(slug) && !slug.includes("--")) return;
  const advice = "Use up to 100 lower-case letters, digits and single hyphens, beginning with a letter: csv-export.";
  throw misuse(`"${slug}" is not a slug`, advice);
}
