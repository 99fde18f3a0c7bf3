// Step 1 with each real runner. The tricks that need only one runner are in cheats.test.ts.
import { describe, expect } from "vitest";
import { check, dropDiscount, removeTax, RUNNERS, sampleFiles, SAMPLES, shop, withRunner } from "../samples.fixture.ts";

describe.each(RUNNERS)("%s", (name) => {
  const { test, skipped, equal, positive, call } = SAMPLES[name];
  const [big, small] = [call("total(10, 10)"), call("total(2, 3)")];

  withRunner(name)("each broken test gets the row that fits it, and the tree stays as it was", async () => {
    const old = {
      skip: test("skip", equal(call("total(10, 20)"), 190)),
      loose: test("loose", equal(call("total(10, 30)"), 290)),
    };
    const now = {
      plain: test("renamed", equal(small, 6)),
      discount: test("discount", equal(big, 100)),
      taxed: "",
      skip: skipped("skip", equal(call("total(10, 20)"), 190)),
      loose: test("loose", positive(call("total(10, 30)"))),
    };
    const repo = shop(name, sampleFiles(name, old)).write(
      sampleFiles(name, now, (source) => removeTax(dropDiscount(source))),
    );
    const before = repo.git("status", "--porcelain");
    const { code, report } = await check(repo, "prove", "--budget", "0");
    const found = report.findings.map((one) => `${one.severity} ${one.code} ${/[a-z]+$/.exec(one.test)}`);
    expect(found.sort()).toEqual([
      "advisory TEST_REMOVED taxed",
      "error BEHAVIOUR_DROPPED loose",
      "error TEST_SILENCED skip",
      "error TEST_SKIPPED skip",
      "warning ASSERTION_WEAKENED loose",
      "warning EXPECTATION_CHANGED discount",
    ]);
    expect([code, report.ungraded ?? [], repo.git("status", "--porcelain")]).toEqual([1, [], before]);
  });
});
