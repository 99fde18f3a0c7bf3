import { expect, test } from "vitest";
import { docsProject } from "../plain.fixture.ts";

function afterMoves(readme: string) {
  const repo = docsProject({
    "src/old.py": "print('old')\n",
    "tools/pack.sh": "pack\n",
    "notes.txt": "n",
    "dist/a.js": "a",
  });
  repo.git("mv", "src/old.py", "src/mid.py");
  repo.commit();
  repo.git("mv", "src/mid.py", "src/new.py");
  repo.git("rm", "-r", "tools", "notes.txt", "dist");
  repo.write({ "README.md": readme, ".gitignore": "dist/\n" }).commit();
  return repo;
}

test("a path that git once had is reported, with its name today", async () => {
  const repo = afterMoves(
    "See `src/old.py:12`.\nOr src/old.py.\n\n```sh\n./tools/pack.sh --all\n```\n\nAll of `tools/`.\n",
  );
  expect(await repo.faults()).toEqual([
    "README.md:1 PATH_GONE src/old.py no longer exists; it is now src/new.py",
    "README.md:2 PATH_GONE src/old.py no longer exists; it is now src/new.py",
    "README.md:5 PATH_GONE tools/pack.sh no longer exists; correct the text",
    "README.md:8 PATH_GONE tools no longer exists; correct the text",
  ]);
});

test("nothing is guessed", async () => {
  const lines = [
    "`src/never.py`, `and/or`, `application/json`, `notes.txt`, `missing_name()`, `npm run nothing`",
    "`dist/a.js`, https://example.com/src/old.py, `other/src/old.py`, `src/old.py*`, [`src/old.py`](https://example.com)",
    "`src/old.py` was renamed in 2.0.",
    "Create `tools/pack.sh` in your project.",
    "## Changelog",
    "Mend `src/old.py`.",
  ];
  expect(await afterMoves(lines.join("\n\n")).faults()).toEqual([]);
});

test("with a base, an old mention passes and a new one does not", async () => {
  const repo = afterMoves("See `src/old.py`.\n").write({
    "README.md": "Now.\n\nSee `src/old.py`.\n\nRun `tools/pack.sh`.\n",
  });
  expect(await repo.faults("main")).toEqual(["README.md:5 PATH_GONE tools/pack.sh no longer exists; correct the text"]);
});
