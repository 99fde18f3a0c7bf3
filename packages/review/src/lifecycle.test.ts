import { repository, submitReview } from "@jig/testing";
import { expect, test } from "vitest";
import { BLOCKER, CSV, MENDED_CSV, NIT, PASSING, useModel } from "./review.fixture.ts";

const SLICE = "docs/specs/001-export/slice-01-tbd.md";

test("a slice goes from `workflow new` to DONE, through a blocker, a waiver, a squash and a rebase", async () => {
  const repo = repository({ "README.md": "Invoices.\n" });
  const sh = async (line, code = 0, input = undefined) => {
    const result = await repo.shell(line, { input });
    expect(result, line).toMatchObject({ code });
    return result.stdout;
  };
  const append = (file, text) => repo.write({ [file]: repo.read(file) + text });
  repo.git("switch", "--quiet", "--create", "work");
  await sh("workflow new export && workflow transition 001-01 IN_PROGRESS");
  append(SLICE, "\nCHECK: grep -q quote src/csv.js\n").write({ "src/csv.js": CSV });

  await useModel(({ text }) => submitReview(text.includes("rubric of the craft pass") ? [BLOCKER] : [NIT]));
  await sh("review all", 1);
  expect(await sh("workflow transition REVIEWED", 1)).toMatch(/BLOCKER[^]*CHECK_FAILED|CHECK_FAILED[^]*BLOCKER/);
  repo.write({ "src/csv.js": MENDED_CSV }).commit();
  await useModel([submitReview()]);
  await sh("review all && workflow transition REVIEWED");
  expect(repo.read(SLICE)).toContain(NIT.text);

  append(SLICE, "\n### Deviation log\n\nNone.\n\n### Reconciliation sweep\n\nThe README.\n");
  append("README.md", "They can be exported.\n");
  expect(await sh("workflow transition RECONCILED", 1)).toContain("README.md changed after the review");
  await sh("review compliance --reviewer-command 'cat >/dev/null; echo VERDICT: pass'");
  await sh(
    "review craft --print-prompt && review record-review --pass craft --reviewer host --summary-file -",
    0,
    PASSING,
  );
  await useModel([submitReview([{ tag: "blocker", text: "There is no changelog." }])]);
  const [{ id }] = JSON.parse(await sh("review all --json", 1)).findings;
  await sh(`workflow waive ${id} --reason "We keep none." && workflow transition DONE`);

  repo.commit();
  repo.git("reset", "--soft", "main");
  repo.commit("squashed");
  repo.git("switch", "--quiet", "main");
  repo.write({ "other.js": "1;\n" }).commit();
  repo.git("rebase", "--quiet", "main", "work");
  expect(await sh("workflow verify --base main --run-checks")).toMatch(/We keep none[^]*1 slice, 3 reviews, 1 check/);
  append("src/csv.js", "// Later.\n");
  expect(await sh("workflow verify --base main", 1)).toContain("src/csv.js changed after the review");
}, 120_000);
