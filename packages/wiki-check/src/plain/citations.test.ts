import { repository } from "@jig/testing";
import { expect, test } from "vitest";

const README = `# Pot

It simply works.[^aside] A pot holds 20 cups.[^cups] Nothing else cites.

[^aside]: \`Node.js\` — a runtime, and \`owner/repo\` has more.
[^cups]: \`src/pot.py\` — \`capacity()\` returns it.
`;
const code = (cups: number) => `def capacity():\n    return ${cups}\n`;
const RECORD = ".jig/FINGERPRINTS.json";

function citingProject() {
  const repo = repository({ "README.md": README, "src/pot.py": code(20), "docs/a.md": "# A\n" });
  const audit = (...args: string[]) => repo.run("wiki", ["audit", "--plain", ...args]);
  const check = async (...args: string[]) => {
    const { json } = await repo.run("wiki", ["check", "--plain", ".", "--json", ...args]);
    return json.findings.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`);
  };
  return Object.assign(repo, { audit, check });
}

async function auditedProject() {
  const repo = citingProject();
  expect((await repo.audit("README.md")).code).toBe(0);
  repo.commit();
  return repo;
}

test("a cited sentence is watched from its audit on, and no other needs a citation", async () => {
  const repo = citingProject();
  expect(await repo.check()).toEqual(["README.md:3 warning PAGE_UNAUDITED"]);
  expect((await repo.audit(".", "--json")).json.audited).toEqual(["README.md"]);
  expect(repo.git("status", "--porcelain", "-uall")).toBe(`?? ${RECORD}`);
  expect(await repo.write({ "src/pot.py": `# Cups.\n${code(20)}` }).check()).toEqual([]);

  const changed = await repo.write({ "src/pot.py": code(500) }).run("wiki", ["check", "--plain", "README.md"]);
  expect([changed.code, changed.stderr]).toEqual([
    1,
    expect.stringMatching(/:3: error CITED_CODE_CHANGED .*`wiki audit --plain README.md`/),
  ]);
  await repo.write({ "README.md": README.replace("20", "500") }).audit("README.md", "--reason", "A larger pot.");
  expect(await repo.check()).toEqual([]);
  expect(repo.read(RECORD)).toContain("A larger pot.");
});

test("a rewritten sentence is an error, and a renamed doc keeps its audit", async () => {
  const repo = await auditedProject();
  expect(await repo.write({ "README.md": README.replace("20", "500") }).check()).toEqual([
    "README.md:3 error SENTENCE_UNAUDITED",
  ]);
  repo.write({ "docs/pot.md": README, "src/pot.py": code(5) }).remove("README.md");
  expect(await repo.check("--base", "main")).toEqual(["docs/pot.md:3 error CITED_CODE_CHANGED"]);
  await repo.audit("docs");
  expect(Object.keys(JSON.parse(repo.read(RECORD)).pages)).toEqual(["docs/pot.md"]);
});

test("with a base, drift that was there passes, and a lost record does not", async () => {
  const repo = await auditedProject();
  repo.write({ "src/pot.py": code(5) }).commit();
  expect(await repo.write({ "README.md": `Top.\n\n${README}` }).check("--base", "main")).toEqual([]);
  repo.remove(RECORD);
  expect(await repo.check("--base", "main")).toEqual(["README.md:5 error PAGE_UNAUDITED"]);
});

test("a cited file that is gone is reported once", async () => {
  const repo = await auditedProject();
  repo.git("mv", "src/pot.py", "src/pan.py");
  expect(await repo.check("--base", "main")).toEqual(["README.md:6 error CITED_PATH_MISSING"]);
});

test("an audit records nothing for a citation that does not resolve, or for docs that have none", async () => {
  const repo = citingProject().write({ "src/pot.py": "" });
  expect(await repo.audit("README.md")).toMatchObject({ code: 1, stderr: expect.stringContaining("`capacity()`") });
  expect(await repo.audit("docs")).toMatchObject({ code: 1, stderr: expect.stringContaining("nothing to audit") });
  expect(repo.exists(RECORD)).toBe(false);
});

test("a damaged record gets no verdict", async () => {
  const repo = citingProject().write({ [RECORD]: "{" });
  expect(await repo.run("wiki", ["check", "--plain", "."])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${RECORD} is damaged`),
  });
});

test("an audited footnote stays watched when a word comes before its path", async () => {
  const repo = await auditedProject();
  repo.write({ "README.md": README.replace("[^cups]: ", "[^cups]: See "), "src/pot.py": code(500) });
  expect(await repo.check()).toEqual(["README.md:3 error CITED_CODE_CHANGED"]);
});

test("code that had drifted at the base counts when it changes again", async () => {
  const repo = await auditedProject();
  repo.write({ "src/pot.py": code(21) }).commit();
  expect(await repo.write({ "src/pot.py": `# Cups.\n${code(21)}` }).check("--base", "HEAD")).toEqual([]);
  expect(await repo.write({ "src/pot.py": code(500) }).check("--base", "HEAD")).toEqual([
    "README.md:3 error CITED_CODE_CHANGED",
  ]);
});
