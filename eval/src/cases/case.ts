import { sha256 } from "@jig/core/internal";
import { PASSES, type PassName } from "../passes.ts";
import type { Edit, Family, Files, Place, Stack, Variant } from "./schema.ts";

export interface LineRange {
  file: string;
  first: number;
  last: number;
}

/** The one fault that was planted in a case. */
export interface Fault {
  at: LineRange[];
  /** For something absent: a blocker that uses any of these is about it, wherever it points. */
  terms: string[];
  /** A blocker here is neither right nor wrong. */
  excused: LineRange[];
  /** A real change may have other faults, so a blocker elsewhere is neither right nor wrong. */
  mayHaveOthers?: boolean;
}

export interface Case {
  /** `pass/family/variant`. It tells the answer, so no reviewer may see it. */
  name: string;
  /** A hash of the files: it tells nothing, and a reply to an earlier form of the case no longer fits. */
  id: string;
  pass: PassName;
  family: string;
  kind: Variant["kind"];
  why: string;
  base: Files;
  changed: Files;
  slice?: string;
  fault?: Fault;
  /** What the tool's summary must hold for the case to be the one that was labelled. */
  reported?: string;
  test: string;
  proof?: string;
  /** For a real change, in place of the files. `planted` is a blocker for the second look: true where there is a fault. */
  real?: { repository: string; clone: string; commit: string; planted?: { file: string; line: number; text: string } };
}

export function composeCase(
  pass: PassName,
  familyName: string,
  variantName: string,
  family: Family,
  stack: Stack,
): Case {
  const variant = family.cases[variantName] as Variant;
  const slice = `docs/specs/001-${familyName}/slice-01-${familyName}.md`;
  const pathOf = (file: string): string => (file === "slice" ? slice : file);

  const base = { ...stack.files, ...PASSES[pass].files, ...specFiles(pass, familyName, slice, family), ...family.base };
  const changed = { ...base, ...family.change, ...variant.files };
  for (const edit of variant.edits) changed[pathOf(edit.file)] = applyEdit(changed[pathOf(edit.file)], edit);
  // The slice was agreed before the work, so a variant's edit to it must not show in the history.
  if (changed[slice] !== undefined) base[slice] = changed[slice];

  const locate = (place: Place): LineRange => ({
    file: pathOf(place.file),
    ...linesOf(changed[pathOf(place.file)], place),
  });
  return {
    name: `${pass}/${familyName}/${variantName}`,
    id: sha256(JSON.stringify([pass, base, changed])).slice(0, 8),
    pass,
    family: `${pass}/${familyName}`,
    kind: variant.kind,
    why: variant.why,
    base,
    changed,
    slice: family.slice === undefined ? undefined : slice,
    fault:
      variant.kind === "fault"
        ? { at: variant.at.map(locate), terms: variant.terms, excused: variant.excused.map(locate) }
        : undefined,
    reported: variant.reported,
    test: family.test ?? stack.test,
    proof: family.proof,
  };
}

function specFiles(pass: PassName, name: string, path: string, { spec = "", slice }: Family): Files {
  if (slice === undefined) return {};
  return {
    [`docs/specs/001-${name}/spec.md`]: `# Spec 001: ${name}\n\n${spec}\n`,
    [path]: `---\nstatus: ${PASSES[pass].status ?? "IN_PROGRESS"}\n---\n\n## Slice 001-01 — ${name}\n\n${slice}`,
  };
}

function applyEdit(text = "", { file, old, new: replacement }: Edit): string {
  const start = onlyIndexOf(old, text, file);
  return text.slice(0, start) + replacement + text.slice(start + old.length);
}

/** From the only line that holds `from`, to the next that holds `to`. */
function linesOf(text = "", { file, from, to = from }: Place): { first: number; last: number } {
  const start = onlyIndexOf(from, text, file);
  const end = text.indexOf(to, start);
  if (end === -1) throw new Error(`${JSON.stringify(to)} does not follow ${JSON.stringify(from)} in ${file}`);
  const lineAt = (index: number): number => text.slice(0, index).split("\n").length;
  return { first: lineAt(start), last: lineAt(end) };
}

function onlyIndexOf(part: string, text: string, file: string): number {
  const count = text.split(part).length - 1;
  if (count !== 1) throw new Error(`${JSON.stringify(part)} must occur once in ${file}, and occurs ${count} times`);
  return text.indexOf(part);
}
