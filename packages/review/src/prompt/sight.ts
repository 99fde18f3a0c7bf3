// Which of the subject's files a reviewer is shown, and why not the others.
import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import {
  findGitRoot,
  gitBytes,
  isBinary,
  isGeneratedName,
  isSourceName,
  readOpening,
  saysGenerated,
} from "@jig/core/internal";
import type { SubjectFile } from "@jig/workflow/internal";
import type { Scene } from "../passes/pass.ts";
import { toReading } from "../project/files.ts";
import { holdsSecrets } from "../project/secrets.ts";

export interface Sight extends SubjectFile {
  /** Today's text, or the last of a deleted file. Absent where the file is shown by name only. */
  text?: string;
  old?: string;
  refusal?: string;
  /** `unseen`: it may be anyone's code. `marked`: it is source that only this change calls generated. */
  doubt?: "unseen" | "marked";
}

const GENERATED = "it is generated";

export async function lookAt(scene: Scene, files: readonly SubjectFile[]): Promise<Sight[]> {
  const { change, subject } = scene;
  const existed = files.filter(({ kind }) => kind !== "added" && kind !== "unchanged");
  const [before, attributes] = await Promise.all([
    change?.readAtBase(existed.map(({ from, path }) => from ?? path)),
    generatedAttributes(scene.files.root, files),
  ]);
  const editsAttributes = subject.files.some(
    ({ path, kind }) => kind !== "unchanged" && posix.basename(path) === ".gitattributes",
  );
  return files.map((file): Sight => {
    const { path, from = path, kind } = file;
    const bytes = before?.get(from);
    const old = bytes && toReading(bytes, from).text;
    if (holdsSecrets(path) || holdsSecrets(from)) return { ...file, refusal: "it may hold secrets" };
    if (isGeneratedName(path)) return { ...file, refusal: GENERATED };
    const absolute = join(scene.files.root, path);
    const stats = kind === "deleted" ? undefined : lstatSync(absolute, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return { ...file, refusal: "it is a symbolic link" };
    const { text, refusal = "it is binary" } = kind === "deleted" ? { text: old } : scene.files.read(path);
    const opening = text === undefined && stats?.isFile() ? readOpening(absolute) : undefined;

    // A mark that this change puts on an existing file hides nothing.
    const attribute = editsAttributes && old !== undefined ? undefined : attributes.get(path);
    const hasHeader = saysGenerated(text ?? String(opening ?? "")) && (old === undefined || saysGenerated(old));
    const isNamed = subject.scope === "deliverables" && subject.deliverables?.includes(path);
    if ((attribute ?? hasHeader) && !isNamed) {
      const isOwnWord = kind === "added" && isSourceName(path) && (!attribute || editsAttributes);
      return { ...file, refusal: GENERATED, doubt: isOwnWord ? "marked" : undefined };
    }
    if (text !== undefined) return { ...file, text, old };
    const mayBeCode =
      opening !== undefined && !refusal.includes("secrets") && (isSourceName(path) || !isBinary(opening));
    return { ...file, refusal, doubt: mayBeCode ? "unseen" : undefined };
  });
}

/** Each file for which .gitattributes sets or unsets `linguist-generated`. */
async function generatedAttributes(root: string, files: readonly SubjectFile[]): Promise<Map<string, boolean>> {
  if (findGitRoot(root) === undefined) return new Map();
  const input = files.map(({ path }) => `${path}\0`).join("");
  const answer = await gitBytes(root, ["check-attr", "-z", "--stdin", "linguist-generated"], { input });
  const entries = [...answer.toString().matchAll(/([^\0]+)\0linguist-generated\0(set|true|unset|false)\0/g)];
  return new Map(entries.map(([, path = "", value]) => [path, value === "set" || value === "true"]));
}
