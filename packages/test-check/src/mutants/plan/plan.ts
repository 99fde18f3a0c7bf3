import { isForeignFolder, isGeneratedName } from "@jig/core/internal";
import type { Shape } from "@jig/syntax/internal";
import { isTooling } from "../../changed/roles.ts";
import type { TestChange } from "../../changed/test-change.ts";
import { dialectOf } from "../../reading/dialects/index.ts";
import { field, findAll } from "../../reading/shapes.ts";
import { Code, createKeys } from "../code/code.ts";
import { isFunction } from "../code/structure.ts";
import type { Sides } from "./edit.ts";
import { findEdits } from "./edits.ts";
import type { Mutant, WasRun } from "./mutant.ts";
import { conditionOf, mutantsIn, type NewCode } from "./new-code.ts";
import { mutantsOfEdits } from "./pieces.ts";

const GENERATED = /^.{0,5}(Code generated .* DO NOT EDIT|@generated\b|(Auto-?|Automatically )generated\b)/im;

/** Whether a file is code that the tests are there for. */
export function isMutable(path: string): boolean {
  return (
    dialectOf(path) !== undefined &&
    !isTooling(path) &&
    !isGeneratedName(path) &&
    !isForeignFolder(path) &&
    !path.endsWith(".pyi")
  );
}

/** The mutants to try first, in the order of the files. Each holds those that follow on it. */
export async function planMutants(change: TestChange, wasRun: WasRun): Promise<Mutant[]> {
  const keys = createKeys();
  const files: Sides<Code | undefined>[] = [];
  for (const { before, after } of change.withRole("source")) {
    if (!isMutable(after ?? before ?? "")) continue;
    const sources = [await change.parsed("base", before), await change.parsed("branch", after)];
    if (GENERATED.test(sources[1]?.text.slice(0, 1000) ?? "")) continue;
    const [old, now] = sources.map((source) => source && new Code(source, keys));
    files.push({ old, now });
  }
  return mutantsOfFiles(files, wasRun);
}

export function mutantsOfFiles(files: readonly Sides<Code | undefined>[], wasRun: WasRun): Mutant[] {
  const edits = files.flatMap(({ old, now }) => (old && now ? findEdits({ old, now }) : []));
  const added = files.flatMap(({ old, now }) => (now && !old ? [now] : []));
  const gone = files.flatMap(({ old, now }) => (old && !now ? [{ code: old, node: old.root }] : []));
  gone.push(...edits.flatMap(({ code, old }) => old.map((node) => ({ code: code.old, node }))));
  const oldKeys = new Set(
    gone.flatMap(({ code, node }) =>
      findAll(node, () => true)
        .flatMap((one) => (isFunction(one) ? one : (conditionOf(one) ?? [])))
        .map((one) => keyOf(one, code)),
    ),
  );
  const newCodeIn = (code: Code): NewCode => ({ code, wasRun, isOld: (node) => oldKeys.has(keyOf(node, code)) });
  const mutants = [
    ...mutantsOfEdits(edits, newCodeIn),
    ...added.flatMap((code) => mutantsIn(code.root, newCodeIn(code), undefined, false)),
  ];
  return mutants.sort((a, b) => (a.code === b.code ? a.line - b.line : a.code.file < b.code.file ? -1 : 1));
}

/** A function that was moved or renamed has the same body. */
function keyOf(node: Shape, code: Code): string {
  return code.liveKey((isFunction(node) && field(node, "body")) || node);
}
