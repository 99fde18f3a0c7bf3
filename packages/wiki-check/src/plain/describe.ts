import { posix } from "node:path";
import { nearest, type Finding } from "@jig/core/internal";
import type { Fault } from "./faults/fault.ts";
import type { Library } from "./read/library.ts";
import type { LostHeading } from "./removed/headings.ts";

export interface Surroundings {
  today: Library;
  before?: Library;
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
  const { show, today, before } = around;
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
      if (before?.snapshot.has(target)) return { message: `this change removed ${show(target)}; ${remedy}` };
      // The text may be giving the path from some other folder.
      if (moved === undefined && today.snapshot.endingWith(written.replace(/^\.\/|\/$/g, "")).length > 0)
        return undefined;
      return { message: `${show(target)} no longer exists; ${remedy}` };
    }
  }
}

async function deadLink(
  { file, written, target, outside }: Fault,
  around: Surroundings,
  mayGuess: boolean,
): Promise<Wording> {
  const { show, findSuccessor, today } = around;
  if (outside !== undefined) {
    return {
      message: `the link to ${written} leaves ${show(outside)}/, so the mkdocs site lacks it; write its full address`,
    };
  }
  const lead = `the link to ${written} leads to no file`;
  const fragment = /#.*/.exec(written)?.[0] ?? "";
  const moved = await findSuccessor(target);
  if (moved !== undefined)
    return { message: `${lead}; it is now ${show(moved)}`, fix: addressOf(moved, file) + fragment };
  const likely = mayGuess ? likelyFile(target, today) : undefined;
  return { message: `${lead}; ${advice(likely && addressOf(likely, file) + fragment)}` };
}

function likelyFile(target: string, { snapshot }: Library): string | undefined {
  const { dir, base } = posix.parse(target);
  const [namesake, another] = [base, `${base}.md`].flatMap((name) => snapshot.endingWith(name));
  if (namesake !== undefined && another === undefined) return namesake;
  const siblings = [...snapshot.files].filter((path) => posix.dirname(path) === (dir || "."));
  const name = nearest(
    base,
    siblings.map((path) => posix.basename(path)),
  );
  return name && posix.join(dir, name);
}

function deadAnchor({ file, written, target, fragment = "" }: Fault, around: Surroundings, mayGuess: boolean): Wording {
  const { show, today, lostHeadings } = around;
  const renderer = today.rendererOf(file);
  const lead = `the link to ${written} names no heading of ${show(target)}`;
  const page = written.replace(/#.*/, "");
  const { successor } =
    lostHeadings.find(({ path, old }) => {
      return path === target && today.anchorsOf(old.doc, renderer).ofHeadings[old.index] === fragment.toLowerCase();
    }) ?? {};
  if (successor) {
    const { doc, index, text } = successor;
    const fix = `${doc.path === target ? page : addressOf(doc.path, file)}#${today.anchorsOf(doc, renderer).ofHeadings[index]}`;
    return { message: `${lead}; “${text}” took its place, at ${fix}`, fix };
  }
  const doc = today.get(target);
  const likely = doc && mayGuess ? nearest(fragment, today.anchorsOf(doc, renderer).ofHeadings) : undefined;
  return { message: `${lead}; ${advice(likely && `${page}#${likely}`)}` };
}

function addressOf(path: string, from: string): string {
  return posix.relative(posix.dirname(`/${from}`), `/${path}`).replaceAll(" ", "%20");
}

function advice(likely: string | undefined): string {
  return likely ? `write ${likely} if that is meant` : "correct it or remove it";
}
