import { example, modelServer, repository, submitReview } from "@jig/testing";
import { expect, test } from "vitest";

const SLICE = "docs/specs/001-export/slice-01-header.md";

/** What a user does where `next:` asks for more than a command. */
const EDITS = {
  "acceptance criteria": (repo) =>
    repo.write({ [SLICE]: repo.read(SLICE).replace(/^1\. .*/m, "1. It has a header.\n\nCHECK: grep -q total a.csv") }),
  "make the change": (repo) => repo.write({ "a.csv": "name,total\n" }),
  "Deviation log": (repo) =>
    repo.write({
      [SLICE]: `${repo.read(SLICE)}\n### Deviation log\n\nNone.\n\n### Reconciliation sweep\n\nNo docs.\n`,
    }),
};

test("following each `next:` takes a new spec to DONE in at most eight commands", async () => {
  const repo = repository({ "a.csv": "" });
  await repo.run("jig", ["init"]);
  repo.commit("set jig up");
  repo.git("switch", "--quiet", "--create", "export");
  const { env } = await modelServer(() => submitReview());

  const typed = [];
  let command = "workflow new export --slice header";
  while (command !== undefined && typed.push(command) <= 8) {
    const { code, stdout, stderr } = await repo.shell(command, { env });
    expect(code, `${command}\n${stdout}${stderr}`).toBe(0);
    const [, next = ""] = /^next: (.*)\n$(?![^])/m.exec(stdout) ?? [];
    for (const [words, edit] of Object.entries(EDITS)) if (next.includes(words)) edit(repo);
    command = (/^((?:review|workflow) .*)/.exec(next) ?? /run `([^`]*)`/.exec(next))?.[1];
  }

  expect(typed.map((line) => line.replace(/ docs\S+| 001-01/g, ""))).toEqual([
    "workflow new export --slice header",
    "workflow transition IN_PROGRESS",
    "review all",
    "workflow transition REVIEWED",
    "review all",
    "workflow transition RECONCILED",
    "workflow transition DONE",
    "workflow status-board",
  ]);
  expect(repo.read(SLICE)).toContain("status: DONE");
  expect((await repo.run("workflow", ["verify", "--base", "main"])).code).toBe(0);
});

test("with no model, the step after REVIEWED is one that a person can take", async () => {
  const repo = example().mend().write({ "../note.md": "The logs match the change.\n" });
  await repo.run("review", ["all"]);
  const { stdout } = await repo.run("workflow", ["transition", "REVIEWED"]);
  const [, command] = /^next: have a person .*? run `([^`]*)`/m.exec(stdout);
  const recorded = await repo.shell(command.replace("FILE", "../note.md"));
  expect([recorded.code, recorded.stdout]).toEqual([
    0,
    expect.stringMatching(/\nnext: workflow transition .* RECONCILED\n$/),
  ]);
});
