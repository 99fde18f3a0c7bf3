// In a compiled language, one test that names what is gone stops all the others. This takes only such tests out.
import { Lines, type Shape } from "@jig/syntax/internal";
import { roleOf } from "../changed/roles.ts";
import type { Tree } from "../projects/tree.ts";
import type { Patch } from "../reading/dialect.ts";
import { isForTests, itemsIn } from "../reading/dialects/rust.ts";
import { field, findAll, partsOf } from "../reading/shapes.ts";
import { parseSource, type ParsedSource } from "../reading/test-file.ts";
import type { CompileError, TestResult } from "../runners/runner.ts";
import { applyPatches } from "./blend.ts";

export interface Repair {
  file: string;
  text: string;
  /** A failure to load for each test that it takes out. */
  results: TestResult[];
}

type Stretch = Pick<Patch, "start" | "end">;

/** None where no error lies in test code. What a repair breaks in turn, such as an import, goes in the next round. */
export async function dropUncompiled(errors: readonly CompileError[], tree: Tree): Promise<Repair[]> {
  const repairs: Repair[] = [];
  for (const file of new Set(errors.map((error) => error.file))) {
    const source = tree.files.includes(file) ? await parseSource(file, tree.read(file)) : undefined;
    if (source === undefined) continue;
    const { text, dialect, root } = source;
    const [lines, tests] = [new Lines(text), dialect.findTests(root)];
    const patches = new Map<number, Patch>();
    const results: TestResult[] = [];
    for (const { line, column, message } of errors.filter((error) => error.file === file)) {
      const culprit = findCulprit(source, (lines.extentOf({ first: line, last: line })?.start ?? 0) + column - 1);
      if (culprit === undefined || patches.has(culprit.start)) continue;
      const { start, end } = culprit;
      // Blanks keep every other line where it was.
      patches.set(start, { start, end, text: text.slice(start, end).replace(/[^\n]/g, " ") });
      const gone = tests.filter((test) => start <= test.start && test.end <= end);
      results.push(
        ...gone.map(({ titles }): TestResult => ({
          file,
          line,
          message,
          titles: titles.map(String),
          status: "failed",
          kind: "load",
        })),
      );
    }
    if (patches.size > 0) repairs.push({ file, text: applyPatches(text, [...patches.values()]), results });
  }
  return repairs;
}

function findCulprit({ file, root, text }: ParsedSource, offset: number): Stretch | undefined {
  const isTestFile = roleOf(file, text) === "test";
  if (file.endsWith(".rs")) return rustItemAt(root, offset, isTestFile, text);
  const declaration = isTestFile ? partsOf(root).find((node) => holds(node, offset)) : undefined;
  if (declaration?.type !== "import_declaration")
    return declaration?.type === "package_clause" ? undefined : declaration;
  const spec = findAll(declaration, (node) => node.type === "import_spec" && holds(node, offset))[0];
  return declaration.text.includes("(") ? spec : declaration;
}

function rustItemAt(body: Shape | undefined, offset: number, isTestCode: boolean, text: string): Stretch | undefined {
  const item = itemsIn(body).find(({ start, node }) => holds({ start, end: node.end }, offset));
  if (item === undefined) return undefined;
  const inner = item.node.type === "mod_item" ? field(item.node, "body") : undefined;
  if (inner && holds(inner, offset)) return rustItemAt(inner, offset, isTestCode || isForTests(item), text);
  if (!isTestCode && !isForTests(item)) return undefined;
  // Of `use a::{b, c}` only the missing name goes, with its comma.
  const name = findAll(item.node, ({ type }) => type === "use_list")
    .flatMap(partsOf)
    .findLast((node) => holds(node, offset));
  return name
    ? { start: name.start, end: name.end + (/^\s*,/.exec(text.slice(name.end))?.[0].length ?? 0) }
    : { start: item.start, end: item.node.end };
}

function holds({ start, end }: Stretch, offset: number): boolean {
  return start <= offset && offset < end;
}
