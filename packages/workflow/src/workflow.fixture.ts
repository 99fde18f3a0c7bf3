import { repository } from "@jig/testing";
import {
  computeSubject,
  createEvidence,
  evidencePath,
  requireSlice,
  transition,
  verify,
  waive,
  writeEvidence,
} from "./index.ts";

export const SPEC = "docs/specs/012-invoices";
export const SLICE = `${SPEC}/slice-02-csv.md`;
export const LOGS = "\n### Deviation log\n\nNone.\n\n### Reconciliation sweep\n\nDone.\n";
export const SOURCE = "export function toCsv(rows) {\n  return rows.join(',');\n}\n";
export const BLOCKER = { tag: "blocker", file: "src/csv.js", line: 2, quote: "rows.join(',')", text: "no quoting" };
export const NIT = { tag: "nit", file: "src/csv.js", line: 1, quote: "toCsv", text: "unclear name" };

export function sliceText({ id = "012-02", status = "IN_PROGRESS", matter = "", body = "" } = {}) {
  return `---\nstatus: ${status}\n${matter && `${matter}\n`}---\n\n## Slice ${id} — csv\n\n- [ ] Fields are quoted.\n- [ ] Implementation review passed.\n- [ ] Reconciliation review passed.\n${body}`;
}

export function filesWith(slice = {}, more = {}) {
  return {
    [`${SPEC}/spec.md`]: "---\nstatus: IN_PROGRESS\n---\n\n# Spec 012: Invoices\n",
    [SLICE]: sliceText(slice),
    "src/old.js": "export const old = 1;\n",
    ...more,
  };
}

/** Evidence as the Python jig writes it. */
export function legacy(pass, { slice = "012-02 — csv", verdict = "pass", body = "VERDICT: pass\n" } = {}) {
  return `---\nslice: ${slice}\npass: ${pass}\nverdict: ${verdict}\nreviewer: jig:reviewer\nreviewed_at: 2026-03-04T09:15:00Z\nprompt_source: review.py: ${pass}\n---\n\n${body}`;
}

export const evidenceFile = (pass, number = "02") => `${SPEC}/reviews/slice-${number}-${pass}.md`;

/** A repository with slice 012-02 on main, and work on it in the branch `feature`. */
export function branch(slice = {}, more = {}) {
  const made = repository(filesWith(slice, more));
  made.git("switch", "--quiet", "--create", "feature");
  return tools(made.write({ "src/csv.js": SOURCE }));
}

/** Adds the library's verbs to a project. */
export function tools(made, cwd = made.root) {
  const select = (id = "012-02") => requireSlice({ cwd, slice: id });
  const self = {
    ...made,
    select,
    edit(file, from, to) {
      const text = made.read(file);
      if (text.replace(from, to) === text) throw new Error(`${file} does not hold ${from}`);
      made.write({ [file]: text.replace(from, to) });
    },
    append: (file, text) => made.write({ [file]: made.read(file) + text }),
    type: (status, file = SLICE) => self.edit(file, /^status: .*/m, `status: ${status}`),
    async review(passes = ["compliance", "craft"], { id, deliverables, base, at, ...input } = {}) {
      const { project, slice } = await select(id);
      let subject, evidence;
      for (const pass of passes) {
        subject ??= await computeSubject(project, { target: slice, pass, deliverables, base, cwd });
        const given = { verdict: "pass", reviewer: "a person", promptSource: "test", reasoning: "Read.", ...input };
        evidence = createEvidence({ target: slice, subject, pass, ...given });
        writeEvidence(project, evidencePath(slice, pass), { ...evidence, reviewedAt: at ?? evidence.reviewedAt });
      }
      return evidence;
    },
    async move(to, { id, ...options } = {}) {
      const { project, slice } = await select(id);
      return transition(project, slice, to, options);
    },
    async waive(finding, reason = "It is quoted by the caller.") {
      const { project, slice } = await select();
      return waive(project, { slices: [slice], finding, reason });
    },
    verify: (options = { base: "main" }) => verify(cwd, options),
  };
  return self;
}

export const ALL_PASSES = ["compliance", "craft", "reconciliation"];

/** The distinct codes of a report's findings of one severity, sorted. */
export function codes({ findings, ungraded }, severity = "error") {
  if (ungraded.length > 0) throw new Error(ungraded[0].cause);
  return [...new Set(findings.filter((finding) => finding.severity === severity).map(({ code }) => code))].sort();
}

export const messages = ({ findings }) => findings.map(({ message }) => message).join("\n");
