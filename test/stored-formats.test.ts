// What users stored with release 0.1.0 still opens. Each expected value here is what 0.1.0 itself gives.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { exec, project, ROOT } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";

const FIXTURES = join(ROOT, "test/fixtures/0.1.0");
const SLICE = "docs/specs/012-invoices/slice-02-csv-export.md";
const REVIEWS = "docs/specs/012-invoices/reviews";
const DECISION = "docs/decisions/adr-0004-csv.md";

const IDS = { quoted: "dcfe28f7", noFile: "fcaee5d0", nit: "a0097431", decision: "0d3bef07" };
/** Two errors on lines that read the same. */
const LINT_IDS = ["20fab392", "9c62e477"];
const ALL_BLOCKERS = [IDS.quoted, IDS.noFile, ...LINT_IDS].sort();
const ALL_FRESH = { compliance: "fresh", craft: "fresh", arch: "fresh", "code-health": "fresh" };

function folder() {
  const made = project();
  return Object.assign(made, {
    add: (fixture) => cpSync(join(FIXTURES, fixture), made.root, { recursive: true }),
    /** Git ignores these settings, so they are no part of the change. */
    configure: (text) => made.write({ ".jig/config.yaml": text, ".jig/.gitignore": "*\n" }),
    edit(file, from, to) {
      expect(made.read(file)).toContain(from);
      made.write({ [file]: made.read(file).replace(from, to) });
    },
  });
}

/** The history that 0.1.0 reviewed, with its last commit on `branch`, and these fixtures laid over it. */
async function reviewed(branch, ...fixtures) {
  const repo = folder().write({ ".gitignore": "node_modules\n" });
  repo.link("node_modules/.bin/eslint", join(ROOT, "node_modules/.bin/eslint"));
  const commit = async (step) => {
    repo.add(`history/${step}`);
    const env = { GIT_AUTHOR_DATE: "2026-01-01T00:00:00Z", GIT_COMMITTER_DATE: "2026-01-01T00:00:00Z" };
    await repo.shell(`git add --all && git commit --message ${step}`, { env });
  };
  repo.git("init", "--initial-branch=main", "--object-format=sha1");
  await commit("1-plan");
  await commit("2-start");
  repo.git("checkout", "-B", branch);
  repo.write({ "src/café.js": "\uFEFFexport const a = 1;\r\n" }).remove("src/old.js");
  await commit("3-work");
  expect(repo.git("rev-parse", "HEAD^")).toBe("7f782115e44e46fcea7299f3df6dc1656947e208");
  fixtures.forEach(repo.add);
  return repo;
}

const withCode = ({ findings }, wanted) => findings.filter(({ code }) => code === wanted);
const idsOf = (report, code) => withCode(report, code).map(({ id }) => id);

/** The state of each pass, and the ids of the blockers that stand and of those that are waived. */
async function gate(repo) {
  const { code, json, stderr } = await repo.run("review", ["check-reviews", "--json"]);
  expect(json.ungraded, stderr).toEqual([]);
  const named = (kind) => withCode(json, kind).map(({ message }) => /\b[\da-f]{8}\b/.exec(message)[0]);
  const passes = Object.fromEntries(json.passes.map(({ pass, state }) => [pass, state]));
  return { code, passes, blockers: named("BLOCKER").sort(), waived: named("WAIVED").sort() };
}

/** Reviews again, with a reviewer that always gives this finding. */
async function reviewAgain(repo, args, finding) {
  const answer = project({ "answer.md": `VERDICT: needs-changes\nREASONING: Read.\nSPECIFIC ISSUES:\n${finding}\n` });
  const reviewer = ["--reviewer-command", `cat >/dev/null; cat '${answer.path("answer.md")}'`, "--no-second-look"];
  return (await repo.run("review", [...args, ...reviewer, "--json"])).json;
}

describe("evidence from a branch", () => {
  test("passes and blocks as it did, under the same ids", async () => {
    expect(await gate(await reviewed("work", "on-branch"))).toEqual({
      code: 1,
      passes: { ...ALL_FRESH, craft: "blocked", "code-health": "blocked" },
      blockers: ALL_BLOCKERS,
      waived: [],
    });
  });

  test("takes a slice through the gate and through verify with its waivers, and its nits are logged", async () => {
    const repo = await reviewed("work", "on-branch", "waivers");
    expect(await gate(repo)).toEqual({ code: 0, passes: ALL_FRESH, blockers: [], waived: ALL_BLOCKERS });
    const { json } = await repo.run("workflow", ["transition", "REVIEWED", "--json"]);
    expect(json).toMatchObject({ status: "clean", moved: true });
    expect(repo.read(SLICE)).toContain("A row may have no total.");
    repo.commit();
    const verified = await repo.run("workflow", ["verify", "--base", "main", "--json"]);
    expect([verified.code, withCode(verified.json, "WAIVED").length]).toEqual([0, 4]);
  });

  test.each([
    ["src/csv.js", "String(value)", "`${value}`", "stale"],
    ["src/total.js", "sum + row.total", "sum - row.total", "fresh"],
    [SLICE, "is quoted", "is refused", "stale"],
  ])("goes stale on an edit to %s, and with deliverables only on one of those", async (file, from, to, arch) => {
    const repo = await reviewed("work", "on-branch", "waivers");
    repo.edit(file, from, to);
    const { code, passes } = await gate(repo);
    expect([code, passes]).toEqual([1, { compliance: "stale", craft: "stale", arch, "code-health": "stale" }]);
  });

  test("of a decision hands its blocker on to the next review", async () => {
    const repo = await reviewed("work", "on-branch");
    const report = await reviewAgain(repo, ["frame-critique", DECISION], `- [blocker] ${IDS.decision}: It stands.`);
    expect(report).toMatchObject({ verdict: "needs-changes", earlier: [{ id: IDS.decision, outcome: "open" }] });
    expect(withCode(report, "BLOCKER")).toMatchObject([{ id: IDS.decision, file: DECISION, line: 7 }]);
  });
});

test("evidence from the default branch is fresh, until a file that the slice committed is edited", async () => {
  const repo = await reviewed("main", "on-main");
  const others = { arch: "missing", "code-health": "missing" };
  expect((await gate(repo)).passes).toEqual({ compliance: "fresh", craft: "fresh", ...others });
  repo.edit("src/café.js", "1", "2");
  repo.commit();
  expect((await gate(repo)).passes).toEqual({ compliance: "stale", craft: "stale", ...others });
});

describe("waivers", () => {
  const RULES = "code-health check --base main | review code-health --summary-file - --force --json";

  test.each([
    ["beside the old evidence", RULES, false],
    ["with no old evidence", RULES, true],
    ["in review all", "review all --json", true],
  ])("hold when the rules review runs again %s", async (_, command, isRemoved) => {
    const repo = await reviewed("work", "on-branch", "waivers");
    if (isRemoved) repo.remove(`${REVIEWS}/slice-02-code-health.md`);
    repo.configure("code_health: { advisory: false }\n");
    const { json } = await repo.shell(command);
    const ids = withCode(json, "BLOCKER").flatMap(({ pass, id }) => (pass === "code-health" ? [id] : []));
    expect(ids).toEqual(LINT_IDS);
    expect(await gate(repo)).toEqual({ code: 0, passes: ALL_FRESH, blockers: [], waived: ALL_BLOCKERS });
  });

  const FINDINGS = `- [blocker] src/csv.js:3 — In other words.\n  > return fields.map(cell).join(",");
- [blocker] No test covers the export.
- [nit] src/total.js:1 — In other words.\n  > sum + row.total`;

  test("hold when a new review finds the same, and one with no file ends on any edit", async () => {
    const repo = await reviewed("work", "on-branch", "waivers");
    const reviewAfresh = () => {
      repo.remove(`${REVIEWS}/slice-02-craft.md`);
      return reviewAgain(repo, ["craft"], FINDINGS);
    };
    const report = await reviewAfresh();
    expect(idsOf(report, "BLOCKER").sort()).toEqual([IDS.quoted, IDS.noFile]);
    expect(idsOf(report, "NIT")).toEqual([IDS.nit]);
    expect(await gate(repo)).toMatchObject({ code: 0, waived: ALL_BLOCKERS });

    repo.edit("src/csv.js", "String(value)", "`${value}`");
    await reviewAfresh();
    expect(await gate(repo)).toMatchObject({ blockers: [IDS.noFile], waived: [...LINT_IDS, IDS.quoted] });

    repo.edit("src/csv.js", 'join(",");', 'join(","); // Commas stay.');
    await reviewAfresh();
    expect(await gate(repo)).toMatchObject({ blockers: [IDS.quoted, IDS.noFile], waived: LINT_IDS });
  });
});

describe("settings", () => {
  const settingsFile = (name) => readFileSync(join(FIXTURES, "settings", name), "utf8");

  /** Of the evidence that clears with no settings, the reasons why these refuse it. */
  async function refusals(name) {
    const repo = await reviewed("work", "on-branch", "waivers");
    repo.configure(settingsFile(name));
    const { json } = await repo.run("review", ["check-reviews", "--json"]);
    const errors = json.findings.filter(({ severity }) => severity === "error");
    return { passes: json.passes.map(({ pass }) => pass).sort(), codes: errors.map(({ code }) => code).sort() };
  }

  test("from jig init make the gate strict", async () => {
    expect(await refusals("init.yaml")).toEqual({
      passes: ["arch", "code-health", "compliance", "craft"],
      codes: ["OUTSIDE_DELIVERABLES"],
    });
  });

  test("with every key choose the passes, and demand a model", async () => {
    expect(await refusals("every-key.yaml")).toEqual({
      passes: ["arch", "code-health", "craft"],
      codes: ["NO_MODEL", "OUTSIDE_DELIVERABLES"],
    });
  });

  test("with every key keep each value", async () => {
    const script = `const { parseSettings } = await import("jig/core");
      console.log(JSON.stringify(await parseSettings(process.argv[1])));`;
    const text = settingsFile("every-key.yaml");
    const { json, stderr } = await exec("node", ["--input-type=module", "-e", script, text], { cwd: ROOT });
    expect(json, stderr).toMatchObject(parse(text));
  });
});

describe("a wiki's records", () => {
  /** For each cited file: a line that is no change to what is cited, and an edit that is one. */
  const SOURCES = {
    "src/csv.ts": ["// note", '","', '";"'],
    "src/Total.tsx": ["// note", "100", "10"],
    "src/send.js": ["// note", "3", "4"],
    "src/tax.py": ["# note", "RATE, 2", "RATE, 3"],
    "src/due.go": ["// note", "30", "31"],
    "src/fee.rs": ["// note", "5", "6"],
    "src/Ledger.java": ["// note", "500", "501"],
    "src/number.php": ["// note", "INV", "NO"],
    "src/backup.sh": ["", "czf", "cjf"],
    "src/limits.py": ["OTHER = 1", "99", "98"],
  };

  async function wiki() {
    const made = folder();
    made.add("wiki");
    // Each new minor version asks for this. It touches only the version in wiki.toml.
    expect(await made.run("wiki", ["sync", "--no-skill"])).toMatchObject({ code: 0 });
    return made;
  }

  async function check(made) {
    const { json } = await made.run("wiki", ["check", "--json"]);
    expect(json.checked).toMatchObject({ pages: 3, citations: 10 });
    expect(json.checked).not.toHaveProperty("unaudited pages");
    return json.findings.map(({ code, line }) => (code === "CITED_CODE_CHANGED" ? `${code}:${line}` : code)).sort();
  }

  test("hold, also once each file has to be parsed again", async () => {
    const made = await wiki();
    expect(await check(made)).toEqual([]);
    for (const [file, [line]] of Object.entries(SOURCES))
      made.write({ [file]: made.read(file) + (line && `${line}\n`) });
    // A picture's digest covers every byte of what it depicts.
    expect(await check(made)).toEqual(["STALE_PICTURE"]);
  });

  test("show each edit to cited code, to what a picture depicts and to a page", async () => {
    const made = await wiki();
    for (const [file, [, from, to]] of Object.entries(SOURCES)) made.edit(file, from, to);
    made.edit("docs/wiki/pages/invoices.md", "![A row]", "![One row]");
    const sentences = Object.keys(SOURCES).map((_, index) => `CITED_CODE_CHANGED:${7 + index}`);
    expect(await check(made)).toEqual([...sentences.sort(), "STALE_DATE", "STALE_PICTURE"]);
  });
});

describe("a wiki's records of constants and keys", () => {
  const RECORD = "docs/wiki/FINGERPRINTS.json";

  async function wiki() {
    const made = folder();
    made.add("wiki-values");
    await made.run("wiki", ["sync", "--no-skill"]);
    const check = async () =>
      (await made.run("wiki", ["check", "--json"])).json.findings.map(({ code, line }) => `${code}:${line}`);
    return Object.assign(made, { check });
  }

  test("hold, with audits required too, and no command but an audit of their page rewrites them", async () => {
    const made = await wiki();
    const records = () => [JSON.parse(made.read(RECORD)).pages.values, made.read("docs/wiki/pages/values.md")];
    const [before, dates] = [records(), made.read("docs/wiki/UPDATED.toml")];
    expect(await made.check()).toEqual([]);
    made.edit("docs/wiki/wiki.toml", "[tool]", "[audit]\nrequired = true\n\n[tool]");
    made.edit("src/limits.py", "OTHER = 1", "OTHER = 2");
    made.edit("src/ci.yml", "name: test", "name: tests");
    expect(await made.check()).toEqual([]);
    expect(await made.shell("wiki build && wiki fix")).toMatchObject({ code: 0 });
    expect(made.read("docs/wiki/UPDATED.toml")).toBe(dates);
    expect(await made.run("wiki", ["audit", "other"])).toMatchObject({ code: 0 });
    expect(records()).toEqual(before);
    expect((await made.run("wiki", ["audit", "values", "--json"])).json).toMatchObject({
      status: "clean",
      cleared: [],
    });
  });

  test("show each edit that they showed", async () => {
    const made = await wiki();
    made.edit("src/limits.py", "20", "21");
    made.edit("src/limits.py", "Pool(3)", "Pool(4)");
    made.edit("src/app.json", "1.0.0", "1.0.1");
    made.edit("src/app.toml", "true", "false");
    made.edit("src/ci.yml", "30", "31");
    expect(await made.check()).toEqual([6, 7, 8, 9, 10, 11].map((line) => `CITED_CODE_CHANGED:${line}`));
  });

  test("watch mutations, and keys alone, from the next audit", async () => {
    const made = await wiki();
    await made.run("wiki", ["audit", "values"]);
    made.edit("src/limits.py", "= 5", "= 6");
    made.edit("src/app.json", "1.0.0", "1.0.1");
    made.edit("src/app.toml", "true", "false");
    expect(await made.check()).toEqual(["CITED_CODE_CHANGED:7"]);
  });
});
