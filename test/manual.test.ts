import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { example, ROOT } from "@jig/testing";
import { slug } from "github-slugger";
import { describe, expect, test } from "vitest";

const within = (folder, name = "") => readdirSync(join(ROOT, folder)).map((entry) => join(folder, entry, name));
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "bench/README.md",
  "eval/README.md",
  ...within("docs"),
  ...within("docs/guides"),
  ...within("docs/reference"),
  ...within("docs/decisions"),
  ...within("skills", "SKILL.md"),
  ...within("packages", "README.md"),
].filter((file) => file.endsWith(".md"));

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const commandsOf = (file) =>
  [...read(file).matchAll(/^ *```sh\n([^]*?)^ *```/gm)].flatMap(([, block]) =>
    block
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  );

/** The project that the manual's commands speak of: the example, mended on a branch, with a report and a wiki. */
async function sample(startsItsOwnWiki) {
  const repo = example();
  repo.git("checkout", "--quiet", "-b", "topic");
  repo.mend().write({ "entry.md": "CHECK: node --test\n" });
  if (!repo.exists("../reply.md")) repo.write({ "../reply.md": "VERDICT: pass\n\nREASONING:\nA test's reply.\n" });
  if (!startsItsOwnWiki) cpSync(await (sharedWiki ??= writeWiki()), repo.path("docs/wiki"), { recursive: true });
  return repo;
}

let sharedWiki;

async function writeWiki() {
  const repo = example().mend();
  await repo.run("wiki", ["init"]);
  await addPage(repo);
  return repo.path("docs/wiki");
}

/** The page that the skill shows must itself pass. */
async function addPage(repo) {
  const page = /```markdown\n([^]*?)```/.exec(read("skills/wiki-check/SKILL.md"))[1];
  repo.write({ "docs/wiki/pages/invoices.md": page }).edit("docs/wiki/wiki.toml", '"index"', '"index", "invoices"');
  const { code, stderr } = await repo.shell("wiki audit invoices && wiki check");
  expect(code, stderr).toBe(0);
}

describe.concurrent.each(PAGES)("%s", (file) => {
  const commands = commandsOf(file);

  if (commands.length > 0) {
    test("each command that it shows reaches a verdict", async () => {
      const repo = await sample(commands.includes("wiki init"));
      for (const command of commands) {
        const { code, stderr } = await repo.shell(command);
        expect([0, 1], `${command}\n${stderr}`).toContain(code);
        expect(stderr, command).not.toContain("could not grade");
        if (command === "wiki init") await addPage(repo);
      }
    });
  }

  test("its links lead somewhere", () => {
    const prose = read(file)
      .replace(/^ *```[^]*?^ *```/gm, "")
      .replace(/`[^`\n]*`/g, "code");
    const dead = [...prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, fragment]) => {
      const target = path === "" ? file : join(dirname(file), path);
      if (!existsSync(join(ROOT, target))) return true;
      return fragment && ![...read(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => slug(heading) === fragment);
    });
    expect(dead.map(([link]) => link)).toEqual([]);
  });
});
