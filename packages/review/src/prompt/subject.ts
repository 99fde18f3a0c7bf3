import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isGeneratedName, listSome, plural } from "@jig/core/internal";
import type { SubjectFile } from "@jig/workflow/internal";
import type { Material, Scene } from "../passes/pass.ts";
import { linesOf, numbered, toReading, type Reading } from "../project/files.ts";
import { holdsSecrets } from "../project/secrets.ts";
import { toBatches, type Piece } from "./batches.ts";
import { numberedDiff } from "./diff.ts";

const MOST_DELETED_LINES = 300;

type Shown = Piece & { withheld?: boolean };

/** The subject's files as diffs or whole. On a re-review, only the `changed` ones. */
export async function subjectMaterial(scene: Scene, changed: readonly string[] | undefined): Promise<Material> {
  const { subject } = scene;
  if (subject.scope === "requirements") return { batches: [{ files: [], text: "" }], coverage: "judged the text" };
  const wanted = new Set(changed);
  const judged = subject.files.filter(({ path }) => changed === undefined || wanted.delete(path));
  const before = await readBefore(scene, judged);
  const oldNames = new Map(judged.flatMap(({ from, path }) => (from === undefined ? [] : [[from, path]])));
  const pieces = judged.map((file): Shown =>
    oldNames.has(file.path)
      ? note(file.path, `renamed to ${oldNames.get(file.path)}`)
      : show(file, before.get(file.from ?? file.path), scene),
  );
  const gone = [...wanted].map((path) => note(path, "no longer part of the subject"));
  const withheld = pieces.filter((piece) => piece.withheld).map(({ file }) => file);
  const since = changed === undefined ? "" : ", those changed since the last review";
  return {
    batches: toBatches([...pieces, ...gone]),
    coverage: `judged ${judged.length - withheld.length} of ${plural(subject.files.length, "file")}${since}`,
    notices: withheld.length > 0 ? [`Shown by name only, as secret, binary or generated: ${listSome(withheld)}.`] : [],
  };
}

/** Where a tool has been over a whole project, its summary leads the reviewer, who needs only a map. */
export function projectMap({ subject }: Scene): Material {
  const paths = subject.files.map(({ path }) => path);
  const lines = paths.length > 2000 ? [...paths.slice(0, 2000), "… and more: use glob"] : paths;
  return {
    batches: toBatches([{ file: "", label: "the project's files: read those that the summary names", lines }]),
    coverage: `judged the summary of ${plural(paths.length, "file")}`,
    notices: ["The project is too large for one prompt, so the reviewer got the summary and read what it chose."],
  };
}

async function readBefore({ change }: Scene, files: SubjectFile[]): Promise<Map<string, Buffer>> {
  const paths = files
    .filter(({ kind }) => kind !== "added" && kind !== "unchanged")
    .map(({ from, path }) => from ?? path);
  return change ? change.readAtBase(paths) : new Map();
}

function show(file: SubjectFile, before: Buffer | undefined, scene: Scene): Shown {
  const { path, kind, from } = file;
  const state = from === undefined ? kind : `renamed from ${from}`;
  const old = before && toReading(before).text;
  const { text, refusal } = readNow(file, old, scene);
  if (text === undefined) return { ...note(path, `${state}; not shown, since ${refusal}`), withheld: true };
  const lines = linesOf(text);
  if (kind === "deleted") {
    if (lines.length > MOST_DELETED_LINES) return note(path, `deleted, with all of its ${lines.length} lines`);
    return { file: path, label: `${path}: deleted; it held`, lines: numbered(lines) };
  }
  if (old === text) return note(path, `${state}; its text is the same`);
  const diff = old === undefined ? undefined : numberedDiff(old, text, scene.subject.scope !== "change");
  return { file: path, label: `${path}: ${state}; ${diff ? "diff" : "whole"}`, lines: diff ?? numbered(lines) };
}

function readNow({ path, kind, from = path }: SubjectFile, old: string | undefined, { files }: Scene): Reading {
  if (holdsSecrets(path) || holdsSecrets(from)) return { refusal: "it may hold secrets" };
  if (isGeneratedName(path)) return { refusal: "it is generated" };
  if (kind === "deleted") return old === undefined ? { refusal: "it is binary" } : { text: old };
  const isLink = lstatSync(join(files.root, path), { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? { refusal: "it is a symbolic link" } : files.read(path);
}

function note(file: string, state: string): Piece {
  return { file, label: `${file}: ${state}`, lines: [] };
}
