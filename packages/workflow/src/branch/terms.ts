// The terms on which a branch is judged. It does not get to choose them.
import { join, posix } from "node:path";
import {
  loadSettings,
  messageOf,
  pathsOf,
  readAtCommit,
  relativePath,
  SETTINGS_FILE,
  textOf,
  type Change,
  type Finding,
  type LoadedSettings,
  type Omission,
} from "@jig/core/internal";
import { stricterSettings } from "./stricter-settings.ts";

export interface Terms {
  settings: LoadedSettings;
  /** The base's text of each command file that the branch edited, by its path from the top. */
  commandFiles: Map<string, string>;
  /** The base has no settings file. */
  isFirstConfig: boolean;
  /** For each loosening, and each edited command. */
  findings: Finding[];
  omissions: Omission[];
}

const COMMAND_FILE = /(^|\/)\.jig\/[^/]+-command$/;

export async function readTerms(change: Change): Promise<Terms> {
  const { root } = change.checkout;
  const own = await loadSettings(root);
  const omissions: Omission[] = [];
  // A branch may be mending settings that cannot be read.
  const atBase = await change.settingsAtBase().catch((error: unknown) => {
    omissions.push({ code: "BASE_SETTINGS", message: `the base's settings cannot be read (${messageOf(error)})` });
    return own;
  });
  const top = change.fromTop();
  const paths = (await top.files()).flatMap(pathsOf);
  const fromRoot = (path: string): string => relativePath(root, join(top.checkout.root, path));
  const baseFile = relativePath(top.checkout.root, join(atBase.root, SETTINGS_FILE));
  const ownFile = relativePath(top.checkout.root, join(own.root, SETTINGS_FILE));
  const isEdited = paths.includes(baseFile) || paths.includes(ownFile);
  const edited = paths.filter((path) => COMMAND_FILE.test(path));
  const atTip = await readAtCommit(
    top.checkout.root,
    change.base.tip,
    isEdited || edited.length > 0 ? [baseFile, ...edited] : [],
  );
  const isFirstConfig = isEdited && !atTip.has(baseFile);

  const { settings, loosenings } = stricterSettings(atBase.settings, own.settings);
  // What the base has made stricter since this branch began holds, but is not the branch's doing.
  const atFork =
    isEdited && !isFirstConfig
      ? await change.checkout
          .since(change.base.commit)
          .settingsAtBase()
          .catch(() => own)
      : own;
  const blamed = stricterSettings(atFork.settings, own.settings).loosenings.filter((what) => loosenings.includes(what));
  const findings = blamed.map((what): Finding => ({
    code: "SETTINGS_LOOSENED",
    severity: "error",
    message: `This branch ${what}. The gate judges it without that edit.`,
    file: fromRoot(paths.includes(ownFile) ? ownFile : baseFile),
    fix: "Put the setting back.",
  }));

  const commandFiles = new Map<string, string>();
  for (const path of edited) {
    const [old, now] = [textOf(atTip.get(path)), textOf(await top.checkout.read(path))];
    if (commandsIn(old) === commandsIn(now)) continue;
    commandFiles.set(path, old);
    findings.push({
      code: "COMMAND_EDITED",
      severity: isFirstConfig && old === "" ? "warning" : "error",
      message: `This branch ${old === "" ? "adds" : now === "" ? "deletes" : "edits"} ${posix.basename(path)}. The gate judges it without that edit.`,
      file: fromRoot(path),
      fix: "Put the file back as the base has it.",
    });
  }
  return {
    settings: { root: isFirstConfig ? own.root : atBase.root, settings },
    commandFiles,
    isFirstConfig,
    findings,
    omissions,
  };
}

/** Without comments and blank lines. */
function commandsIn(text: string): string {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"))
    .join("\n");
}
