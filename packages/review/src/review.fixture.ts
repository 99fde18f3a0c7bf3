import { modelServer, repository } from "@jig/testing";
import { parseEvidence } from "@jig/workflow/internal";
import { onTestFinished, vi } from "vitest";
import { review } from "./index.ts";

export const SPEC = "docs/specs/012-invoices";
export const SLICE = `${SPEC}/slice-02-csv-export.md`;

export const CSV = `export function toRow(fields) {
  const cells = fields.map(String);
  return cells.join(",");
}
`;
export const MENDED_CSV = CSV.replace('cells.join(",")', 'cells.map(quote).join(",")');

export const BLOCKER = {
  tag: "blocker",
  file: "src/csv.js",
  line: 3,
  quote: 'return cells.join(",");',
  text: "A comma splits a field.",
};
export const NIT = {
  tag: "nit",
  file: "src/csv.js",
  line: 2,
  quote: "fields.map(String)",
  text: "null becomes a word.",
};

export const PASSING = "VERDICT: pass\n\nREASONING:\nIt is sound.\n";
export const BLOCKING =
  "VERDICT: needs-changes\n\nREASONING:\nIt is not.\n\nSPECIFIC ISSUES:\n- [blocker] src/csv.js:3 — A comma splits a field.\n";

export function sliceText({ status = "IN_PROGRESS", flags = [], more = "" } = {}) {
  const matter = [`status: ${status}`, ...flags.map((flag) => `${flag}: true`)].join("\n");
  return `---\n${matter}\n---\n\n## Slice 012-02 — csv-export\n\n- [ ] A field with a comma is quoted.\n${more}`;
}

/** A repository on a branch that adds src/csv.js for a slice that is IN_PROGRESS. `base` is more for main. */
export function invoices(base = {}, slice = {}) {
  const made = repository({
    "src/total.js": "export const total = (a, b) => a + b;\n",
    [`${SPEC}/spec.md`]: "---\nstatus: IN_PROGRESS\n---\n\n# Spec 012: Invoices\n\nAccountants want a spreadsheet.\n",
    [SLICE]: sliceText(slice),
    ...base,
  });
  made.git("switch", "--quiet", "--create", "work");
  made.write({ "src/csv.js": CSV });
  const evidenceFile = (pass = "craft") => `${SPEC}/reviews/slice-02-${pass}.md`;
  return Object.assign(made, {
    evidenceFile,
    evidence: (pass = "craft") => parseEvidence(made.read(evidenceFile(pass))),
    review: (options = {}) => review({ cwd: made.root, pass: "craft", ...options }),
  });
}

/** Starts the stand-in, and points this process and its children at it until the test ends. */
export async function useModel(script) {
  const server = await modelServer(script);
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return server;
}

export const isSecondLook = (request) => request.text.includes("Your task: the second look");

/** The ids of the findings that a prompt lists last: the open blockers, or those to refute. */
export const listedIds = (request) =>
  [...request.text.slice(request.text.lastIndexOf('label="findings"')).matchAll(/^id (\w{8}):/gm)].map(([, id]) => id);

/** A prompt without all that is marked as data. */
export const outsideData = (text) => text.replace(/<(data-[\da-f]{16}) label=.*>\n[^]*?\n<\/\1>/g, "");
