// The front of `jig gate`. It loads little, so that an unchanged branch gets its verdict again at once.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  CannotGrade,
  Checkout,
  isDirectory,
  isFile,
  isInside,
  readCiIntent,
  sha256,
  type Change,
} from "@jig/core/internal";
import { isCi, Kept, keyOfWork, WAIVERS_FOLDER } from "@jig/workflow/kept";
import { requireFolder } from "../folder.ts";
import type { GateOptions } from "./options.ts";
import type { GateReport } from "./report.ts";

/** One verdict on the branch that holds a folder. It writes nothing into the tree. */
export async function gateBranch(folder: string, options: GateOptions = {}): Promise<GateReport> {
  const root = requireFolder(folder);
  const change = await (isCi()
    ? (await import("../ci/change.ts")).openChange(root, options.base)
    : new Checkout(root).change(options.base));
  return gateChange(requireChange(change), options);
}

export function requireChange(change: Change | undefined): Change {
  if (change !== undefined) return change;
  const advice = "Run it in a git repository, on a branch or with edits since a commit. `jig check` needs no base.";
  throw new CannotGrade("NO_BASE", "there is no commit to compare with", advice);
}

export async function gateChange(change: Change, options: GateOptions): Promise<GateReport> {
  const { force, out, reports, review, isQuick } = options;
  const ownFolders = [out, reports].flatMap((path) => (path === undefined ? [] : resolve(path)));
  const isLeftOut = (path: string): boolean => ownFolders.some((folder) => isInside(folder, path));
  const kept = new Kept(change.checkout.root);
  const name = `verdict${review === false ? "-unreviewed" : ""}${isQuick ? "-quick" : ""}`;
  const key = ownFolders.length === 0 ? await keyOfVerdict(change, options) : undefined;
  const recalled = key === undefined || force ? undefined : kept.recall<GateReport>(name, key);
  if (recalled) return { ...recalled, reused: true };

  const { report, isLasting } = await (await import("./judge.ts")).judgeBranch(change, options, isLeftOut);
  const now = new Checkout(change.checkout.root).since(change.base);
  const holds = key !== undefined && isLasting && key === (await keyOfVerdict(now, options));
  // A run that was forced may have found what an earlier one of another kind missed.
  for (const other of force ? ["verdict", "verdict-unreviewed", "verdict-unreviewed-quick"] : [])
    kept.keep(other, "", undefined);
  kept.keep(name, key ?? "", holds ? report : undefined);
  return report;
}

async function keyOfVerdict(change: Change, { onProgress, force, base, ...options }: GateOptions): Promise<string> {
  const { root } = change.checkout;
  const [{ all }, head] = await Promise.all([keyOfWork(change), change.checkout.head()]);
  const { ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, ANTHROPIC_BASE_URL } = process.env;
  const model = options.review !== false && [Boolean(ANTHROPIC_API_KEY || ANTHROPIC_AUTH_TOKEN), ANTHROPIC_BASE_URL];
  const texts = [join(root, WAIVERS_FOLDER), join(root, ".jig/reviews"), options.spec ?? []].flat().map(textsAt);
  return sha256(
    JSON.stringify([all, head, change.base.name, options, model, readCiIntent(change.checkout.top().root), texts]),
  );
}

function textsAt(path: string): string[] {
  const files = isDirectory(path)
    ? readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name))
    : [path];
  return files
    .filter((file) => /\.(md|markdown|mdx)$/i.test(file) && isFile(file))
    .flatMap((file) => [file, readFileSync(file, "utf8")]);
}
