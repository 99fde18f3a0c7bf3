import { join, resolve } from "node:path";
import { isFile, isInside, readText, relativePath } from "@jig/core/internal";
import type { Place } from "./model/place.ts";

// The file is not parsed as YAML: real ones are full of Python's own tags, and two top-level keys are all that counts.
const DOCS_DIR = /^docs_dir:[ \t]*["']?([^"'#\n]+)/m;
const EXCLUDE_DOCS = /^exclude_docs:.*(?:\n(?:[ \t].*)?$)*/m;

/** A warning for each mkdocs site that would take in the wiki's files, and so publish its internal pages. */
export function mkdocsWarnings({ root, folder }: Place): string[] {
  return ["mkdocs.yml", "mkdocs.yaml", "docs/mkdocs.yml", "docs/mkdocs.yaml"].flatMap((file) => {
    if (!isFile(join(root, file))) return [];
    const settings = readText(join(root, file), file);
    const docs = resolve(root, file, "..", DOCS_DIR.exec(settings)?.[1]?.trim() ?? "docs");
    if (!isInside(docs, folder)) return [];
    const danger = "mkdocs would publish the wiki, internal pages too, and `mkdocs build --strict` would fail";
    if (docs === folder) return [`${danger}; keep the wiki outside the docs_dir of ${file}, with --wiki`];
    const path = relativePath(docs, folder);
    if (excludedPaths(settings).some((excluded) => `${path}/`.startsWith(`${excluded}/`))) return [];
    return [
      `${danger}; in ${file}, write \`exclude_docs: /${path}/\`, or add /${path}/ to the exclude_docs that it has`,
    ];
  });
}

function excludedPaths(settings: string): string[] {
  const lines = EXCLUDE_DOCS.exec(settings)?.[0].slice("exclude_docs:".length).split("\n") ?? [];
  return lines.map((line) => line.replace(/^\s*["']?\/?|(\/\**)?["']?(\s+#.*|\s*)$/g, ""));
}
