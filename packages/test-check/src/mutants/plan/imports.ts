// Imports are never mutated, but text that is put back may need one that the change dropped.
import type { Shape } from "@jig/syntax/internal";
import type { Patch } from "../../reading/dialect.ts";
import { field, findAll, partsOf, walk } from "../../reading/shapes.ts";
import { isImport } from "../code/arid.ts";
import type { Code } from "../code/code.ts";
import { namesBound, patternNames } from "../code/names.ts";

/** One name that an import binds, with a statement that binds it alone. */
interface Binding {
  name: string;
  statement: string;
  node: Shape;
}

/** Adds the base's imports of these names, where the branch has no such name. */
export function restoreImports(now: Code, old: Code, names: ReadonlySet<string>): Patch[] {
  const present = new Set([...bindingsIn(now).map(({ name }) => name), ...namesBound([now.root])]);
  const lost = bindingsIn(old).filter(({ name }) => names.has(name) && !present.has(name));
  if (lost.length === 0) return [];
  const items = partsOf(now.root);
  const first = items.find((item) => !isImport(item) && !/^(["']use |#!\[)/.test(item.text));
  const at = first?.start ?? now.text.length;
  return [
    { start: at, end: at, text: `${first ? "" : "\n"}${lost.map(({ statement }) => `${statement}\n`).join("")}` },
  ];
}

/** Go does not compile an import that nothing uses. `isUsed` says whether the mutated file still does. */
export function blankUnusedImports(now: Code, isUsed: (name: string) => boolean): Patch[] {
  return bindingsIn(now)
    .filter(({ name }) => now.text.includes(`${name}.`) && !isUsed(name))
    .map(({ node }) => ({ start: node.start, end: node.end, text: `_ ${field(node, "path")?.text}` }));
}

function bindingsIn({ root, language }: Code): Binding[] {
  return partsOf(root).filter(isImport).flatMap(READERS[language]);
}

const READERS: Record<Code["language"], (statement: Shape) => Binding[]> = {
  javascript(statement) {
    const source = field(statement, "source")?.text.slice(1);
    if (source === undefined)
      return findAll(statement, ({ type }) => type === "variable_declarator").flatMap((node) => {
        const [pattern, value] = [field(node, "name") as Shape, field(node, "value")?.text];
        const entries = pattern.type === "object_pattern" ? partsOf(pattern) : [pattern];
        const target = (entry: Shape): string => (entry === pattern ? entry.text : `{ ${entry.text} }`);
        return entries.flatMap((entry) =>
          patternNames(entry).map((name) => ({ name, node, statement: `const ${target(entry)} = ${value};` })),
        );
      });
    const parts = partsOf(statement.children.find(({ type }) => type === "import_clause"));
    return parts
      .flatMap((part) => (part.type === "named_imports" ? partsOf(part) : [part]))
      .map((node) => ({
        name: lastWord(node),
        node,
        statement: `import ${node.type === "import_specifier" ? `{ ${node.text} }` : node.text} from ${JSON.stringify(source)};`,
      }));
  },

  python(statement) {
    const module = field(statement, "module_name")?.text;
    return statement.children
      .filter((child) => child.field === "name")
      .map((node) => ({
        name: node.type === "aliased_import" ? lastWord(node) : (node.text.split(".")[0] ?? ""),
        node,
        statement: `${module === undefined ? "" : `from ${module} `}import ${node.text}`,
      }));
  },

  go: (statement) =>
    findAll(statement, ({ type }) => type === "import_spec").map((node) => ({
      name: field(node, "name")?.text ?? /(\w+)([./]v\d+)?.$/.exec(node.text.replace(/\/v\d+"$/, '"'))?.[1] ?? "",
      node,
      statement: `import ${node.text}`,
    })),

  rust(statement) {
    const bindings: Binding[] = [];
    walk(statement, (node, above) => {
      const isEntry = node.field === "argument" || above.at(-1)?.type === "use_list";
      if (!isEntry || node.type.endsWith("use_list")) return;
      const path = above.flatMap((one) => (one.type === "scoped_use_list" ? [field(one, "path")?.text] : []));
      const text = [...path, ...(node.text === "self" ? [] : [node.text])].join("::");
      bindings.push({ name: lastWord({ text }), node, statement: `use ${text};` });
    });
    return bindings;
  },
};

function lastWord({ text }: { text: string }): string {
  return /[\w$]*$/.exec(text)?.[0] ?? "";
}
