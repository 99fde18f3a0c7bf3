import { createReport, runTool, type Fate, type ToolOutcome, type ToolRequest } from "@jig/core/internal";
import { locate, NO_WIKI } from "../model/place.ts";
import { checkDocs } from "./check.ts";
import { isMarkdown } from "./read/library.ts";

/** Checks the wiki, if there is one, and the docs of `docs.include`, as one outcome. Neither hides the other's faults. */
export async function withDocs(request: ToolRequest, checkWiki: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
  const wiki = await runTool({ name: "wiki", absent: NO_WIKI, run: checkWiki }, request);
  const docs = await runTool({ name: "wiki", run: checkIncluded }, request);
  if ("skipped" in docs) return "skipped" in wiki ? { skipped: `${wiki.skipped}, and ${docs.skipped}` } : wiki;
  if ("skipped" in wiki) return docs;
  const report = createReport("wiki", {
    checked: { ...wiki.report.checked, ...docs.report.checked },
    findings: [...wiki.report.findings, ...docs.report.findings],
    ungraded: [...wiki.report.ungraded, ...docs.report.ungraded],
  });
  const omissions = [wiki, docs].flatMap(({ view }) => view?.omissions ?? []);
  const fateOf = (path: string): Fate => {
    const own = docs.fateOf?.(path) ?? "not-applicable";
    return own === "not-applicable" ? (wiki.fateOf?.(path) ?? own) : own;
  };
  return { report, view: { root: request.root, omissions }, fateOf };
}

async function checkIncluded({ root, folder, settings, change }: ToolRequest): Promise<ToolOutcome> {
  const selection = { globs: settings.settings.docs?.include ?? [] };
  const result = await checkDocs({ place: locate({ root, wiki: folder }), settings, selection }, change);
  if (result.files.length === 0 && result.ungraded.length === 0)
    return { skipped: "docs.include matches no Markdown file" };
  const read = new Set(result.files);
  const fateOf = (path: string): Fate => {
    if (read.has(path)) return "checked";
    const reason = result.ungraded.find(({ file }) => file === path)?.cause;
    return reason !== undefined && isMarkdown(path) ? { notChecked: reason } : "not-applicable";
  };
  return { report: createReport("wiki", result), view: { root, omissions: result.omissions }, fateOf };
}
