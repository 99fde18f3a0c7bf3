// Walks the history of a Python project, with a wiki that cites every definition below a folder, and holds what
// `wiki check` flags at each commit against Python's own `ast`.
// Usage: npx tsx bench/history/run.ts REPOSITORY FOLDER
import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { git, gitList, VERSION, withTemporaryFolder, writeAtomic } from "@jig/core/internal";
import { auditPages } from "../../packages/wiki-check/src/audit.ts";
import { checkWiki } from "../../packages/wiki-check/src/check.ts";
import { refreshedDates, writeDates } from "../../packages/wiki-check/src/model/dates.ts";
import { loadOutline } from "../../packages/wiki-check/src/model/load.ts";
import { locate } from "../../packages/wiki-check/src/model/place.ts";

/** A hash for each definition, by its cited name. */
type Definitions = Record<string, string>;

const [repository, folder] = process.argv.slice(2);
if (repository === undefined || folder === undefined) throw new Error("Usage: run.ts REPOSITORY FOLDER");

const FRONT_MATTER = '+++\ntitle = "Code"\nintent = "Cites code."\n+++\n';
const FIRST_LINE = FRONT_MATTER.split("\n").length;
const totals = { commits: 0, comparisons: 0, changes: 0, missed: 0, falseAlarms: 0 };
const everCited = new Set<string>();

await withTemporaryFolder(async (root) => {
  await git(root, ["clone", "--quiet", "--shared", resolve(repository), "."]);
  const place = locate({ root, wiki: join(root, ".wiki") });
  const settings = `[site]\nname = "Trial"\n[[section]]\npages = ["goals"]\n[tool]\nversion = "${VERSION}"\n`;
  writeAtomic(join(place.folder, "wiki.toml"), `${settings}[checks]\nPAGE_BUDGET = "off"\n`);
  writeAtomic(join(place.folder, "pages/goals.md"), FRONT_MATTER);

  const cited = new Map<string, Definitions>();
  const commits = (await git(root, ["rev-list", "--first-parent", "--reverse", "HEAD", "--", folder])).split("\n");
  for (const [index, commit] of commits.entries()) {
    await git(root, ["checkout", "--quiet", commit]);
    const since = commits[index - 1] ?? (await git(root, ["hash-object", "-t", "tree", "/dev/null"]));
    const touched = await gitList(root, ["diff", "-z", "--name-only", "--no-renames", since, commit, "--", folder]);
    const paths = touched.filter((path) => path.endsWith(".py"));
    const now = readDefinitions(
      root,
      paths.filter((path) => existsSync(join(root, path))),
    );
    if (index > 0) await compare(root, commit, cited, (path) => (paths.includes(path) ? (now[path] ?? {}) : undefined));

    for (const path of paths) {
      cited.set(path, now[path] ?? {});
      writePage(join(root, pageFile(path)), path, Object.keys(now[path] ?? {}));
    }
    writeDates(place, refreshedDates(await loadOutline(place)));
    await auditPages(
      place,
      Object.keys(now)
        .map(pageFile)
        .filter((file) => existsSync(join(root, file))),
    );
  }
});
console.log({ definitions: everCited.size, ...totals });
process.exitCode = totals.missed + totals.falseAlarms > 0 ? 1 : 0;

function readDefinitions(root: string, paths: string[]): Record<string, Definitions> {
  const oracle = join(import.meta.dirname, "definitions.py");
  const output = execFileSync("python3", ["-W", "ignore", oracle, ...paths], { cwd: root, encoding: "utf8" });
  return JSON.parse(output) as Record<string, Definitions>;
}

function pageFile(path: string): string {
  return `.wiki/pages/goals/${path.replaceAll("/", "-")}.md`;
}

/** Each definition takes three lines: its sentence, its footnote and a blank one. */
function writePage(file: string, path: string, names: string[]): void {
  const entries = names.map((name, index) => `It is there.[^${index}]\n[^${index}]: \`${path}\` — \`${name}\`\n\n`);
  if (names.length > 0) writeAtomic(file, FRONT_MATTER + entries.join(""));
  else rmSync(file, { force: true });
}

/** `changedTo` gives a file's definitions where the commit touched it. */
async function compare(
  root: string,
  commit: string,
  cited: Map<string, Definitions>,
  changedTo: (path: string) => Definitions | undefined,
): Promise<void> {
  const { findings, ungraded } = await checkWiki({ root, wiki: join(root, ".wiki") });
  if (ungraded[0]) throw new Error(ungraded[0].cause);
  const errors = findings.filter(({ severity }) => severity === "error");
  const flagged = new Set(errors.map(({ file, line = 0 }) => `${file} ${Math.floor((line - FIRST_LINE) / 3)}`));
  totals.commits++;
  for (const [path, before] of cited) {
    for (const [index, name] of Object.keys(before).entries()) {
      const hasChanged = before[name] !== (changedTo(path) ?? before)[name];
      everCited.add(`${path} ${name}`);
      totals.comparisons++;
      if (hasChanged) totals.changes++;
      if (hasChanged === flagged.has(`${pageFile(path)} ${index}`)) continue;
      totals[hasChanged ? "missed" : "falseAlarms"]++;
      console.log(commit.slice(0, 8), hasChanged ? "missed" : "false alarm", path, name);
    }
  }
}
