import type { Reporter, TestCase, TestModule, Vitest } from "vitest/node";

/** Ends a run by saying how many tests it skipped, and how to run them. */
export default class SkipReporter implements Reporter {
  vitest: Vitest;

  onInit(vitest: Vitest) {
    this.vitest = vitest;
  }

  onTestRunEnd(modules: readonly TestModule[]) {
    const { mode } = this.vitest.vite.config;
    const { tagsFilter = [] } = this.vitest.config;
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    const missing = [...new Set(skipped.flatMap(missingPrograms))].sort().join(", ");

    const advice = (test: TestCase) => {
      if (test.tags.includes("packaging") && tagsFilter.includes("!packaging"))
        return "for installing fresh clones. Run `npm run test:packaging`.";
      if (test.tags.includes("runners") && tagsFilter.includes("!runners"))
        return "for driving the eight test runners. Run `npm run test:runners`.";
      if (mode === "fast" || tagsFilter.includes("runners")) return "for speed. Run `npm test`.";
      if (missingPrograms(test).length > 0)
        return `for a missing program (${missing}). Run \`eval "$(.ci/install-tools)"\` first.`;
      return "by a filter or by the test itself. `--reporter=verbose` names them.";
    };
    const counts = new Map<string, number>();
    for (const text of skipped.map(advice)) counts.set(text, (counts.get(text) ?? 0) + 1);

    const lines = [...counts].map(([text, count]) => `  ${count} ${text}`).sort();
    const total = `Skipped ${skipped.length} ${skipped.length === 1 ? "test" : "tests"}${lines.length > 0 ? ":" : "."}`;
    this.vitest.logger.log([total, ...lines].join("\n"));
  }
}

/** What `needs` noted on the test's file. */
function missingPrograms(test: TestCase): string[] {
  return test.module.meta().missingPrograms ?? [];
}
