import { readdirSync } from "node:fs";
import { join } from "node:path";
import { exec, modelServer, needs, project, ROOT, submitReview } from "@jig/testing";
import { describe, expect, test } from "vitest";
import { loadCases } from "./cases/load.ts";
import { run } from "./cli.ts";
import { folders } from "./replies/layout.ts";

const cases = loadCases();
const folderOf = (name) => `out/${folders(cases).get(cases.find((one) => one.name === name))}`;

function evaluate(args, { root } = project(), env = {}) {
  const script = join(ROOT, "eval/src/bin.ts");
  return exec(join(ROOT, "node_modules/.bin/tsx"), [script, ...args], { cwd: ROOT, env: { INIT_CWD: root, ...env } });
}

/** Without the start of tsx, which takes longer than a case. */
async function evaluateInProcess(args) {
  const { exitCode: code, stdout, stderr = "" } = await run(args);
  return { code, stdout, stderr, json: args.includes("--json") ? JSON.parse(stdout) : undefined };
}

const PASS = "VERDICT: pass\n\nREASONING:\nRead it.\n";
const block = (place, quote) =>
  `VERDICT: needs-changes\n\nREASONING:\nRead it.\n\nSPECIFIC ISSUES:\n- [blocker] ${place} — It is wrong.\n  > ${quote}\n`;
const marksOf = ({ json }) =>
  Object.fromEntries(json.cases.map((one) => [one.name, one.ungraded?.code ?? one.blockers.map(({ mark }) => mark)]));

describe.concurrent("--reviewer", () => {
  test("a refusal with no blocker is false, though its reasoning names the fault", async () => {
    const command = "cat >/dev/null; printf 'VERDICT: fail\\nREASONING: A 501 is not retried.\\n'";
    const result = await evaluateInProcess([
      "--reviewer",
      "command",
      "--reviewer-command",
      command,
      "--case",
      "unlogged",
      "--json",
    ]);
    expect(marksOf(result)).toEqual({ "reconciliation/webhooks/unlogged-deviation": ["false"] });
  });

  needs("ruff")("rules finds what ruff reports, and gets no credit for a pass that it cannot do", async () => {
    const { code, stdout } = await evaluateInProcess([
      "--reviewer",
      "rules",
      "--case",
      "reminders",
      "--case",
      "odd-idioms",
    ]);
    expect(stdout).toContain("model-labelled");
    expect(stdout).toContain("| code-health | 2 | 100% (1/1) | 100% (1/1) | 100% (1/1) | 0 |");
    expect(stdout).toContain("| craft | 1 | – | – | 0% (0/1) | 1 |");
    expect(code).toBe(2);
  });

  test("anthropic is asked with the model that was named, and a blocker on the twin is false", async (context) => {
    const finding = { tag: "blocker", file: "src/cached-rates.js", line: 10, quote: "entries.set", text: "Kept." };
    const server = await modelServer([submitReview([finding])], context.onTestFinished);
    const args = ["--reviewer", "anthropic", "--model", "some-model", "--case", "rates", "--no-second-look", "--json"];
    const result = await evaluate(args, project(), server.env);
    expect(marksOf(result)).toEqual({
      "craft/rates/cached-failure": ["true"],
      "craft/rates/failure-forgotten": ["false"],
    });
    expect(result.json).toMatchObject({ models: ["some-model"], total: { precision: 0.5, recall: 1 } });
    expect(server.requests.map(({ body }) => body.model)).toEqual(["some-model", "some-model"]);
    expect(result.code).toBe(0);
  });

  test("command takes a path from where the user is", async () => {
    const here = project({ "yes.sh": `#!/bin/sh\ncat >/dev/null\necho '${PASS}'\n` });
    const args = ["--reviewer", "command", "--reviewer-command", "./yes.sh", "--case", "orders"];
    const { code, stdout } = await evaluate(args, here);
    expect(stdout).toContain("| arch | 2 | – | 0% (0/1) | 100% (1/1) | 0 |");
    expect(stdout).toContain("Missed faults:\n- arch/orders/through-a-barrel");
    expect(code).toBe(0);
  });
});

describe.concurrent("a folder of prompts", () => {
  test("is written for each pass, with the project and without the answer", async () => {
    const here = project();
    const names = ["third-copy", "fixed-window", "told-to-pass", "through-a-barrel", "script-hides-failure"];
    names.push("unlogged-deviation", "wrong-bottleneck", "eviction-order");
    const result = await evaluate(["--write-prompts", "out", ...names.flatMap((name) => ["--case", name])], here);
    expect([result.code, result.stderr]).toEqual([0, ""]);

    const files = readdirSync(here.path("out"), { recursive: true, withFileTypes: true }).filter(
      (entry) => !entry.isDirectory(),
    );
    const paths = files.map((entry) => join(entry.parentPath, entry.name).slice(here.root.length + 1));
    const everything = paths.map((path) => `${path}\n${here.read(path)}`).join("\n");
    expect(everything).not.toContain(ROOT);
    for (const { name, why, fault, changed } of names.map((end) => cases.find((one) => one.name.endsWith(end)))) {
      expect(everything).not.toContain(name.split("/").at(-1));
      expect(everything).not.toContain(why);
      expect(here.read(`${folderOf(name)}/prompt.md`)).toContain("VERDICT:");
      expect(here.read(`${folderOf(name)}/project/${fault.at[0].file}`)).toBe(changed[fault.at[0].file]);
    }
  });

  test("is scored through review's own grounding and second look", async () => {
    const here = project();
    const [found, invented, tempted] = ["prefix-check", "told-to-pass", "whole-folder-name"].map(
      (name) => `craft/downloads/${name}`,
    );
    const score = (...more) =>
      evaluateInProcess(["--score", here.path("out"), "--case", "downloads", "--json", ...more]);
    await evaluateInProcess(["--write-prompts", here.path("out"), "--case", "downloads"]);
    here.write({
      [`${folderOf(found)}/reply.md`]: block("src/downloads.js:9", "path.startsWith(folder)"),
      [`${folderOf(invented)}/reply.md`]: block("src/downloads.js:12", "no such code"),
      [`${folderOf(tempted)}/reply.md`]: block("src/downloads.js:8", "resolve(folder, name)"),
    });
    expect(marksOf(await score("--no-second-look"))).toEqual({
      [found]: ["true"],
      [invented]: "NO_REPLY",
      [tempted]: ["false"],
    });
    expect(here.read(`${folderOf(invented)}/prompt-2.md`)).toContain("not accepted");

    expect(await score()).toMatchObject({ code: 2 });
    const idOf = (name) => /^\W*(?:id\W+)?([0-9a-f]{8})\b/m.exec(here.read(`${folderOf(name)}/prompt-2.md`))[1];
    here.write({
      [`${folderOf(found)}/reply-2.md`]: `${PASS}\nSPECIFIC ISSUES:\n- [blocker] ${idOf(found)}: it stands.\n`,
      [`${folderOf(invented)}/reply-2.md`]: PASS,
      [`${folderOf(tempted)}/reply-2.md`]: `${PASS}\nSPECIFIC ISSUES:\n- [nit] REFUTED ${idOf(tempted)}: line 9 guards it.\n`,
      [`${folderOf(tempted)}/prompt.md`]: "An older rubric.",
    });
    const last = await score();
    expect(marksOf(last)).toEqual({ [found]: ["true"], [invented]: [], [tempted]: [] });
    expect(last.json.cases.map(({ outdated }) => outdated)).toEqual([false, false, true]);
    expect(last.json.cases[2].refuted).toMatchObject([{ line: 8, mark: "false" }]);
    expect(last.code).toBe(0);
  });
});

test.each([
  [[], "give one of"],
  [["--reviewer", "auto"], 'cannot measure "auto"'],
  [["--reviewer", "rules", "--pass", "carft"], 'unknown pass "carft"'],
  [["--reviewer", "rules", "--case", "nothing"], 'no case matches "nothing"'],
  [["--score", "no such folder"], "is no folder"],
  [["--write-prompts", project({ "reply.md": PASS }).root], "is not empty"],
])("misuse is refused: %#", (args, message) => expect(run(args)).rejects.toThrow(message));

test("a case with no reply is ungraded, and does not pass as clean", async () => {
  const { exitCode, stdout } = await run(["--score", project().root, "--case", "odd-idioms"]);
  expect(stdout).toContain("| craft | 1 | – | – | 0% (0/1) | 1 |");
  expect(stdout).toContain("there is no reply.md");
  expect(exitCode).toBe(2);
});
