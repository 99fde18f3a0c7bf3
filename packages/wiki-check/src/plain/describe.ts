import { posix } from "node:path";
import { nearest, pathAtBase, type Finding } from "@jig/core/internal";
import type { Fault } from "./faults/fault.ts";
import { joined } from "./faults/links.ts";
import type { Library } from "./read/library.ts";
import type { Comparison } from "./removed/comparison.ts";
import type { LostHeading } from "./removed/headings.ts";

export interface Surroundings {
  today: Library;
  comparison?: Comparison;
  lostHeadings: readonly LostHeading[];
  findSuccessor: (path: string) => Promise<string | undefined>;
  /** A path from the top, as reports show it. */
  show: (path: string) => string;
}

type Wording = Pick<Finding, "message" | "fix">;

/** A guess at a misspelling costs a pass over every name, so only the first faults get one. */
const MOST_GUESSES = 50;

/** Says what is wrong, and names what took the missing thing's place. */
export async function describeFaults(faults: readonly Fault[], around: Surroundings): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const fault of faults) {
    const wording = await wordingOf(fault, around, findings.length < MOST_GUESSES);
    if (wording)
      findings.push({
        code: fault.code,
        severity: "error",
        file: around.show(fault.file),
        line: fault.line,
        ...wording,
      });
  }
  return findings;
}

async function wordingOf(fault: Fault, around: Surroundings, mayGuess: boolean): Promise<Wording | undefined> {
  const { code, written, target, successor } = fault;
  const { show, today, comparison } = around;
  const next = successor === undefined ? "correct the text" : `${successor} took its place`;
  switch (code) {
    case "DEAD_LINK":
      return deadLink(fault, around, mayGuess);
    case "DEAD_ANCHOR":
      return deadAnchor(fault, around, mayGuess);
    case "DEFINITION_GONE":
      return { message: `this change removed \`${written}\` from ${show(target)}; ${next}` };
    case "SCRIPT_GONE":
      return { message: `this change removed the script \`${written}\` from ${show(target)}; ${next}` };
    case "HEADING_GONE":
      return { message: `this change removed the heading “${written}” from ${show(target)}; ${next}` };
    case "TREE_ENTRY_MISSING":
    case "PATH_GONE": {
      const moved = await around.findSuccessor(target);
      const remedy = moved === undefined ? "correct the text" : `it is now ${show(moved)}`;
      if (code !== "PATH_GONE") return { message: `the tree shows ${show(target)}, which does not exist; ${remedy}` };
      if (comparison?.before.snapshot.has(target)) return { message: `this change removed ${show(target)}; ${remedy}` };
      // The text may be giving the path from some other folder.
      if (moved === undefined && today.snapshot.endingWith(written.replace(/^\.\/|\/$/g, "")).length > 0)
        return undefined;
      return { message: `${show(target)} no longer exists; ${remedy}` };
    }
  }
}

async function deadLink(fault: Fault, around: Surroundings, mayGuess: boolean): Promise<Wording> {
  const { file, written, target, outside } = fault;
  const { show, findSuccessor, today, comparison } = around;
  if (outside !== undefined) {
    return {
      message: `the link to ${written} leaves ${show(outside)}/, so the mkdocs site lacks it; write its full address`,
    };
  }
  const lead = `the link to ${written} leads to no file`;
  const section = movedHeading(fault, around);
  if (section) return { ...section, message: `${lead}; ${section.message}` };
  const fragment = /#.*/.exec(written)?.[0] ?? "";
  // A doc that moved may still link as it did from its old folder.
  const oldFile = comparison?.changed.find(({ path }) => path === file);
  const meant = oldFile ? joined(posix.dirname(pathAtBase(oldFile)), relativeTo(file, target)) : target;
  const moved = today.snapshot.has(meant) ? meant : await findSuccessor(meant);
  if (moved !== undefined)
    return { message: `${lead}; it is now at ${addressOf(moved, file)}`, fix: addressOf(moved, file) + fragment };
  const likely = mayGuess ? likelyFile(target, today) : undefined;
  return { message: `${lead}; ${advice(likely && addressOf(likely, file) + fragment)}` };
}

function likelyFile(target: string, { snapshot }: Library): string | undefined {
  const { dir, base } = posix.parse(target);
  const [namesake, another] = [base, `${base}.md`].flatMap((name) => snapshot.endingWith(name));
  if (namesake !== undefined && another === undefined) return namesake;
  const siblings = [...snapshot.files].filter((path) => posix.dirname(path) === (dir || "."));
  const name = misspelt(
    base,
    siblings.map((path) => posix.basename(path)),
  );
  return name && posix.join(dir, name);
}

function deadAnchor(fault: Fault, around: Surroundings, mayGuess: boolean): Wording {
  const { file, written, target, fragment = "" } = fault;
  const { show, today } = around;
  const renderer = today.rendererOf(file);
  const lead = `the link to ${written} names no heading of ${show(target)}`;
  const page = written.replace(/#.*/, "");
  const moved = movedHeading(fault, around);
  if (moved) return { ...moved, message: `${lead}; ${moved.message}` };
  const doc = today.get(target);
  const likely = doc && mayGuess ? misspelt(fragment, today.anchorsOf(doc, renderer).ofHeadings) : undefined;
  return { message: `${lead}; ${advice(likely && `${page}#${likely}`)}` };
}

/** The nearest name, where the two differ only in one short stretch. `client-instances` is no slip for `request-instances`. */
function misspelt(written: string, names: string[]): string | undefined {
  const name = nearest(written, names);
  if (name === undefined) return undefined;
  const [a, b] = [written.toLowerCase(), name.toLowerCase()];
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return shortest - head - tail <= 3 ? name : undefined;
}

/** The heading that took the place of the one that a dead link names. */
function movedHeading(
  { file, written, target, fragment = "" }: Fault,
  { today, lostHeadings }: Surroundings,
): Required<Wording> | undefined {
  const anchorOf = ({ doc, index }: LostHeading["old"]): string | undefined =>
    today.anchorsOf(doc, today.rendererOf(file)).ofHeadings[index];
  const { successor } =
    lostHeadings.find(({ path, old }) => path === target && anchorOf(old) === fragment.toLowerCase()) ?? {};
  if (!successor) return undefined;
  const page = successor.doc.path === target ? written.replace(/#.*/, "") : addressOf(successor.doc.path, file);
  const fix = `${page}#${anchorOf(successor)}`;
  return { message: `“${successor.text}” took its place, at ${fix}`, fix };
}

function addressOf(path: string, from: string): string {
  return relativeTo(from, path).replaceAll(" ", "%20");
}

function relativeTo(file: string, path: string): string {
  return posix.relative(posix.dirname(`/${file}`), `/${path}`);
}

function advice(likely: string | undefined): string {
  return likely ? `write ${likely} if that is meant` : "correct it or remove it";
}
