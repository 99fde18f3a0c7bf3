import { repository, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { review } from "../index.ts";
import { invoices, isSecondLook, outsideData, useModel } from "../review.fixture.ts";
import { FOOTNOTES, LIMITS, PAGES, wikiFiles } from "./wiki.fixture.ts";

async function audited(made: ReturnType<typeof repository>) {
  const { code, stderr } = await made.shell("wiki sync --no-skill && wiki build && wiki audit --all");
  expect(code, stderr).toBe(0);
  made.commit();
  return made;
}

const listed = ({ text }: { text: string }) => [...text.matchAll(/^docs\/\S+ (\(.*)$/gm)].map(([, entry]) => entry);
const many = (count: number) => Array.from({ length: count }, (_, index) => `Job ${index} pauses.[^p]`).join("\n");

test("a contradicted sentence blocks a slice that asks for the pass, until it is mended", async () => {
  const made = invoices(wikiFiles("It pauses 5 seconds.[^p]\nIt retries four times.[^r]"), { flags: ["wiki_review"] });
  made.write({ ".jig/config.yaml": "gate:\n  passes: []\n" });
  await audited(made);
  const blocker = { tag: "blocker", file: `${PAGES}/limits.md`, line: 6, quote: "four times", text: "It is three." };
  const model = await useModel((request) =>
    submitReview(isSecondLook(request) || !request.text.includes("(audited): It retries four") ? [] : [blocker]),
  );
  const pipe = () => made.shell("wiki check --format summary | review wiki --summary-file -");
  const blocked = await pipe();
  expect(blocked).toMatchObject({ code: 1, stdout: expect.stringContaining("judged 2 of 2 sentences") });
  expect(await made.evidence("wiki")).toMatchObject({ verdict: "needs-changes", coverage: "judged 2 of 2 sentences" });
  expect(model.requests[0]?.text).toMatch(
    /label="src\/limits.js:1-3">\n1\texport function retries\(\) \{\n2\t {2}return 3;/,
  );
  expect(model.requests[0]?.text).not.toContain("UNCITED = 9");
  expect(outsideData(model.requests[0]!.text)).not.toContain("four times");
  expect(await made.run("workflow", ["transition", "REVIEWED"])).toMatchObject({ code: 1 });

  made.write({ [`${PAGES}/limits.md`]: made.read(`${PAGES}/limits.md`).replace("four", "three") });
  await audited(made);
  expect(await pipe()).toMatchObject({ code: 0 });
  expect(await made.run("workflow", ["transition", "REVIEWED"])).toMatchObject({ code: 0 });
});

test.each([
  ["since the audit", (made) => made.commit()],
  ["since the base, though audited again", (made) => made.shell("wiki build && wiki audit --all")],
])("sentences whose code or text changed %s come first", async (_, afterwards) => {
  const made = await audited(repository(wikiFiles(`${many(2)}\nIt retries.[^r]`)));
  made.write({
    "src/limits.js": LIMITS.replace("3", "4"),
    [`${PAGES}/limits.md`]: made.read(`${PAGES}/limits.md`).replace("Job 1 pauses", "Job 1 waits"),
  });
  await afterwards(made);
  const model = await useModel([submitReview()]);
  await review({ cwd: made.root, pass: "wiki" });
  expect(listed(model.requests[0]!)).toEqual([
    "(its code changed): It retries.",
    "(its text changed): Job 1 waits.",
    expect.stringContaining("Job 0 pauses."),
  ]);
});

test.each([
  ["an untouched wiki gets one call", {}, 1, "judged 100 of 320 sentences", false],
  [
    "a change earns more, up to a limit",
    { "src/limits.js": LIMITS.replace("5", "6") },
    3,
    "judged 300 of 320 sentences",
    true,
  ],
])("%s", async (_, change, calls, coverage, warns) => {
  const made = repository(wikiFiles(many(320))).write(change);
  const model = await useModel([submitReview()]);
  const report = await review({ cwd: made.root, pass: "wiki" });
  expect(model.requests).toHaveLength(calls);
  expect(report.coverage).toBe(coverage);
  expect(report.notices.join().includes("touched by the change: 20 sentences")).toBe(warns);
});

test("secret and ignored files reach no prompt, and their sentences are not counted as judged", async () => {
  const footnotes = `${FOOTNOTES}[^e]: \`.env\` — it\n[^v]: \`vendor/a.js\` — it\n`;
  const made = repository({
    ...wikiFiles("It retries.[^r][^e] It has a key.[^e] It is bought.[^v]", footnotes),
    ".env": "PASSWORD=made-up-password\n",
    ".gitignore": "vendor/\n",
    "vendor/a.js": "bought();\n",
  });
  const model = await useModel([submitReview()]);
  expect((await review({ cwd: made.root, pass: "wiki" })).coverage).toBe("judged 1 of 3 sentences");
  expect(model.requests[0]?.text).not.toMatch(/made-up-password|bought\(\)/);
});

test.each([
  ["NO_WIKI", { "a.js": "" }],
  ["BAD_WIKI", { ...wikiFiles(""), [`${PAGES}/limits.md`]: "No front matter." }],
  ["NOTHING_TO_REVIEW", wikiFiles("It retries. {missing}")],
])("%s is no verdict", async (code, files) => {
  const model = await useModel([submitReview()]);
  await expect(review({ cwd: repository(files).root, pass: "wiki" })).rejects.toMatchObject({ code });
  expect(model.requests).toEqual([]);
});

test("the rules reviewer judges the summary, and says that it read no sentence", async () => {
  const made = await audited(repository(wikiFiles("It retries.[^r]")));
  const pipe = () => made.shell("wiki check --format summary | review wiki --summary-file - --reviewer rules --json");
  expect((await pipe()).json).toMatchObject({ verdict: "pass", reasoning: expect.stringContaining("No sentence was") });
  made.write({ "src/limits.js": LIMITS.replace("3", "4") });
  expect((await pipe()).json).toMatchObject({
    verdict: "needs-changes",
    findings: [{ file: `${PAGES}/limits.md`, line: 5 }],
  });
  made.write({ [`${PAGES}/limits.md`]: "No front matter." });
  expect((await pipe()).json).toMatchObject({ verdict: "needs-changes" });
});
