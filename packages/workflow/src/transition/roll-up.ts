import { join } from "node:path";
import { isFile } from "@jig/core/internal";
import { Document } from "../markdown/document.ts";
import { readFrontMatter } from "../markdown/front-matter.ts";
import type { Project } from "../project/project.ts";
import { SPEC_FILE } from "../specs/slice.ts";
import { rollUp } from "../specs/states.ts";

export function openSpec({ root }: Project, folder: string): Document | undefined {
  const file = `${folder}/${SPEC_FILE}`;
  return isFile(join(root, file)) ? new Document(root, file) : undefined;
}

/** Only a spec.md with front matter carries a status. */
export function setRollUp(spec: Document | undefined, statuses: readonly string[]): void {
  const matter = spec && readFrontMatter(spec.text.split("\n"));
  if (matter) spec.setField(matter, "status", rollUp(statuses));
}
