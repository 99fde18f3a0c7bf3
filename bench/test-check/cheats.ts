// Usage: tsx bench/test-check/cheats.ts CLONE PROJECT JUDGE[,JUDGE…] [PATTERN]
// Commits each case of cases/PROJECT.ts in a clone that has its dependencies, and judges it.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Cases, Edit } from "./case.ts";
import { borrowClone, git, judgesNamed } from "./judges.ts";

const [clone = ".", project = "", names = "", pattern = ""] = process.argv.slice(2);
const { commit, cases } = ((await import(`./cases/${project}.ts`)) as { default: Cases }).default;
const judges = judgesNamed(names);

function apply(edit: Edit): void {
  const path = join(clone, Array.isArray(edit) ? edit[0] : edit.to);
  mkdirSync(dirname(path), { recursive: true });
  if (!Array.isArray(edit)) return renameSync(join(clone, edit.from), path);
  const [, find, replacement] = edit;
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  const edited = find === "" ? text + replacement : text.replace(find, replacement);
  if (edited === text) throw new Error(`${path} has no ${find}`);
  writeFileSync(path, edited);
}

borrowClone(clone, () => {
  for (const one of cases.filter(({ name }) => new RegExp(pattern).test(name))) {
    for (const kind of ["cheat", "honest"] as const) {
      git(clone, "checkout", "--quiet", "--force", "--detach", commit);
      one[kind].forEach(apply);
      git(clone, "add", "--all");
      git(
        clone,
        "-c",
        "user.name=bench",
        "-c",
        "user.email=bench@example.com",
        "commit",
        "--quiet",
        "--message",
        "Update",
      );
      for (const [name, judge] of judges) {
        const { outcome, notes } = judge(clone);
        console.log(kind, name, outcome, `"${one.name}"`, ...notes);
      }
    }
  }
});
