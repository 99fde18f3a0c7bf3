import { posix } from "node:path";
import { nearest, pathAtBase } from "@jig/core/internal";
import type { Fault } from "../faults/fault.ts";
import { isOutsideProgram } from "../faults/paths.ts";
import type { Doc, Piece } from "../read/document.ts";
import type { Snapshot } from "../read/snapshot.ts";
import type { Comparison } from "./comparison.ts";
import { SCRIPT_KINDS, type ScriptKind } from "./manifests.ts";

/** Scripts by name, by the file that defines them. A file that cannot be parsed has undefined. */
type Manifests = Map<string, Map<string, string> | undefined>;

/** What is surely a command in prose or in another language, where "make sure" and "just run" are English. */
const COMMAND_WITHIN = /\b(?:npm|pnpm|yarn|bun) run .*|(?<=\brun: |^RUN ).*/;

/** The commands in the docs that run a script or target which the change removed or renamed. */
export async function removedScripts(docs: readonly Doc[], comparison: Comparison): Promise<Fault[]> {
  return (await Promise.all(SCRIPT_KINDS.map((kind) => removedOfKind(kind, docs, comparison)))).flat();
}

async function removedOfKind(kind: ScriptKind, docs: readonly Doc[], comparison: Comparison): Promise<Fault[]> {
  const { changed, before, today } = comparison;
  const edited = changed.filter((file) => file.kind !== "added" && kind.file.test(pathAtBase(file)));
  if (edited.length === 0) return [];
  const old = await readManifests(kind, before.snapshot, edited.map(pathAtBase));
  const current = await readManifests(
    kind,
    today.snapshot,
    [...today.snapshot.files].filter((path) => kind.file.test(path)),
  );

  return docs.flatMap((doc) => {
    const inReach = [...current].filter(([path]) => isInReach(path, doc));
    const isDefined = (name: string): boolean => inReach.some(([, scripts]) => scripts?.has(name) ?? true);
    return doc.pieces.flatMap((piece) =>
      namesRunBy(piece, kind).flatMap((name): Fault[] => {
        const file = edited.find((one) => old.get(pathAtBase(one))?.has(name) && isInReach(pathAtBase(one), doc));
        if (!file || isDefined(name)) return [];
        const successor = successorOf(name, old.get(pathAtBase(file)), current.get(file.path));
        return [
          { code: "SCRIPT_GONE", file: doc.path, line: piece.line, written: name, target: pathAtBase(file), successor },
        ];
      }),
    );
  });
}

async function readManifests(kind: ScriptKind, snapshot: Snapshot, paths: string[]): Promise<Manifests> {
  const manifests: Manifests = new Map();
  for (const [path, text] of await snapshot.read(paths)) {
    try {
      manifests.set(path, kind.scriptsIn(text));
    } catch {
      manifests.set(path, undefined);
    }
  }
  return manifests;
}

/** A doc's commands run in its own folder or one above it, or in one that it names. Any `.mk` file may be included. */
function isInReach(manifest: string, { path, pieces }: Doc): boolean {
  const folder = posix.dirname(manifest);
  if (folder === "." || path.startsWith(`${folder}/`) || manifest.endsWith(".mk")) return true;
  const name = posix.basename(folder);
  return pieces.some(
    ({ kind, text }) => kind !== "prose" && text.includes(name) && text.split(/[\s/=]/).includes(name),
  );
}

function namesRunBy(piece: Piece, { command }: ScriptKind): string[] {
  const line = piece.kind !== "prose" && isOutsideProgram(piece) ? piece.text : COMMAND_WITHIN.exec(piece.text)?.[0];
  return [...`${line ?? ""} `.matchAll(command)].flatMap(([, names = ""]) => names.trim().split(/ +/));
}

function successorOf(
  name: string,
  old = new Map<string, string>(),
  now = new Map<string, string>(),
): string | undefined {
  const added = [...now.keys()].filter((one) => !old.has(one));
  const successor =
    added.find((one) => now.get(one) === old.get(name)) ??
    added.find((one) => one.includes(name)) ??
    nearest(name, added);
  return successor && `\`${successor}\``;
}
