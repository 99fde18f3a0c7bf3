// Usage: npx tsx bench/docs-history/run.ts REPOSITORY [COMMITS] [TIP]
// Checks all the Markdown of each of a project's last commits against that commit's parent, and prints each finding with
// its line, for a reader to label.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Checkout, describeFinding, git, truncate, withTemporaryFolder } from "@jig/core/internal";
import { locate } from "../../packages/wiki-check/src/model/place.ts";
import { checkDocs } from "../../packages/wiki-check/src/plain/check.ts";

const [repository, count = "200", tip = "HEAD"] = process.argv.slice(2);
if (repository === undefined) throw new Error("Name a git repository.");

await withTemporaryFolder(async (root) => {
  await git(root, ["clone", "--quiet", "--shared", "--no-checkout", resolve(repository), "."]);
  const commits = (await git(root, ["rev-list", "--first-parent", "--min-parents=1", `-${count}`, tip])).split("\n");
  const request = { place: locate({ root }), settings: { root, settings: {} }, selection: { globs: ["*.md"] } };
  let total = 0;
  for (const commit of commits.toReversed()) {
    await git(root, ["checkout", "--quiet", "--force", "--detach", commit]);
    const { findings } = await checkDocs(request, new Checkout(root).since(`${commit}^`));
    if (findings.length > 0) console.log(await git(root, ["log", "-1", "--format=%h %s"]));
    for (const finding of findings) {
      const line = readFileSync(join(root, finding.file ?? ""), "utf8").split("\n")[(finding.line ?? 1) - 1] ?? "";
      console.log(`  ${describeFinding(finding)}\n    > ${truncate(line.trim(), 200)}`);
    }
    total += findings.length;
  }
  console.log(`${total} findings in ${commits.length} commits, up to ${commits[0]?.slice(0, 8)}`);
});
