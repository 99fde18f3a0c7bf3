import { loadSettings, Checkout } from "@jig/core/internal";
import { repository } from "@jig/testing";
import { locate } from "../model/place.ts";
import { checkDocs } from "./check.ts";

type Files = Record<string, string>;

/** A repository with these files on main. `faults` gives `file:line CODE message` for each finding in all its Markdown. */
export function docsProject(files: Files) {
  const repo = repository(files);
  const check = async (base?: string) => {
    const request = {
      place: locate({ root: repo.root }),
      settings: await loadSettings(repo.root),
      selection: { paths: [repo.root] },
    };
    return checkDocs(request, base === undefined ? undefined : await new Checkout(repo.root).change(base));
  };
  const faults = async (base?: string) =>
    (await check(base)).findings.map(({ file, line, code, message }) => `${file}:${line} ${code} ${message}`);
  return Object.assign(repo, { check, faults });
}

/** The faults that a change makes. A file that becomes `null` is deleted. */
export function faultsOfChange(before: Files, after: Record<string, string | null>) {
  const repo = docsProject(before);
  for (const [file, text] of Object.entries(after)) {
    if (text === null) repo.remove(file);
    else repo.write({ [file]: text });
  }
  return repo.faults("main");
}

/** Without the messages. */
export const places = (faults: string[]) => faults.map((fault) => fault.split(" ", 2).join(" "));
