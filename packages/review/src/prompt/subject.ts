import { listSome, plural, truncate } from "@jig/core/internal";
import type { Material, Scene } from "../passes/pass.ts";
import { toBatches, type Piece } from "./batches.ts";
import { findCallers } from "./callers.ts";
import { sourceFirst } from "./order.ts";
import { showFile, type Shown } from "./show-file.ts";
import { lookAt } from "./sight.ts";

const MOST_MESSAGE_BYTES = 4000;
/** The callers get this share of the files' own size, within these bounds. */
const CALLERS = { share: 0.1, least: 400, most: 6000 };

/** A list of the subject's files, then each as a diff or whole, then their callers. On a re-review, only the `changed` ones. */
export async function subjectMaterial(scene: Scene, changed: readonly string[] | undefined): Promise<Material> {
  const { subject } = scene;
  if (subject.scope === "requirements") return { batches: [{ files: [], text: "" }], coverage: "judged the text" };
  const wanted = new Set(changed);
  const judged = subject.files.filter(({ path }) => changed === undefined || wanted.delete(path));
  const oldNames = new Set(judged.map(({ from }) => from));
  const sights = await lookAt(
    scene,
    judged.filter(({ path, kind }) => kind !== "deleted" || !oldNames.has(path)),
  );
  const shown: Shown[] = [];
  for (const sight of sourceFirst(sights)) shown.push(await showFile(sight, subject.scope !== "change"));
  const bodies = shown.flatMap(({ file, state, lines }) => (lines ? { file, label: `${file}: ${state}`, lines } : []));
  const list = [
    ...shown.map(({ file, state, lines }) => (lines ? file : `${file}: ${state}`)),
    ...[...wanted].map((path) => `${path}: no longer part of the subject`),
  ];
  const pieces = [
    ...aside("the commit messages, which are the author's claims", await messagesOfSlice(scene)),
    ...aside("the files", list.length === 1 && bodies.length === 1 ? [] : list),
    ...bodies,
    ...aside("some callers of what changed, found by name", await callersOf(shown, scene)),
  ];
  const withheld = sights.filter(({ text }) => text === undefined).map(({ path }) => path);
  const since = changed === undefined ? "" : ", those changed since the last review";
  return {
    batches: toBatches(pieces),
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

/** A branch has them in its intent. */
async function messagesOfSlice({ target, change, subject }: Scene): Promise<string[]> {
  const messages = target && subject.scope === "change" ? await change?.messages() : undefined;
  return messages?.length ? [truncate(messages.join("\n\n"), MOST_MESSAGE_BYTES)] : [];
}

function callersOf(shown: readonly Shown[], { files }: Scene): Promise<string[]> {
  const size = shown.reduce((sum, { lines = [] }) => sum + lines.join().length, 0);
  const byFile = new Map(shown.map((one) => [one.file, one]));
  const isShown = (file: string, line: number): boolean =>
    byFile.get(file)?.lines !== undefined && (byFile.get(file)?.numbers?.has(line) ?? true);
  const bytes = Math.min(CALLERS.most, Math.max(CALLERS.least, size * CALLERS.share));
  return findCallers(
    shown.flatMap(({ edited = [] }) => edited),
    files,
    isShown,
    bytes,
  );
}

function aside(label: string, lines: readonly string[]): Piece[] {
  return lines.length > 0 ? [{ file: "", label, lines }] : [];
}
