import { example, exec, needs } from "@jig/testing";
import { expect } from "vitest";
import { parse } from "yaml";
import { freshClone } from "../clone.fixture.ts";

const failed = ({ stdout }) => [...stdout.matchAll(/hook id: (.*)\n- exit code: 1/g)].map(([, id]) => ({ id }));

needs("pre-commit")(
  "each pre-commit hook lets a sound commit through and stops its own fault",
  { tags: ["packaging"] },
  async () => {
    const jig = await freshClone();
    const hooks = parse(jig.read(".pre-commit-hooks.yaml")).map(({ id }) => ({ id }));
    const config = { repos: [{ repo: jig.root, rev: jig.git("rev-parse", "HEAD"), hooks }] };
    const repo = example().write({ ".pre-commit-config.yaml": JSON.stringify(config) });
    await repo.run("wiki", ["init"]);
    await exec("pre-commit", ["install"], { cwd: repo.root });
    const commit = () => repo.shell("git add --all && git commit --quiet --message change 2>&1");

    const sound = await commit();
    expect(sound.code, sound.stdout).toBe(0);

    repo.edit(repo.slice, "IN_PROGRESS", "DONE").write({
      "src/new.js": "export const same = (a, b) => a == b;\n",
      "entry.md": "CHECK: true\n",
      "docs/wiki/pages/stray.md": "No front matter.\n",
    });
    const faulty = await commit();
    expect(failed(faulty)).toEqual(hooks);
    expect(faulty.code).toBe(1);

    // Once the faults are committed, they are in no later commit's change, but in the range and among all files.
    await repo.shell("git commit --quiet --no-verify --message faults");
    for (const flags of ["--all-files", "--from-ref HEAD~1 --to-ref HEAD"]) {
      expect(failed(await repo.shell(`pre-commit run ${flags}`)), flags).toEqual(hooks);
    }
    repo.remove("entry.md");
    expect(failed(await commit())).toEqual([{ id: "wiki-check" }]);
  },
);
