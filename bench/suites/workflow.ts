import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  computeSubject,
  createEvidence,
  evidencePath,
  findProject,
  listSlices,
  renderEvidence,
  requirementsHash,
} from "@jig/workflow/internal";
import { BARE_NODE, medians, ours, ratio, type Job, type Suite } from "../measure.ts";

const SLICES = 1000;
const SLICES_PER_SPEC = 5;
const SLICES_PER_MODULE = 20;

function sliceText(id: string, status: string): string {
  const criteria = [1, 2, 3, 4, 5].map((number) => `- [ ] Criterion ${number} of ${id} holds for every input.`);
  const logs = "### Deviation log\n\nNone.\n\n### Reconciliation sweep\n\nDone.";
  const body = `## Slice ${id} — part\n\n${criteria.join("\n")}\n\nCHECK: node --test test/${id}.js\n\n${logs}`;
  return `---\nstatus: ${status}\ndependencies: []\ncode_health_review: false\n---\n\n${body}\n`;
}

/**
 * A branch that moves 1,000 slices to REVIEWED, each with a CHECK line and two pieces of evidence. Slices share source
 * files, and most evidence is fresh only because that of other slices holds the rest of the change.
 */
async function makeRepository(folder: string): Promise<void> {
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  };
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], { cwd: folder });
  const commit = (status: string, version: number): void => {
    for (let index = 0; index < SLICES; index++) {
      const spec = String(Math.floor(index / SLICES_PER_SPEC) + 1).padStart(3, "0");
      const number = `0${(index % SLICES_PER_SPEC) + 1}`;
      write(`docs/specs/${spec}-topic/spec.md`, `---\nstatus: IN_PROGRESS\n---\n\n# Spec ${spec}\n`);
      write(`docs/specs/${spec}-topic/slice-${number}-part.md`, sliceText(`${spec}-${number}`, status));
      write(`src/module-${Math.floor(index / SLICES_PER_MODULE)}.js`, `export const value = ${version};\n`.repeat(200));
    }
    git("add", "--all");
    git("commit", "--quiet", "--message", status);
  };
  git("init", "--quiet", "--initial-branch=main");
  commit("IN_PROGRESS", 1);
  git("switch", "--quiet", "--create", "feature");
  commit("REVIEWED", 2);

  const project = findProject(folder);
  const change = await computeSubject(project);
  const nit = {
    tag: "nit",
    file: "src/module-0.js",
    line: 1,
    quote: "export const value",
    text: "A vague name.",
  } as const;
  const review = {
    verdict: "pass",
    reviewer: "bench",
    promptSource: "bench",
    reasoning: "Sound.",
    findings: [nit],
  } as const;
  for (const [index, target] of listSlices(project).entries()) {
    const files = change.files.slice(Math.floor(index / SLICES_PER_MODULE)).slice(0, 5);
    const patches = Object.entries(change.patches ?? {}).filter(([path]) => files.some((file) => file.path === path));
    const subject = { ...change, files, patches: Object.fromEntries(patches), requirements: requirementsHash(target) };
    for (const pass of ["compliance", "craft"]) {
      const evidence = createEvidence({ ...review, target, subject, pass });
      write(evidencePath(target, pass), renderEvidence({ ...evidence, reviewedAt: "2026-01-01T00:00:00Z" }));
    }
  }
  git("add", "--all");
  git("commit", "--quiet", "--message", "evidence");
}

export const suite: Suite = async (folder) => {
  await makeRepository(folder);
  const job = (...args: string[]): Job => ({ argv: ours("workflow", ...args), cwd: folder });
  const quick = medians(
    { node: BARE_NODE, query: job("code-health-review-needed", "docs/specs/100-topic", "100-03") },
    21,
  );
  const slow = medians({ node: BARE_NODE, branch: job("verify", "--base", "main"), audit: job("verify") }, 5);
  return [
    ratio("workflow: a flag query, against `node -e 0`", quick.query, quick.node, { atMost: 2.5 }),
    ratio("workflow: `verify --base` over 1,000 slices, against `node -e 0`", slow.branch, slow.node, { atMost: 30 }),
    ratio("workflow: `verify` over 1,000 slices, against `node -e 0`", slow.audit, slow.node, { atMost: 30 }),
  ];
};
