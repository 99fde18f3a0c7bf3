// Every command that judges a change must give the same answer about it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { exec, needs, project, repository, ROOT } from "@jig/testing";
import { expect, test } from "vitest";

const SPEC = "docs/specs/001-x";
const LOGS = "\n### Deviation log\n\nNone.\n\n### Reconciliation sweep\n\nNone.\n";
const APPROVE = ["--reviewer-command", 'cat >/dev/null; printf "VERDICT: pass\\n\\nREASONING:\\nFine.\\n"'];
const RUFF = '[tool.ruff.lint]\nselect = ["F"]\n';

const slice = (status, body = "", id = "001-01") =>
  `---\nstatus: ${status}\n---\n\n## Slice ${id} — x\n\n- [ ] It works.\n${body}${LOGS}`;

/** A branch with a slice in progress. */
async function started(config, files = {}, body = "") {
  const repo = repository({ ".jig/config.yaml": config, [`${SPEC}/slice-01-x.md`]: slice("DRAFT", body), ...files });
  repo.git("switch", "--quiet", "--create", "work");
  await repo.run("workflow", ["transition", "001-01", "IN_PROGRESS"]);
  return repo;
}

async function finished(body) {
  const repo = (await started("gate: { passes: [craft] }\n", {}, body)).write({ "a.txt": "1\n" });
  await repo.run("review", ["all", "--stage", "DONE", ...APPROVE]);
  expect((await repo.run("workflow", ["transition", "DONE"])).code).toBe(0);
  repo.commit();
  return repo;
}

const LINT_ONLY = "gate: { passes: [code-health] }\ncode_health: { advisory: false }\n";
const WORKSPACE = {
  "api/go.mod": "module api\n\ngo 1.21\n",
  "api/a.go": "package api\n",
  "ml/pyproject.toml": RUFF,
  "ml/old.py": "import os\n",
};

needs("ruff", "go").concurrent.for([
  ["x = 1\n", 0],
  ["import sys\n", 1],
])("in a workspace with no root manifest, %j is exit %i everywhere", async ([source, expected]) => {
  const repo = (await started(LINT_ONLY, WORKSPACE)).write({ "ml/new.py": source });
  repo.commit();
  const refusal = await repo.run("workflow", ["transition", "REVIEWED", "--json"], { cwd: repo.path("api") });
  const codes = [
    await repo.run("jig", ["check", "--base", "main"]),
    await exec("bash", [join(ROOT, "ci/gate.sh")], { cwd: repo.root }),
    await repo.shell(refusal.json.findings[0].fix, { cwd: repo.path("api") }),
    await repo.run("review", ["all", "--force"]),
  ].map(({ code }) => code);
  expect(codes).toEqual(Array(4).fill(expected));
});

needs("ruff")(
  "a report has the same blockers as a value and as a piped summary, so a waiver holds for both",
  async () => {
    const imports = ["os", "re", "sys", "json", "time", "math", "csv"].map((name) => `import ${name}\n`).join("");
    const repo = (await started(LINT_ONLY, { "pyproject.toml": RUFF })).write({ "a.py": imports });
    const ids = ({ json }) => json.findings.map(({ id, message }) => `${id} ${message}`);
    const piped = await repo.shell("code-health check --base main | review code-health --summary-file - --json");
    expect(piped.json.findings).toHaveLength(6);
    expect(ids(await repo.run("review", ["all", "--force", "--json"]))).toEqual(ids(piped));
  },
);

test.concurrent("after DONE and one more edit, status names what verify refuses, and review all mends it", async () => {
  const repo = (await finished()).write({ "a.txt": "2\n" });
  const { json } = await repo.run("workflow", ["verify", "--base", "main", "--json"]);
  const { stdout } = await repo.run("workflow", ["status"]);
  expect(json.findings).toHaveLength(2);
  for (const { message } of json.findings) expect(stdout).toContain(message);
  expect((await repo.run("review", ["all", ...APPROVE])).stdout).toContain("2 passes reviewed for DONE");
  expect((await repo.run("workflow", ["verify", "--base", "main"])).code).toBe(0);
});

test.concurrent(
  "a spec whose number main has taken meanwhile is refused by verify, and named by status and review all",
  async () => {
    const repo = await finished();
    repo.write({ "docs/specs/002-ours/slice-01-a.md": slice("DRAFT", "", "002-01") }).commit();
    expect((await repo.run("workflow", ["verify", "--base", "main"])).code).toBe(0);
    repo.git("switch", "--quiet", "main");
    repo.write({ "docs/specs/002-theirs/slice-01-a.md": slice("DRAFT", "", "002-01") }).commit();
    repo.git("switch", "--quiet", "work");
    const results = [
      await repo.run("workflow", ["verify", "--base", "main"]),
      await repo.run("workflow", ["status"]),
      await repo.run("review", ["all", "001-01"]),
    ];
    expect(results.map(({ code }) => code)).toEqual([1, 0, 0]);
    for (const { stdout } of results)
      expect(stdout).toContain("002-theirs and docs/specs/002-ours have the same number");
  },
);

test.concurrent("verify says that a CHECK line was only linted, in jig check too", async () => {
  const repo = await finished("\nCHECK: test -f a.txt\n");
  const say = async (command, ...args) => (await repo.run(command, [...args, "--base", "main"])).stdout;
  const note = "1 CHECK line was linted and not run";
  for (const format of ["text", "summary", "github", "sarif", "json"]) {
    expect(await say("workflow", "verify", "--format", format)).toContain(note);
  }
  expect(await say("jig", "check")).toContain(note);
  expect(await say("workflow", "verify", "--run-checks")).not.toContain("not run");
});

test.concurrent("verify at the top judges a project in a folder below, unless the base excludes it", async () => {
  const verdict = async (more) => {
    const file = `app/${SPEC}/slice-01-x.md`;
    const repo = repository({ [file]: slice("DRAFT"), ...more }).write({ [file]: slice("DONE") });
    return (await repo.run("workflow", ["verify", "--base", "HEAD", "--json"])).json.findings[0]?.file;
  };
  expect(await verdict({})).toMatch(/^app\/docs\/specs/);
  expect(await verdict({ ".jig/config.yaml": "exclude: [app/]\n" })).toBeUndefined();
});

test.concurrent(
  "under gate.strict, the template's criterion is refused and an answer to no prompt is warned of",
  async () => {
    const repo = repository({ "a.txt": "1\n", ".jig/config.yaml": "gate: { strict: true, passes: [craft] }\n" });
    await repo.run("workflow", ["new", "x"]);
    await repo.run("workflow", ["transition", "001-01", "IN_PROGRESS"]);
    const record = (place) =>
      place.run("review", ["record-review", "--pass", "craft", "--reviewer", "x", "--summary-file", "-"], {
        input: "VERDICT: pass\n",
      });
    const codesIn = async (place) =>
      (await place.run("workflow", ["transition", "REVIEWED", "--dry-run", "--json"])).json.findings.map(
        ({ code, severity }) => `${severity} ${code}`,
      );
    expect((await record(repo)).stdout).toContain("No prompt was printed");
    expect(await codesIn(repo)).toEqual(["warning NO_PROMPT", "error PLACEHOLDER"]);

    const file = `${SPEC}/slice-01-tbd.md`;
    repo.write({ [file]: repo.read(file).replace(/_Something.*/, "It works.") });
    await repo.run("review", ["craft", "--print-prompt"]);
    const copy = project();
    cpSync(repo.root, copy.root, { recursive: true });
    await record(copy);
    expect(await codesIn(copy)).toEqual([]);
  },
);

test.concurrent("what belongs to one checkout is never committed", async () => {
  const repo = await started("", { "a.txt": "1\n" });
  repo.commit();
  await repo.run("workflow", ["transition", "DRAFT"]);
  await repo.run("review", ["craft", ...APPROVE]);
  repo.commit();
  expect([repo.exists(".jig/spec-ref"), repo.exists(".jig/reviews/craft.md")]).toEqual([true, true]);
  expect(repo.git("ls-files", ".jig")).toBe(".jig/config.yaml");
});

test.concurrent("a re-review shows a file whose patch a merge altered, though its content is the same", async () => {
  const lines = Array.from({ length: 20 }, (_, i) => `line ${i}\n`).join("");
  const repo = (await started("", { "a.txt": lines })).write({ "a.txt": `mine\n${lines}`, "b.txt": "1\n" });
  const log = project().path("prompt");
  const review = () => repo.run("review", ["craft", "--reviewer-command", `cat >'${log}'; ${APPROVE[1]}`]);
  await review();
  repo.commit();
  repo.git("switch", "--quiet", "main");
  repo.write({ "a.txt": `${lines}security fix\n` }).commit();
  repo.git("switch", "--quiet", "work");
  repo.git("merge", "--quiet", "--no-edit", "--strategy=ours", "main");
  repo.write({ "b.txt": "2\n" });
  await review();
  expect((await exec("cat", [log])).stdout).toContain("-security fix");
});

test.concurrent("a reviewer sees a changed file that a sparse checkout left out", async () => {
  const repo = (await started("")).write({ "lib/x.txt": "far away\n" });
  repo.commit();
  repo.git("sparse-checkout", "set", "docs", ".jig");
  expect((await repo.run("review", ["craft", "--print-prompt"])).stdout).toContain("far away");
});
