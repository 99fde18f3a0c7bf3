// Turns mutants into the text of their files.
import { withParsedFile } from "@jig/syntax/internal";
import { groupBy } from "../../group-by.ts";
import type { Patch } from "../../reading/dialect.ts";
import type { Code } from "../code/code.ts";
import { blankUnusedImports, restoreImports } from "./imports.ts";
import type { Alteration, Mutant } from "./mutant.ts";

/** The files of these mutants, with all of them at once. They must not overlap. */
export function render(mutants: readonly Mutant[]): Map<string, string> {
  const byFile = groupBy(
    mutants.flatMap(({ alterations }) => alterations),
    ({ code }) => code,
  );
  return new Map([...byFile].map(([code, alterations]) => [code.file, renderFile(code, alterations)]));
}

export function renderFile(code: Code, alterations: readonly Alteration[]): string {
  const patches = [...new Set(alterations.flatMap((one) => one.patches))];
  const from = alterations.find(({ restores }) => restores)?.restores?.from;
  const names = new Set(alterations.flatMap(({ restores }) => [...(restores?.names ?? [])]));
  const imports = from ? restoreImports(code, from, names) : [];
  if (code.language === "go") {
    const bare = apply(code.text, patches).replace(
      /"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\]|\\.)+'|\/\/.*|\/\*[^]*?\*\//g,
      "",
    );
    imports.push(...blankUnusedImports(code, (name) => new RegExp(`(?<![\\w.])${name}\\.`).test(bare)));
  }
  return withoutStrictness(code, apply(code.text, [...imports, ...patches]));
}

/** Whether each file still parses, or at least no worse than it did. */
export async function isWellFormed(mutant: Mutant): Promise<boolean> {
  const hasError = (file: string, text: string): Promise<boolean | undefined> =>
    withParsedFile(file, text, ({ root }) => root.hasError);
  const texts = render([mutant]);
  for (const code of new Set(mutant.alterations.map((one) => one.code)))
    if ((await hasError(code.file, texts.get(code.file) ?? "")) && !(await hasError(code.file, code.text)))
      return false;
  return true;
}

export function overlap(first: Mutant, second: Mutant): boolean {
  const clash = (a: Patch, b: Patch): boolean => a !== b && a.start < b.end && b.start < a.end;
  return first.alterations.some((one) =>
    second.alterations.some(
      (other) => one.code === other.code && one.patches.some((a) => other.patches.some((b) => clash(a, b))),
    ),
  );
}

/** Insertions at one place keep their order, and come before a replacement that starts there. */
function apply(text: string, patches: readonly Patch[]): string {
  let [result, reached] = ["", 0];
  for (const { start, end, text: inserted } of patches.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(reached, Math.max(reached, start)) + inserted;
    reached = Math.max(reached, end);
  }
  return result + text.slice(reached);
}

/** A type checker or a lint must not stop a mutant that would run. */
function withoutStrictness({ file, language }: Code, text: string): string {
  if (language === "rust")
    return text.replace(/^#!\[(deny|forbid)\(/gm, "#![allow(").replace(/^/, "#![allow(warnings)] ");
  return /\.[cm]?tsx?$/.test(file) ? text.replace(/^(#!.*\n)?/, "$1// @ts-nocheck\n") : text;
}
