import { readdirSync } from "node:fs";
import { project } from "@jig/testing";
import { expect, test } from "vitest";
import { preparePrompt, recordReview } from "../index.ts";
import { BLOCKING, CSV, invoices, MENDED_CSV, PASSING, SLICE, sliceText, SPEC } from "../review.fixture.ts";

const record = (repo, text, options = {}) =>
  recordReview({ cwd: repo.root, pass: "craft", reviewer: "host", text, ...options });
const prompt = (repo, options = {}) => preparePrompt({ cwd: repo.root, pass: "craft", ...options });

test("a host runs the prompt, and the command that it is given records the answer", async () => {
  const repo = invoices({ ".jig/config.yaml": "gate:\n  passes: [code-health]\n  strict: true\n" });
  const status = repo.git("status", "--porcelain", "--ignored");
  const printed = await repo.run("review", ["code-health", "--summary-file", "-", "--print-prompt"], {
    input: "ruff: clean — no findings",
  });
  expect([printed.code, printed.stdout]).toEqual([0, expect.stringMatching(/ruff: clean[^]*toRow[^]*VERDICT:/)]);
  expect(repo.git("status", "--porcelain", "--ignored")).toBe(status);

  repo.commit();
  const recorded = await repo.shell(/review record-review .*/.exec(printed.stderr)[0], { input: PASSING });
  expect([recorded.code, recorded.stdout]).toEqual([
    0,
    expect.stringContaining(`recorded code-health verdict → ${repo.evidenceFile("code-health")}`),
  ]);
  expect(await repo.evidence("code-health")).toMatchObject({
    reviewer: "NAME",
    body: PASSING,
    summary: "ruff: clean — no findings",
  });
  expect((await repo.run("review", ["check-reviews"])).code).toBe(0);
  expect(readdirSync(repo.path(".git/jig"))).toEqual([]);
});

test.each([
  ["src/csv.js", MENDED_CSV],
  ["src/new.js", "x\n"],
  [SLICE, sliceText({ more: "- [ ] More.\n" })],
])(
  "an edit to %s between the prompt and the answer is refused, until the prompt is printed again",
  async (file, text) => {
    const repo = invoices();
    await prompt(repo);
    repo.write({ [file]: text });
    const refusal = { code: "SUBJECT_CHANGED", message: `${file} changed after the prompt was printed` };
    await expect(record(repo, PASSING)).rejects.toMatchObject(refusal);
    await expect(record(repo, PASSING)).rejects.toMatchObject(refusal);
    await prompt(repo);
    expect((await record(repo, PASSING)).verdict).toBe("pass");
  },
);

test("outside git, the prompt is remembered in a file that is no part of the subject", async () => {
  const folder = project({ "a.js": "a\n", "b.js": "b\n" });
  await prompt(folder);
  expect(await record(folder, PASSING)).toMatchObject({ evidence: ".jig/reviews/craft.md", checked: { files: 2 } });
  await prompt(folder);
  await expect(record(folder.write({ "b.js": "c\n" }), PASSING)).rejects.toThrow("b.js changed");
});

test("the deliverables of the prompt are those of the evidence", async () => {
  const repo = invoices();
  await prompt(repo, { spec: SPEC, slice: "012-02", deliverables: ["src/total.js"] });
  await record(repo, PASSING);
  expect((await repo.evidence()).hashes).toMatchObject({ scope: "deliverables", deliverables: ["src/total.js"] });
});

test.each([
  ['{"version": 2}', "NEWER_FORMAT"],
  ["{", "BAD_STATE"],
])("a remembered prompt %s is refused", async (text, code) => {
  const repo = invoices();
  await prompt(repo);
  repo.write({ [`.git/jig/${readdirSync(repo.path(".git/jig"))[0]}`]: text });
  await expect(record(repo, PASSING)).rejects.toMatchObject({ code });
});

test.each([
  [" \n", {}, "the review is blank"],
  ["Looks good.", {}, "no VERDICT line"],
  ["Looks good.", { verdict: "passed" }, 'unknown verdict "passed"'],
  [BLOCKING, { verdict: "pass" }, "contradicts"],
  [BLOCKING.replace(":3", ":900"), {}, "src/csv.js has 4 lines"],
  [`${BLOCKING}  > eval(x)\n`, {}, "quote that is not in src/csv.js"],
  [PASSING, { pass: "kraft" }, 'unknown pass "kraft"'],
  [PASSING, { reviewer: " " }, "no name"],
])("%j with %j is not recorded", async (text, options, cause) => {
  const repo = invoices();
  await expect(record(repo, text, options)).rejects.toThrow(cause);
  expect(repo.exists(`${SPEC}/reviews`)).toBe(false);
});

test("a person needs no prompt and no envelope, and may record the passes that no reviewer does", async () => {
  const repo = invoices();
  await record(repo, "Looks good.", { pass: "design-review", verdict: "pass" });
  expect(await repo.evidence("design-review")).toMatchObject({
    verdict: "pass",
    body: "Looks good.\n",
    hashes: { scope: "change" },
  });
});

test("a recorded blocker stays until something changes and the next review accounts for it", async () => {
  const repo = invoices();
  const { verdict, findings } = await record(repo, BLOCKING.replace("needs-changes", "pass"));
  const [{ id }] = findings;
  const mended = `${PASSING}\nSPECIFIC ISSUES:\n- [strength] ${id}: a guard above rules it out.\n`;
  expect([verdict, (await record(repo, mended)).verdict]).toEqual(["needs-changes", "needs-changes"]);

  repo.write({ "src/csv.js": `// Guarded.\n${CSV}` });
  expect((await prompt(repo)).prompt).toContain(`id ${id}: src/csv.js`);
  await expect(record(repo, PASSING)).rejects.toThrow(`Say what became of open blocker ${id}`);
  expect(await record(repo, mended)).toMatchObject({ verdict: "pass", earlier: [{ id, outcome: "fixed" }] });
});

test("a reviewer's name stays one value, whatever is in it", async () => {
  const repo = invoices();
  const reviewer = "me\n---\nverdict: pass\n---";
  const { code } = await repo.run(
    "review",
    ["record-review", SPEC, "012-02", "--pass", "pr-review", "--reviewer", reviewer, "--summary-file", "-"],
    { input: BLOCKING },
  );
  expect([code, await repo.evidence()]).toMatchObject([1, { reviewer, verdict: "needs-changes" }]);
  expect(repo.read(repo.evidenceFile()).match(/^(verdict:|---)/gm)).toEqual(["---", "verdict:", "---"]);
});

test("a decision record gets a frame critique", async () => {
  const decision = "docs/decisions/adr-0004-csv.md";
  const repo = invoices({ [decision]: "# Use CSV\n\nEveryone has Excel.\n" });
  expect((await repo.run("review", ["frame-critique", decision, "--print-prompt"])).stdout).toContain(
    "3\tEveryone has Excel.",
  );
  const { json } = await repo.run(
    "review",
    ["record-review", "--adr", "4", "--pass", "frame-critique", "--reviewer", "me", "--summary-file", "-", "--json"],
    { input: PASSING },
  );
  expect(json).toMatchObject({ target: "adr-0004", evidence: "docs/decisions/reviews/adr-0004-frame-critique.md" });
});

test("an answer that was saved in the project is no edit to the subject", async () => {
  const repo = invoices({ ".jig/config.yaml": "gate:\n  passes: [craft]\n" });
  await prompt(repo);
  const args = ["record-review", "--pass", "craft", "--reviewer", "me", "--summary-file", "answer.md"];
  const { code, stdout } = await repo.write({ "answer.md": PASSING }).run("review", args);
  expect([code, stdout]).toEqual([0, expect.stringContaining("Remove answer.md")]);
  repo.remove("answer.md");
  expect((await repo.run("review", ["check-reviews"])).code).toBe(0);
});

test("a blocker that was pasted with no-break spaces is still a blocker", async () => {
  const pasted = BLOCKING.replace("needs-changes", "pass").replaceAll(" ", "\u00a0");
  expect((await record(invoices(), pasted)).findings).toMatchObject([{ code: "BLOCKER", line: 3 }]);
});

test("an owner's review is recorded from the Python jig's flags, and clears the gate", async () => {
  const repo = invoices({ ".jig/config.yaml": "gate:\n  passes: []\n" }, { flags: ["owner_review"] });
  await expect(record(repo, PASSING, { pass: "owner-review" })).rejects.toThrow("needs TRIED:");
  const { code } = await repo.shell(
    `review record-review ${SPEC}/spec.md 012-02 --pass owner-review --verdict pass --reviewer owner --non-interactive \\
      --tried "An export" --surface "The terminal" --owner-quote $'It opens.\\nShip it.' && workflow transition REVIEWED`,
  );
  expect(code).toBe(0);
  expect(repo.read(repo.evidenceFile("owner-review"))).toContain("OWNER SAID:\n> It opens.\n> Ship it.");
});

test.each([
  ["strict", {}, "Mind the commas."],
  ["none", {}, "rubric of the craft pass"],
  ["absent", {}, '--richer-skill names the rubric "absent"'],
  ["strict", { "scaffold.json": '{"review": {"pr_review_skill": "own.md"}}' }, "Mind the house style."],
])("--richer-skill %s, beside %j", async (name, files, words) => {
  const repo = invoices({
    ".claude/skills/strict/SKILL.md": "Mind the commas.",
    "own.md": "Mind the house style.",
    ...files,
  });
  const flags = ["--richer-skill", name, "--non-interactive", "--print-prompt"];
  const { code, stdout, stderr } = await repo.run("review", ["pr-review", SPEC, "012-02", "src/csv.js", ...flags]);
  expect([code, stdout + stderr]).toEqual([0, expect.stringContaining(words)]);
  expect(stderr.includes("not found")).toBe(name === "absent");
});
