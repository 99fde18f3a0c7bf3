import { resolve } from "node:path";
import { loadSettings, present, exclusionTest, type Output } from "@jig/core/internal";
import { optionsFromSettings } from "../options.ts";
import { scanFolder } from "../scan/scan.ts";
import { checkEntries } from "./entries.ts";
import { explain } from "./explain.ts";
import { readRequest } from "./request.ts";
import { entriesView, scanView } from "./views.ts";

export async function main(args: string[]): Promise<Output> {
  const { task, options: given, format } = readRequest(args);
  if (task.kind === "explain") return explain(task.code, format);
  const root = resolve(task.kind === "scan" ? task.folder : ".");
  const loaded = await loadSettings(root);
  const options = { ...optionsFromSettings(loaded.settings), ...given };
  if (task.kind === "scan") {
    const { folder, base, also = loaded.settings.checklint?.also } = task;
    const scanOptions = { ...options, also, isExcluded: await exclusionTest(loaded, root) };
    const report = await (base === undefined
      ? scanFolder(folder, scanOptions)
      : (await import("../scan/change.ts")).scanSince(folder, base, scanOptions));
    return present(report, format, { ...scanView(report, base), root });
  }
  const report = await checkEntries(task, options);
  return present(report, format, entriesView(report));
}
