import { join, posix } from "node:path";
import { decodeText, readAtCommit, toLf, type Change, type CommitCopy } from "@jig/core/internal";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import { peek } from "../projects/peek.ts";
import { below } from "../projects/scope.ts";
import type { SettingsFile } from "../table.ts";
import { pathAtBase, type Difference } from "./difference.ts";

const FOR_EVERY_ECOSYSTEM = /(^|\/)(\.jig\/(lint-command|config\.yaml)|\.jscpd\.json)$/;

/** The changes to lint settings that bear on the folder `target`: those in it, below it, and above it. */
export async function changedSettings({ top, commit, changes }: Difference, target: string): Promise<Change[]> {
  const candidates = changes.filter((change) =>
    [change.path, pathAtBase(change)].some((path) => kindOf(path) && bearsOn(path, target)),
  );
  const before = await readAtCommit(top, commit, candidates.map(pathAtBase));
  return candidates.filter((change) => {
    const section = kindOf(change.path)?.section;
    return !section || section(textOf(before.get(pathAtBase(change)))) !== section(peek(join(top, change.path)));
  });
}

/** Puts today's settings into a copy of the base, with the changed files that they name, such as a shared list of rules. */
export function overlaySettings({ top, changes }: Difference, settings: Change[], copy: CommitCopy): Promise<void> {
  const text = settings.map(({ path }) => peek(join(top, path))).join("\n");
  const named = changes.filter(({ kind, path }) => kind === "added" && text.includes(posix.basename(path)));
  const paths = [...settings, ...named].flatMap((change) => [pathAtBase(change), change.path]);
  return copy.mirror([...new Set(paths)], { followLinks: true });
}

export function textOf(bytes: Buffer | undefined): string {
  return toLf((bytes && decodeText(bytes)) ?? "");
}

function kindOf(path: string): SettingsFile | undefined {
  if (FOR_EVERY_ECOSYSTEM.test(path)) return { name: FOR_EVERY_ECOSYSTEM };
  return ECOSYSTEMS.flatMap(({ settings }) => settings).find(({ name }) => name.test(posix.basename(path)));
}

function bearsOn(path: string, target: string): boolean {
  const folder = posix.dirname(path.replace(/(^|\/)\.jig\//, "$1"));
  return folder === "." || below(target, path) !== undefined || below(folder, target) !== undefined;
}
